//! `mazetui [FILE]`: the screen, or the answer in text where there is no terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};

use super::algorithms::one_algorithm;
use super::maze_args::ReadArgs;
use super::{Failure, Status, batch};
use crate::format::ReadOptions;
use crate::generate::parse_size;
use crate::input::{self, Source};
use crate::judge::read_route;
use crate::maze::{Kind, Knocking, Maze, Move, Size, parse_moves};
use crate::progress::Progress;
use crate::quiz::Unfit;
use crate::review::check_algorithm;
use crate::search::Algorithm;
use crate::tui::{self, Ending, ModeKind, Opening, Searcher, Start};
use crate::words::printable;

/// The most bytes of a log that are read, since a search with a bug may print for ever.
const LONGEST_LOG: u64 = 1 << 29;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A maze file, a bundled maze such as example3, - for standard input, or a folder to choose in
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// What a knocked wall costs, or off [default: 2 for a wall maze, else off]
    #[arg(short, long, value_name = "P|off", allow_negative_numbers = true)]
    penalty: Option<Knocking>,
    /// Wait at the start of the search
    #[arg(long)]
    paused: bool,
    /// Solve the maze yourself
    #[arg(long, conflicts_with = "route")]
    play: bool,
    /// Be the algorithm: take the states and give their costs yourself
    #[arg(long, requires = "file", conflicts_with_all = ["play", "route", "versus", "trace"])]
    quiz: bool,
    /// Play this route beside the best one; - reads it from standard input
    #[arg(long, requires = "file")]
    route: Option<String>,
    /// How to search [default: dijkstra]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_algorithm())]
    algorithm: Option<Algorithm>,
    /// Race another algorithm against it
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_algorithm(), hide_possible_values = true)]
    #[arg(conflicts_with_all = ["play", "route", "new"])]
    versus: Option<Algorithm>,
    /// Race the states that your own search printed; - reads them from standard input
    #[arg(long, value_name = "LOG", requires = "file", conflicts_with_all = ["play", "route", "versus"])]
    trace: Option<PathBuf>,
    /// Draw a maze on blank paper of this size
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size, conflicts_with_all = ["file", "play", "from", "to", "wall_char", "start_char", "end_char", "format"])]
    new: Option<Size>,
    /// What --new draws [default: sheet]
    #[arg(long, requires = "new", conflicts_with = "file")]
    kind: Option<Blank>,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    look: LookArgs,
}

