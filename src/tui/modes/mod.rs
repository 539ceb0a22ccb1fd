//! Watch, a race, Play, Edit and Learn. Each mode owns its state and its keys, and hands back what
//! to draw.

mod edit;
mod event;
mod learn;
mod parts;
mod play;
mod race;
mod set;
mod stepper;
mod watch;

use std::fmt::Debug;
use std::time::Duration;

pub(crate) use event::{Hit, ModeEvent, News, Reply, Win};
pub(crate) use parts::{
    CommonHints, Framing, Input, KeyHints, ModeView, PaperPane, Prompt, SliderBar, TimelineBar,
    TimelinePlace, WeightBar, WeightOutcome,
};
pub(crate) use set::{ModeKind, Modes};

use super::keys::Context;
use super::puzzle::Puzzle;
use super::work::Workers;
use crate::export;
use crate::search::Algorithm;

/// How a mode changes. The workspace reaches a mode through this trait and no other way.
pub(crate) trait Mode: ModeOutput + Debug {
    /// The groups of keys that it adds to those of every mode. Where two share a key, the first wins.
    fn contexts(&self, puzzle: &Puzzle) -> Vec<Context>;

    /// Takes a key, the mouse or the passing of time.
    fn update(&mut self, event: ModeEvent<'_>, puzzle: &mut Puzzle) -> Reply;

    /// Takes in finished work and starts what is missing. Every mode gets this before each frame,
    /// whether it is shown or not.
    fn settle(&mut self, _is_shown: bool, _: &Puzzle, _: &Workers) {}

    /// How long until the picture moves on by itself.
    fn until_next_frame(&self, _: &Puzzle) -> Option<Duration> {
        None
    }

    /// Whether the answer to a key is still being worked out.
    fn is_catching_up(&self) -> bool {
        false
    }
}

/// What a mode has to show.
pub(crate) trait ModeOutput {
    /// What the workspace must know in order to lay the page out.
    fn framing(&self, puzzle: &Puzzle) -> Framing;

    /// What fills the page, once it is laid out.
    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a>;

    /// Changes what one pane shows, where it differs from the others.
    fn adjust_pane<'a>(&'a self, _: &mut PaperPane<'a>, _: &'a Puzzle) {}

    /// What an export draws, and the layout of the present moment if there is one.
    fn export(&self, _: &Puzzle) -> (export::Options, Option<export::Layout>) {
        Default::default()
    }
}

/// The algorithm after this one. After the last comes the first again.
fn next_algorithm(algorithm: Algorithm) -> Algorithm {
    let algorithm = algorithm.without_parameters();
    let mut later = Algorithm::ALL.iter().copied().skip_while(|&other| other != algorithm).skip(1);
    later.next().unwrap_or(Algorithm::ALL[0])
}
