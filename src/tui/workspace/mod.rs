//! One open maze with its modes, and the zoom, the mouse and the animation that they share.

mod controls;
mod fold_animation;
mod legend;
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
use super::modes::{Framing, ModeEvent, ModeKind, Modes, News, Reply};
use super::notice::Notice;
use super::panels::Scroll;
use super::puzzle::{Document, FIRST_PENALTY, Puzzle, Searcher, Speed};
use super::work::Workers;
use crate::course::Lesson;
use crate::export;
use crate::maze::{Kind, Knocking, Maze, Move};
use crate::playback::Moment;
use crate::search::Algorithm;
use crate::words::count;

/// How a maze opens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    pub(crate) mode: ModeKind,
    /// With none, the kind of maze decides.
    pub(crate) knocking: Option<Knocking>,
    pub(crate) paused: bool,
    /// Where the timeline starts, paused.
    pub(crate) moment: Option<Moment>,
    pub(crate) algorithm: Algorithm,
    /// Who races against that algorithm.
    pub(crate) rival: Option<Searcher>,
    /// Whether the terminal cannot show the smallest scale that has every wall.
    pub(crate) lacks_braille: bool,
    /// Somebody's route, to play in place of the best one.
    pub(crate) route: Option<Vec<Move>>,
    pub(crate) lesson: Option<Arc<Lesson>>,
}

impl Opening {
    pub(crate) fn knocking_for(&self, kind: Kind) -> Knocking {
        self.knocking.unwrap_or(match kind {
            Kind::Walls if self.mode != ModeKind::Edit => Knocking::On(FIRST_PENALTY),
            _ => Knocking::Off,
        })
    }
}

#[derive(Debug)]
pub(crate) struct Workspace {
    pub(crate) puzzle: Puzzle,
    /// Shows in place of the caption, until the next key.
    pub(crate) notice: Option<Notice>,
    modes: Modes,
    /// What the app has not been told yet.
    news: Option<News>,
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
        let mut puzzle = Puzzle {
            given_route: opening.route,
            lesson: opening.lesson,
            speed,
            autoplays: !opening.paused && motion == Motion::Full,
            animates: motion == Motion::Full,
            ..Puzzle::new(document, knocking, opening.algorithm)
        };
        let rival = opening.rival.filter(|_| opening.mode == ModeKind::Watch);
        let mode = if rival.is_some() { ModeKind::Race } else { opening.mode };
        puzzle.solver.set_rival(rival);
        let mut modes = Modes::new(mode, &puzzle);
        if let Some(moment) = opening.moment {
            modes.get_mut().update(ModeEvent::Seek(moment), &mut puzzle);
        }
        Self {
            notice,
            modes,
            puzzle,
            news: None,
            viewport: Viewport::default(),
            animation: FoldAnimation::new(motion),
            drag: None,
            scrolled: Default::default(),
            is_paper_only: false,
            lacks_braille: opening.lacks_braille,
            latest_layout: RefCell::default(),
        }
    }

    pub(crate) fn maze(&self) -> &Maze {
        self.puzzle.maze()
    }

    /// The mode whose tab is lit.
    pub(crate) fn mode(&self) -> ModeKind {
        self.modes.shown.tab()
    }

    /// What an export draws, and the layout of the present moment if there is one.
    pub(crate) fn export(&self) -> (export::Options, Option<export::Layout>) {
        self.modes.get().export(&self.puzzle)
    }

    pub(crate) fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    /// Lets time pass.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.animation.advance(elapsed);
        self.send(ModeEvent::Tick(elapsed));
    }

    /// Takes in finished work, starts what is missing, and gets ready to be drawn.
    pub(crate) fn settle(&mut self, workers: &Workers) {
        self.puzzle.settle(workers);
        for (mode, is_shown) in self.modes.all() {
            mode.settle(is_shown, &self.puzzle, workers);
        }
        if let Some(fold) = self.framing().animated_fold {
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

    fn framing(&self) -> Framing {
        self.modes.get().framing(&self.puzzle)
    }

    /// Tells the mode that is shown, carries out its reply, and says whether it took the event.
    fn send(&mut self, event: ModeEvent<'_>) -> bool {
        self.try_send(event).unwrap_or(false)
    }

    /// The same for what was typed into a form, which the mode may refuse with a reason.
    fn try_send(&mut self, event: ModeEvent<'_>) -> Result<bool, String> {
        let before = Arc::clone(self.puzzle.maze());
        let reply = self.modes.get_mut().update(event, &mut self.puzzle);
        if !Arc::ptr_eq(&before, self.puzzle.maze()) {
            for (mode, _) in self.modes.all() {
                mode.update(ModeEvent::MazeEdited, &mut self.puzzle);
            }
            self.animation.rest();
            self.notice = None;
        }
        match reply {
            Reply::Ignored => return Ok(false),
            Reply::Refused(reason) => return Err(reason),
            Reply::Done => {}
            Reply::Say(notice) => self.notice = Some(notice),
            Reply::Show(mode) => self.show(mode),
            Reply::Tell(news) => self.news = Some(news),
        }
        Ok(true)
    }

    fn show(&mut self, mode: ModeKind) {
        self.send(ModeEvent::Leave);
        self.modes.shown = mode;
        self.send(ModeEvent::Enter);
    }
}
