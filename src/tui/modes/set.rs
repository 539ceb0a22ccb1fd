//! The list of all modes. A new mode is named here.

use super::edit::Edit;
use super::play::Play;
use super::race::Race;
use super::watch::Watch;
use super::{Mode, learn};
use crate::tui::keys::Action;
use crate::tui::puzzle::Puzzle;

/// Names a mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ModeKind {
    #[default]
    Watch,
    Race,
    Play,
    Edit,
    Learn,
}

impl ModeKind {
    /// In the order of the variants.
    const ALL: [Self; 5] = [Self::Watch, Self::Race, Self::Play, Self::Edit, Self::Learn];

    /// The modes that have a tab in the header.
    pub(crate) const TABS: [Self; 4] = [Self::Watch, Self::Play, Self::Edit, Self::Learn];

    /// The mode whose tab is lit while this one is shown. Closing this one leads back there.
    pub(crate) fn tab(self) -> Self {
        if self == Self::Race { Self::Watch } else { self }
    }

    /// The mode that a key switches to.
    pub(crate) fn chosen_by(action: Action) -> Option<Self> {
        match action {
            Action::Watch => Some(Self::Watch),
            Action::Play => Some(Self::Play),
            Action::Edit => Some(Self::Edit),
            Action::Learn => Some(Self::Learn),
            _ => None,
        }
    }

    fn start(self, puzzle: &Puzzle) -> Box<dyn Mode> {
        match self {
            Self::Watch => Box::new(Watch::new(puzzle)),
            Self::Race => Box::new(Race::new(puzzle)),
            Self::Play => Box::new(Play::new(puzzle.maze())),
            Self::Edit => Box::new(Edit::new(puzzle.maze())),
            Self::Learn => learn::start(puzzle),
        }
    }
}

/// One of each mode. Each keeps its state while another is shown.
#[derive(Debug)]
pub(crate) struct Modes {
    pub(crate) shown: ModeKind,
    all: [Box<dyn Mode>; ModeKind::ALL.len()],
}

impl Modes {
    pub(crate) fn new(shown: ModeKind, puzzle: &Puzzle) -> Self {
        Self { shown, all: ModeKind::ALL.map(|kind| kind.start(puzzle)) }
    }

    /// The mode that is shown.
    pub(crate) fn get(&self) -> &dyn Mode {
        &*self.all[self.shown as usize]
    }

    pub(crate) fn get_mut(&mut self) -> &mut dyn Mode {
        &mut *self.all[self.shown as usize]
    }

    /// Every mode, and whether it is the one that is shown.
    pub(crate) fn all(&mut self) -> impl Iterator<Item = (&mut Box<dyn Mode>, bool)> {
        let shown = self.shown;
        self.all.iter_mut().zip(ModeKind::ALL.map(|kind| kind == shown))
    }
}
