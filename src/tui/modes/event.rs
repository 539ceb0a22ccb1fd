//! What the workspace tells a mode, and what the mode replies.

use std::sync::Arc;
use std::time::Duration;

use terminput::MouseButton;

use super::ModeKind;
use crate::course::Lesson;
use crate::maze::{Cell, Fold, Knocking, Maze, Size, State, Tile};
use crate::playback::Moment;
use crate::tui::keys::Action;
use crate::tui::layout::{Slot, TimelineTracks};
use crate::tui::notice::Notice;
use crate::tui::puzzle::SliderMove;

/// Something that has happened. Where a mode ignores it, the workspace does what is usual.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ModeEvent<'a> {
    /// The mode is shown from now on.
    Enter,
    /// Another mode is about to be shown.
    Leave,
    /// The maze has been edited. Every mode is told, whether it is shown or not.
    MazeEdited,
    /// This much time has passed.
    Tick(Duration),
    /// One of the mode's own keys, with the panes that are on the screen.
    Key(Action, &'a [Slot]),
    /// A digit of an answer, typed or clicked.
    Digit(char),
    /// The user has clicked on this state in a list.
    Choose(State),
    /// The user wants to close the innermost thing that is open.
    Close,
    /// The user has typed or clicked a penalty. If that is ignored, the puzzle takes it.
    SetKnocking(Knocking),
    /// A key of the slider. If that is ignored, the slider moves.
    MoveSlider(SliderMove),
    /// The user has typed a new size for the maze.
    Resize(Size),
    /// The user has typed a price for the terrain brush.
    SetPrice(u16),
    /// A button has gone down on the paper. If that is ignored, the drag that follows pans.
    Press(Hit, MouseButton),
    Drag(Hit),
    Release,
    /// The mouse points here. Unless that is ignored, the view stops following the subject.
    Hover(Option<Hit>),
    /// The wheel has turned over a pane. If that is ignored, it zooms.
    Wheel {
        slot: Slot,
        is_down: bool,
    },
    /// A link asks to pause at this moment. The search may not be known yet.
    Seek(Moment),
    /// The mouse holds the timeline at this column of the screen.
    Scrub(u16, TimelineTracks),
}

/// What a mode has made of an event.
#[derive(Debug)]
pub(crate) enum Reply {
    Ignored,
    Done,
    /// This replaces the caption until the next key.
    Say(Notice),
    /// What the user typed into a form cannot be done, for this reason.
    Refused(String),
    /// Another mode takes over.
    Show(ModeKind),
    Tell(News),
}

/// Something that concerns more than the open maze.
#[derive(Debug)]
pub(crate) enum News {
    Won(Win),
    Finished(Arc<Lesson>),
    /// The learner wants to go on to this lesson, or else to the list.
    WantsLesson(Option<Arc<Lesson>>),
}

impl Reply {
    pub(super) fn done_if(is_done: bool) -> Self {
        if is_done { Self::Done } else { Self::Ignored }
    }
}

/// The paper under the mouse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub(crate) slot: Slot,
    pub(crate) tile: Tile,
    /// None where the table is bare.
    pub(crate) cell: Option<Cell>,
    /// How the paper lies there. A side that stands for all folds has none.
    pub(crate) fold: Option<Fold>,
}

/// The player has reached an end.
#[derive(Debug)]
pub(crate) struct Win {
    pub(crate) maze: Arc<Maze>,
    pub(crate) knocking: Knocking,
    pub(crate) cost: u64,
    /// Whether the player had no hint, and no look at a best route.
    pub(crate) is_unaided: bool,
}
