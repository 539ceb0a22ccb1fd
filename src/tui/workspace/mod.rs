//! One open maze with its three modes, and the zoom, the mouse and the animation that they share.

mod controls;
mod fold_animation;
mod mouse;
mod page;
mod viewport;

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use fold_animation::FoldAnimation;
pub(crate) use fold_animation::Motion;
use mouse::Drag;
use page::LayoutKey;
pub(crate) use page::{Header, Page};
use viewport::Viewport;

use super::layout::Layout;
use super::modes::{Edit, Mode, ModeKind, Play, Race, Speed, Watch, Win};
use super::notice::Notice;
use super::panels::Scroll;
use super::puzzle::{Document, FIRST_PENALTY, Puzzle, Searcher};
use super::work::Workers;
use crate::export;
use crate::maze::{Kind, Knocking, Maze, Move};
use crate::search::Algorithm;
use crate::words::count;

/// How a maze opens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    pub(crate) mode: ModeKind,
    /// With none, the kind of maze decides.
    pub(crate) knocking: Option<Knocking>,
    pub(crate) paused: bool,
    pub(crate) algorithm: Algorithm,
    /// Who races against that algorithm.
    pub(crate) rival: Option<Searcher>,
    /// Whether the terminal cannot show the smallest scale that has every wall.
    pub(crate) lacks_braille: bool,
    /// Somebody's route, to play in place of the best one.
    pub(crate) route: Option<Vec<Move>>,
}

impl Opening {
    pub(crate) fn knocking_for(&self, kind: Kind) -> Knocking {
        self.knocking.unwrap_or(match kind {
            Kind::Walls if self.mode != ModeKind::Edit => Knocking::On(FIRST_PENALTY),
            _ => Knocking::Off,
        })
    }
}

/// Each mode keeps its state while another one shows.
#[derive(Debug)]
struct Modes {
    present: ModeKind,
    watch: Watch,
    /// Takes the place of `watch` while it lasts.
    race: Option<Race>,
    play: Play,
    edit: Edit,
}

impl Modes {
    fn get(&self) -> &dyn Mode {
        match (self.present, &self.race) {
            (ModeKind::Watch, Some(race)) => race,
            (ModeKind::Watch, None) => &self.watch,
            (ModeKind::Play, _) => &self.play,
            (ModeKind::Edit, _) => &self.edit,
        }
    }

    fn get_mut(&mut self) -> &mut dyn Mode {
        match (self.present, &mut self.race) {
            (ModeKind::Watch, Some(race)) => race,
            (ModeKind::Watch, None) => &mut self.watch,
            (ModeKind::Play, _) => &mut self.play,
            (ModeKind::Edit, _) => &mut self.edit,
        }
    }

    fn all(&mut self) -> impl Iterator<Item = &mut dyn Mode> {
        let lasting: [&mut dyn Mode; 3] = [&mut self.watch, &mut self.play, &mut self.edit];
        lasting.into_iter().chain(self.race.as_mut().map(|race| race as _))
    }
}

#[derive(Debug)]
pub(crate) struct Workspace {
    pub(crate) puzzle: Puzzle,
    /// Shows in place of the caption, until the next key.
    pub(crate) notice: Option<Notice>,
    modes: Modes,
    viewport: Viewport,
    animation: FoldAnimation,
    drag: Option<Drag>,
    /// The side panel that the wheel has moved, by its priority, and how far.
    scrolled: (usize, Scroll),
    is_paper_only: bool,
    lacks_braille: bool,
    /// Choosing among the arrangements would take a sixth of a small frame.
    latest_layout: RefCell<Option<(LayoutKey, Layout)>>,
}

impl Workspace {
    pub(crate) fn new(document: Document, opening: Opening, speed: Speed, motion: Motion) -> Self {
        let maze = document.maze();
        let knocking = opening.knocking_for(maze.kind());
        let notice = document.warnings.first().map(|warning| match document.warnings.len() - 1 {
            0 => Notice::warning(warning.to_string()),
            others => Notice::warning(format!("{warning} (and {})", count(others, "more warning"))),
        });
        let watch = Watch::new(speed, !opening.paused && motion == Motion::Full, opening.route);
        let mut workspace = Self {
            notice,
            modes: Modes {
                present: opening.mode,
                watch,
                race: None,
                play: Play::new(maze),
                edit: Edit::new(maze),
            },
            puzzle: Puzzle::new(document, knocking, opening.algorithm),
            viewport: Viewport::default(),
            animation: FoldAnimation::new(motion),
            drag: None,
            scrolled: Default::default(),
            is_paper_only: false,
            lacks_braille: opening.lacks_braille,
            latest_layout: RefCell::default(),
        };
        workspace.set_rival(opening.rival.filter(|_| opening.mode == ModeKind::Watch));
        workspace
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.puzzle.maze()
    }

    pub(crate) fn mode(&self) -> ModeKind {
        self.modes.present
    }

    pub(crate) fn speed(&self) -> Speed {
        self.modes.race.as_ref().map_or(self.modes.watch.speed(), Race::speed)
    }

    /// What an export draws, and the layout of the present moment if there is one.
    pub(crate) fn export(&self) -> (export::Options, Option<export::Layout>) {
        self.modes.get().export(&self.puzzle)
    }

    pub(crate) fn has_given_route(&self) -> bool {
        self.modes.watch.has_given_route()
    }

    pub(crate) fn take_win(&mut self) -> Option<Win> {
        self.modes.play.take_win()
    }

    /// Lets time pass.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.animation.advance(elapsed);
        self.modes.get_mut().advance(elapsed, &mut self.puzzle);
    }

    /// Takes in finished work, starts what is missing, and gets ready to be drawn.
    pub(crate) fn settle(&mut self, workers: &Workers) {
        self.puzzle.settle(workers);
        for mode in self.modes.all() {
            mode.settle(&self.puzzle, workers);
        }
        self.modes.edit.settle_verdict(self.mode() == ModeKind::Edit, &self.puzzle, workers);
        if self.mode() != ModeKind::Play {
            self.modes.play.note_help();
        }
        if let Some(fold) = self.modes.get().animated_fold(&self.puzzle) {
            self.animation.follow(fold);
        }
    }

    /// How long until the picture moves on by itself.
    pub(crate) fn until_next_frame(&self) -> Option<Duration> {
        match self.animation.turn() {
            Some(_) => Some(Duration::ZERO),
            None => self.modes.get().until_next_frame(&self.puzzle),
        }
    }

    /// Whether the answer to a key is still being worked out.
    pub(crate) fn is_catching_up(&self) -> bool {
        let solver = &self.puzzle.solver;
        solver.search_share().is_some() || solver.is_behind() || self.modes.get().is_catching_up()
    }

    /// Lets a mode work on the puzzle, and starts the others afresh if it has changed the maze.
    fn with_modes<T>(&mut self, work: impl FnOnce(&mut Modes, &mut Puzzle) -> T) -> T {
        let before = Arc::clone(self.puzzle.maze());
        let outcome = work(&mut self.modes, &mut self.puzzle);
        if !Arc::ptr_eq(&before, self.puzzle.maze()) {
            self.modes.all().for_each(|mode| mode.restart(&self.puzzle));
            self.animation.rest();
            self.notice = None;
        }
        outcome
    }
}
