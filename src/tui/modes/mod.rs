//! Watch, Play and Edit. Each owns its state and its keys, and hands back what to draw.

mod edit;
mod parts;
mod play;
mod race;
mod watch;

use std::time::Duration;

use crossterm::event::MouseButton;

pub(crate) use edit::Edit;
pub(crate) use parts::{CommonHints, KeyHints, PaperPane, SliderBar, TimelineBar, TimelinePlace};
pub(crate) use play::{Play, Win};
pub(crate) use race::Race;
pub(crate) use watch::{Speed, Watch};

use super::keys::{Action, Context};
use super::layout::{Needs, Slot, TimelineTracks};
use super::notice::Notice;
use super::paint::Scene;
use super::panels::Panels;
use super::puzzle::{Puzzle, SliderMove};
use super::work::Workers;
use crate::export;
use crate::maze::{Cell, Fold, Knocking, Tile};
use crate::search::Algorithm;

/// Names a mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ModeKind {
    #[default]
    Watch,
    Play,
    Edit,
}

impl ModeKind {
    pub(crate) const ALL: [Self; 3] = [Self::Watch, Self::Play, Self::Edit];
}

/// The algorithm after this one, round and round.
pub(crate) fn next_algorithm(algorithm: Algorithm) -> Algorithm {
    let mut later = Algorithm::ALL.iter().copied().skip_while(|&other| other != algorithm).skip(1);
    later.next().unwrap_or(Algorithm::ALL[0])
}

/// The paper under the mouse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub(crate) slot: Slot,
    pub(crate) tile: Tile,
    /// None where the table is bare.
    pub(crate) cell: Option<Cell>,
}

/// What a mode has to show.
pub(crate) trait ModeOutput {
    fn scene<'a>(&'a self, puzzle: &'a Puzzle) -> Scene<'a>;

    fn caption(&self, puzzle: &Puzzle) -> Notice;

    /// The side panels, the most important first.
    fn panels<'a>(&'a self, puzzle: &'a Puzzle) -> Panels<'a>;

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints;

    fn needs(&self, puzzle: &Puzzle) -> Needs;

    fn slider<'a>(&'a self, puzzle: &'a Puzzle) -> SliderBar<'a>;

    /// The cell that a zoomed view follows.
    fn subject(&self, puzzle: &Puzzle) -> Cell;

    /// The fold on the Table.
    fn table_fold(&self, _: &Puzzle) -> Fold {
        Fold::Flat
    }

    /// The fold that the flap turns towards. With none, the Table changes at once.
    fn animated_fold(&self, puzzle: &Puzzle) -> Option<Fold> {
        Some(self.table_fold(puzzle))
    }

    fn timeline<'a>(&'a self, _: &'a Puzzle) -> Option<TimelineBar<'a>> {
        None
    }

    /// What the header says about the solution.
    fn headline(&self, _: &Puzzle) -> Option<String> {
        None
    }

    /// What an export draws, and the layout of the present moment if there is one.
    fn export(&self, _: &Puzzle) -> (export::Options, Option<export::Layout>) {
        Default::default()
    }

    /// Changes what one pane shows, where it differs from the others.
    fn adjust_pane<'a>(&'a self, _: &mut PaperPane<'a>, _: &'a Puzzle) {}
}

/// What a mode does with keys, the mouse and time. A [`Notice`] that it returns replaces the caption.
pub(crate) trait Mode: ModeOutput {
    /// The groups of keys that it adds to those of every mode, the first to win.
    fn contexts(&self, puzzle: &Puzzle) -> Vec<Context>;

    /// Takes a key of its own. `slots` are the panes that show.
    fn act(&mut self, action: Action, puzzle: &mut Puzzle, slots: &[Slot]) -> Option<Notice>;

    /// Closes the innermost thing that is open, and says whether there was one.
    fn close(&mut self) -> bool;

    /// Whether the arrows move the subject, so that a panned view should follow it again.
    fn arrows_move_subject(&self) -> bool {
        true
    }

    fn enter(&mut self, _: &Puzzle) {}

    /// Starts afresh, because the maze has been edited.
    fn restart(&mut self, _: &Puzzle) {}

    fn set_knocking(&mut self, knocking: Knocking, puzzle: &mut Puzzle) -> Option<Notice> {
        puzzle.set_knocking(knocking);
        None
    }

    fn move_slider(&mut self, by: SliderMove, puzzle: &mut Puzzle) -> Option<Notice> {
        puzzle.move_slider(by);
        None
    }

    /// Takes a button, and says whether it wants the drag that follows. Otherwise the drag pans.
    fn press(&mut self, _: Hit, _: MouseButton, _: &mut Puzzle) -> bool {
        false
    }

    fn drag(&mut self, _: Hit, _: &mut Puzzle) {}

    fn release(&mut self, _: &mut Puzzle) -> Option<Notice> {
        None
    }

    /// Learns where the mouse points, and says whether that has moved the subject.
    fn hover(&mut self, _: Option<Hit>) -> bool {
        false
    }

    /// Takes the wheel over a pane, and says whether it did. Otherwise the wheel zooms.
    fn scroll(&mut self, _: Slot, _is_down: bool, _: &Puzzle) -> bool {
        false
    }

    /// Goes to the moment under a screen column of the timeline.
    fn scrub(&mut self, _column: u16, _: TimelineTracks, _: &mut Puzzle) {}

    /// Lets time pass.
    fn advance(&mut self, _: Duration, _: &mut Puzzle) {}

    /// How long until the picture moves on by itself.
    fn until_next_frame(&self, _: &Puzzle) -> Option<Duration> {
        None
    }

    /// Takes in finished work, starts what is missing, and gets ready to be drawn.
    fn settle(&mut self, _: &Puzzle, _: &Workers) {}

    /// Whether the answer to a key is still being worked out.
    fn is_catching_up(&self) -> bool {
        false
    }
}
