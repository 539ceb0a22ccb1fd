//! The arguments that `judge` and `grade` share.

use std::ffi::OsString;
use std::time::Duration;

use crate::cli::Failure;
use crate::cli::penalties::Penalties;
use crate::generate::{fresh_seed, parse_seed};
use crate::judge::{AnswerPart, Group, Pattern, Plan, Rules, mentions};
use crate::maze::{Kind, Knocking};

#[derive(Debug, clap::Args)]
pub(in crate::cli::batch) struct Options {
    /// The puzzle that the solver is for
    #[arg(long, default_value = "walls")]
    kind: Puzzle,
    /// How many mazes to try, shared out among the groups [default: 200 for all of them]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// The same seed and options give the same mazes [default: a random one]
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    seed: Option<u64>,
    /// Try only these groups of mazes
    #[arg(long = "group", value_name = "NAME", value_delimiter = ',')]
    groups: Vec<Group>,
    /// Leave out these groups
    #[arg(long, value_name = "NAME", value_delimiter = ',', hide_possible_values = true)]
    skip: Vec<Group>,
    /// Fail an answer that lacks one of these parts
    #[arg(long, value_name = "PART", value_delimiter = ',')]
    require: Vec<AnswerPart>,
    /// How long the solver may take for one maze
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// Use only these penalties
    #[arg(short, long = "penalty", value_name = "P", num_args = 1.., allow_negative_numbers = true)]
    penalties: Vec<Penalties>,
    /// Also try wall lists with ill-formed lines, which the solver must skip
    #[arg(long)]
    pub(super) bad_lines: bool,
    /// Read the answers with a regular expression that has groups named cost, walls or route
    #[arg(long, value_name = "REGEX")]
    pattern: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Puzzle {
    /// Knocking down walls for a penalty
    Walls,
    /// The folding maze
    #[value(alias = "fold")]
    Sheet,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("a time-out is a number of seconds above 0, such as 2.5")
}

impl Options {
    pub(in crate::cli::batch) fn rules(&self) -> Rules {
        Rules {
            pattern: self.pattern.clone(),
            timeout: self.timeout,
            required: self.require.clone(),
        }
    }

    pub(super) fn penalties(&self) -> Vec<Knocking> {
        Penalties::flatten(&self.penalties)
    }

    /// `has_speed` says whether that group is tried without being named.
    pub(in crate::cli::batch) fn plan(
        &self,
        command: &[OsString],
        has_speed: bool,
    ) -> Result<Plan, Failure> {
        let kind = if self.kind == Puzzle::Sheet { Kind::Sheet } else { Kind::Walls };
        if kind == Kind::Sheet && self.bad_lines {
            return Err(Failure::new("--bad-lines is for --kind walls"));
        }
        if kind == Kind::Sheet && !self.penalties.is_empty() && !mentions(command, "{penalty}") {
            return Err(Failure::new(
                "a sheet's solver can only get a penalty as {penalty} in its arguments",
            ));
        }
        let is_wanted = |group| match group {
            _ if self.skip.contains(&group) => false,
            _ if self.groups.contains(&group) => true,
            Group::BadLines => self.bad_lines,
            Group::Speed => has_speed && self.groups.is_empty(),
            _ => self.groups.is_empty(),
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let plan =
            Plan::new(kind, seed, self.penalties(), self.count.map(|it| it as usize), is_wanted);
        let asked_for =
            self.groups.iter().copied().chain(self.bad_lines.then_some(Group::BadLines));
        for group in asked_for.filter(|&it| is_wanted(it)) {
            if !Group::shares(kind).iter().any(|it| it.0 == group) {
                let puzzle = if kind == Kind::Sheet { "walls" } else { "sheet" };
                return Err(Failure::new(format!("the group {group} is for --kind {puzzle}")));
            }
            if !plan.groups.iter().any(|it| it.0 == group) {
                return Err(Failure::new(format!(
                    "the group {group} gets no maze with this --count and --penalty"
                )));
            }
        }
        if plan.groups.is_empty() {
            return Err(Failure::new("--skip leaves no group to try"));
        }
        Ok(plan)
    }
}
