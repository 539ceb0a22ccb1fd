//! `mazetui generate`.

mod class;
mod folder;
mod names;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::meter::with_progress;
use super::{Failure, Status, overwrite};
use crate::atomic_file;
use crate::format::{self, Comments};
use crate::generate::{
    Algorithm, Demands, Design, Recipe, USUAL_WALLS, fresh_seed, parse_folds, parse_percent,
    parse_seed, parse_size,
};
use crate::maze::{Knocking, Maze, Size};

const EXAMPLES: &str = "\
Examples:
  mazetui generate fold --size 12x16 --min-folds 4 --seed 7
  mazetui generate walls --size 40x40 --loops 10 -o maze.txt
  mazetui generate grid --size 20x30 --terrain | mazetui -
  mazetui generate walls --size 6x6 --penalty 3 --min-knocks 1 --names class.txt -o homework

A comment at the top of the maze gives the command that makes it again.";

const FOLD_EXAMPLES: &str = "\
Examples:
  mazetui generate fold --size 6x8
  mazetui generate fold --size 12x16 --min-folds 4 --seed 7 -o puzzle.txt
  mazetui generate fold --size 20x24 --min-folds 5 | mazetui -";

const WALLS_EXAMPLES: &str = "\
Examples:
  mazetui generate walls --size 40x40 --seed 7 -o maze.txt
  mazetui generate walls --size 19x38 --algorithm backtracker --loops 5 | mazetui -
  mazetui generate walls --size 1000x1000 | mazetui sweep -
  mazetui generate walls --size 6x6 --penalty 3 --min-knocks 2 --unique
  mazetui generate walls --size 6x6 --penalty 3 --min-knocks 1 --names class.txt -o homework";

const GRID_EXAMPLES: &str = "\
Examples:
  mazetui generate grid --size 20x30 --walls 35 --seed 7 -o grid.txt
  mazetui generate grid --size 12x14 --walls 0 --terrain | mazetui -
  mazetui generate grid --size 99x99 --terrain | mazetui solve - --algorithm all";

/// Write a new maze, or a different one for each student of a class
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(Debug, clap::Subcommand)]
enum Kind {
    /// A two-sided sheet that cannot be solved without folding
    #[command(after_help = FOLD_EXAMPLES)]
    Fold {
        #[command(flatten)]
        common: Common,
        /// No route has fewer folds than this
        #[arg(long, value_name = "N", default_value_t = 2, allow_negative_numbers = true)]
        #[arg(value_parser = parse_folds)]
        min_folds: usize,
        /// Write the front and the back as two lists of quoted rows, as the contest does
        #[arg(long)]
        contest: bool,
    },
    /// Squares with thin walls between them
    #[command(after_help = WALLS_EXAMPLES)]
    Walls {
        #[command(flatten)]
        common: Common,
        /// How to carve the maze
        #[arg(long, value_name = "NAME", default_value = "kruskal", ignore_case = true)]
        algorithm: Algorithm,
        /// The share of the inner walls to remove afterwards, from 0 to 100
        #[arg(long, value_name = "PERCENT", default_value_t = 0, allow_negative_numbers = true)]
        #[arg(value_parser = parse_percent)]
        loops: u8,
        /// What a knocked wall costs, for --min-knocks, --unique and the answers of --names
        #[arg(short, long, value_name = "P", default_value = "off", allow_negative_numbers = true)]
        penalty: Knocking,
        /// No best route at that penalty knocks fewer walls down than this
        #[arg(long, value_name = "K", default_value_t = 0, allow_negative_numbers = true)]
        #[arg(value_parser = parse_knocks)]
        min_knocks: usize,
        /// Only one route has the least cost
        #[arg(long)]
        unique: bool,
    },
    /// Open ground with clumps of walls, and terrain if asked for
    #[command(after_help = GRID_EXAMPLES)]
    Grid {
        #[command(flatten)]
        common: Common,
        /// The share of the cells that are walls. A route always stays open
        #[arg(long, value_name = "PERCENT", default_value_t = USUAL_WALLS)]
        #[arg(allow_negative_numbers = true, value_parser = parse_percent)]
        walls: u8,
        /// Cover half of the ground with patches that cost from 2 to 9
        #[arg(long)]
        terrain: bool,
    },
}

#[derive(Debug, clap::Args)]
struct Common {
    /// Rows and columns, such as 12x16
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: Size,
    /// The same seed always gives the same maze [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
    /// Leave out the comment at the top, for a solver that cannot skip it
    #[arg(long)]
    plain: bool,
    /// Write a maze for each line of this file, and answers.csv, into the folder that -o names
    #[arg(long, value_name = "FILE", requires = "output")]
    names: Option<PathBuf>,
    /// Write to this file instead of standard output, or with --names into this folder
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace that file even if it holds something other than a maze, or with --names other mazes
    #[arg(long)]
    force: bool,
}

/// Everything that decides the text of a maze.
#[derive(Clone, Copy)]
struct Order {
    recipe: Recipe,
    demands: Demands,
    contest: bool,
    plain: bool,
}

impl Order {
    fn text(&self, maze: &Maze) -> Result<String, Failure> {
        let mut text = format::write(maze, &Comments::default()).map_err(Failure::new)?;
        if self.contest {
            text = text.split("\n\n").map(quoted_list).collect();
        }
        if !self.plain {
            let (command, demands) = (self.recipe.command(), self.demands.options());
            let contest = if self.contest { " --contest" } else { "" };
            text.insert_str(0, &format!("// {command}{demands}{contest}\n"));
        }
        Ok(text)
    }
}

fn parse_knocks(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "a number of knocks is a whole number, from 0 up")
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let contest = matches!(args.kind, Kind::Fold { contest: true, .. });
    let mut demands = Demands::NONE;
    let (Common { size, seed, plain, names, output, force }, design) = match args.kind {
        Kind::Fold { common, min_folds, .. } => (common, Design::Fold { min_folds }),
        Kind::Walls { common, algorithm, loops, penalty, min_knocks, unique } => {
            demands = Demands { knocking: penalty, min_knocks, unique };
            (common, Design::Walls { algorithm, loops })
        }
        Kind::Grid { common, walls, terrain } => (common, Design::Grid { walls, terrain }),
    };
    let recipe = Recipe { design, size, seed: seed.unwrap_or_else(fresh_seed) };
    let order = Order { recipe, demands, contest, plain };
    let output = output.filter(|path| path != Path::new("-"));
    if let Some(names) = names {
        let no_folder = || Failure::new("--names writes several files, so -o must name a folder");
        return class::run(&order, &names, &output.ok_or_else(no_folder)?, force);
    }

    if let Some(path) = &output {
        overwrite::check_replaceable(path, force)?;
    }
    let text = with_progress("generating", |progress| {
        order.text(&demands.make(&recipe, progress).map_err(Failure::new)?)
    })?;
    match output {
        Some(path) => atomic_file::write(&path, text.as_bytes())
            .map_err(|error| Failure::new(format!("cannot write {}: {error}", path.display())))?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    Ok(Status::Success)
}

/// One side of a sheet as the contest prints it, which is also an array in Java, C++ and C#.
fn quoted_list(side: &str) -> String {
    let rows: Vec<_> = side.lines().map(|row| format!("\"{row}\"")).collect();
    format!("{{{}}}\n", rows.join(",\n "))
}