/// The options of every command that opens the screen.
#[derive(Debug, clap::Args)]
pub(super) struct LookArgs {
    /// auto, default, dark, light, colour-blind, dark-paper, mono, or a theme file
    #[arg(long, value_name = "NAME|FILE")]
    theme: Option<String>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Blank {
    Sheet,
    Grid,
    Walls,
}

pub(super) fn run(args: Args) -> Result<Status, Failure> {
    let read_options = args.read.options();
    if let (Some(file), Some(route)) = (&args.file, &args.route) {
        batch::refuse_shared_stdin(file, route)?;
    }
    if let (Some(file), Some(log)) = (&args.file, &args.trace) {
        batch::refuse_shared_stdin(file, &log.to_string_lossy())?;
    }
    if args.quiz {
        Unfit::check_algorithm(args.algorithm.unwrap_or_default()).map_err(Failure::new)?;
    }
    if !has_terminal() {
        if args.quiz {
            return Err(Failure::new(
                "a quiz needs a terminal; for one on paper, use export --worksheet",
            ));
        }
        if args.algorithm.or(args.versus).is_some() || args.trace.is_some() {
            return Err(Failure::new(
                "the screen needs a terminal; for text, use solve --algorithm or trace --check",
            ));
        }
        let knocking = args.penalty.unwrap_or(Knocking::Off);
        return match (&args.file, &args.route) {
            (Some(file), Some(route)) => batch::check_one(file, read_options, knocking, route),
            (Some(file), None) => batch::solve_one(file, read_options, knocking),
            (None, _) => Err(Failure::new(
                "the screen needs a terminal; for text, name a maze: mazetui example3",
            )),
        };
    }
    // These options are about one maze, so with them a folder is an error.
    let is_plain =
        args.route.is_none() && args.trace.is_none() && read_options == ReadOptions::default();
    let (mut start, mode) = match (&args.file, args.new) {
        (Some(file), _) => match Source::resolve(file) {
            Source::File(path) if path.is_dir() && is_plain => {
                (Start::Folder(folder(&path)?), ModeKind::Watch)
            }
            source => (Start::File(source, read_options), ModeKind::Watch),
        },
        (None, Some(size)) => {
            (Start::Blank(blank(args.kind.unwrap_or(Blank::Sheet), size)?), ModeKind::Edit)
        }
        (None, None) if !is_plain => {
            return Err(Failure::new(
                "--from, --to, --format and the options for characters need a maze",
            ));
        }
        (None, None) => (Start::Picker, ModeKind::Watch),
    };
    let route = args.route.as_deref().map(|route| read_moves(route, &mut start)).transpose()?;
    let algorithm = args.algorithm.unwrap_or_default();
    let log = args.trace.as_deref().map(|path| read_log(path, algorithm)).transpose()?;
    let opening = Opening {
        mode: match (args.play, args.quiz) {
            (true, _) => ModeKind::Play,
            (_, true) => ModeKind::Learn,
            _ => mode,
        },
        knocking: args.penalty,
        paused: args.paused,
        route,
        algorithm,
        rival: log.or(args.versus.map(Searcher::Algorithm)),
        ..Opening::default()
    };
    show(start, opening, &args.look)
}

/// Runs the screen until the user quits.
pub(super) fn show(start: Start, opening: Opening, look: &LookArgs) -> Result<Status, Failure> {
    let config = tui::load_config(look.theme.as_deref()).map_err(Failure::new)?;
    match tui::run(start, opening, config, look.ascii) {
        Ending::Quit => Ok(Status::Success),
        Ending::Unreadable(report) => Err(Failure::Message(report)),
        Ending::Broken(error) => {
            Err(Failure::new(format_args!("cannot use the terminal: {error}")))
        }
        // The statuses that a shell reports for a signal, and Rust for a panic.
        Ending::Signal(signal) => std::process::exit(128 + signal),
        Ending::Panic => std::process::exit(101),
    }
}

/// The moves of `--route`. Any other style than mazetui's own notation takes the maze to read.
fn read_moves(argument: &str, start: &mut Start) -> Result<Vec<Move>, Failure> {
    let text = batch::answer_text(argument)?;
    let notation = parse_moves(&text);
    let (Err(_), Start::File(source, read_options)) = (&notation, &*start) else {
        return notation.map_err(Failure::new);
    };
    let maze = input::load(source, *read_options, &Progress::default())?.maze;
    let moves = read_route(&text, &maze)
        .map_err(|error| Failure::new(format!("cannot read --route: {error}")))?;
    // The screen reads the maze again, which a pipe does not allow.
    if matches!(source, Source::Stdin) || matches!(source, Source::File(path) if !path.is_file()) {
        *start = Start::Blank(maze);
    }
    Ok(moves)
}

/// The whole path of a folder that can be listed, so that the picker can name it and go up from it.
fn folder(path: &Path) -> Result<PathBuf, Failure> {
    let whole = path.read_dir().and_then(|_| path.canonicalize());
    whole.map_err(|error| Failure::new(format_args!("cannot list {}: {error}", path.display())))
}

fn read_log(path: &Path, algorithm: Algorithm) -> Result<Searcher, Failure> {
    check_algorithm(algorithm).map_err(Failure::new)?;
    let mut log = Vec::new();
    let read = match path.as_os_str() == "-" {
        true => io::stdin().take(LONGEST_LOG).read_to_end(&mut log),
        false => File::open(path).and_then(|file| file.take(LONGEST_LOG).read_to_end(&mut log)),
    };
    let name = path.to_string_lossy();
    read.map_err(|error| Failure::new(format!("cannot read {}: {error}", printable(&name))))?;
    Ok(Searcher::Log(algorithm, log.into()))
}

pub(super) fn has_terminal() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn blank(kind: Blank, size: Size) -> Result<Maze, Failure> {
    let kind = match kind {
        Blank::Sheet => Kind::Sheet,
        Blank::Grid => Kind::Grid,
        Blank::Walls => Kind::Walls,
    };
    tui::blank_paper(kind, size).map_err(Failure::new)
}
