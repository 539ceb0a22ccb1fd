//! Following a link, and making one for what the screen shows.

use std::path::PathBuf;
use std::sync::Arc;

use super::{App, Dialog, Effect, PendingAction};
use crate::course::Lesson;
use crate::format::{Comments, ReadOptions};
use crate::input::Source;
use crate::maze::Maze;
use crate::quiz::Unfit;
use crate::search::Algorithm;
use crate::tui::link::{Link, LinkedMaze, Setup};
use crate::tui::modes::ModeKind;
use crate::tui::notice::Notice;
use crate::tui::puzzle::{Document, Searcher};
use crate::tui::workspace::{Opening, Workspace};

/// A maze with more squares takes too long to pack after every key.
const MOST_SQUARES_IN_ADDRESS: usize = 10_000;

impl App {
    /// Opens what a link says, or the picker if it is empty.
    pub(super) fn follow(&mut self, text: &str) {
        self.dialogs.clear();
        if text.is_empty() {
            return self.open_picker();
        }
        match text.parse().and_then(|link| self.admitted(link)) {
            Ok(action) => self.run_or_ask_to_save(action),
            Err(reason) => self.dialogs.push(Dialog::message("Cannot open this link", reason)),
        }
    }

    /// Goes on where an earlier run stopped. Its draft is newer than the maze in its link.
    pub(super) fn resume(&mut self, text: &str, draft: PathBuf) {
        if !self.recovery.holds(&draft) || self.storage.stamp(&draft).is_none() {
            return self.follow(text);
        }
        let setup = match text.parse() {
            Ok(Link::Maze(_, setup)) => setup,
            _ => Setup { mode: ModeKind::Edit, ..Setup::default() },
        };
        self.close_picker();
        self.load(Source::File(draft), ReadOptions::default(), self.opening_for(setup));
    }

    /// Opens a teacher's lesson that the user has handed to the host.
    pub(super) fn open_lesson_file(&mut self, name: &str, bytes: &[u8]) {
        self.dialogs.clear();
        let lesson = Lesson::read(name, bytes).map_err(|error| error.to_string());
        match lesson.and_then(|lesson| self.admitted(Link::Lesson(Arc::new(lesson)))) {
            Ok(action) => self.run_or_ask_to_save(action),
            Err(reason) => self.dialogs.push(Dialog::message("Cannot open this lesson", reason)),
        }
    }

    /// What opens a link, unless one of its mazes is too big for the host.
    fn admitted(&self, link: Link) -> Result<PendingAction, String> {
        let admit = |maze: &Maze| self.limit.admit(maze.kind(), maze.size());
        match link {
            Link::Lesson(lesson) => {
                lesson.pages.iter().try_for_each(|page| admit(&page.setting.maze))?;
                Ok(PendingAction::Study(lesson))
            }
            Link::Maze(linked, setup) => {
                if let LinkedMaze::Own { maze, .. } = &linked {
                    admit(maze)?;
                }
                Ok(PendingAction::Follow(linked, setup))
            }
        }
    }

    pub(super) fn open_linked(&mut self, linked: LinkedMaze, setup: Setup) {
        let opening = self.opening_for(setup);
        self.close_picker();
        match linked {
            LinkedMaze::Bundled(maze) => {
                self.load(Source::Bundled(maze), ReadOptions::default(), opening);
            }
            LinkedMaze::Own { name, maze } => {
                let maze = Arc::unwrap_or_clone(maze);
                self.start_loading("Opening".to_owned(), opening, |_| {
                    Ok(Document::new(name, maze, Comments::default()))
                });
            }
        }
    }

    fn opening_for(&self, Setup { mode, knocking, algorithm, rival, moment }: Setup) -> Opening {
        let rival = rival.map(Searcher::Algorithm);
        Opening { mode, knocking, algorithm, rival, moment, ..self.opening.clone() }
    }

    pub(super) fn copy_link(&mut self) {
        match self.workspace().map(|workspace| self.link_to(workspace).to_text()) {
            Some(Ok(text)) => self.request = Some(Effect::CopyLink(text)),
            Some(Err(error)) => {
                self.notify(Notice::warning(format!("No link can hold this maze: {error}.")));
            }
            None => {}
        }
    }

    /// The link that a host keeps in its address. There is none while the screen is between places.
    pub(crate) fn address(&self) -> Option<String> {
        if self.is_catching_up() || !self.dialogs.is_empty() {
            return None;
        }
        let is_small = |it: &&Workspace| it.maze().size().area() <= MOST_SQUARES_IN_ADDRESS;
        let link = self.workspace().filter(is_small).map(|workspace| self.link_to(workspace));
        Some(link.and_then(|link| link.to_text().ok()).unwrap_or_default())
    }

    fn link_to(&self, workspace: &Workspace) -> Link {
        let (document, solver) = (&workspace.puzzle.document, &workspace.puzzle.solver);
        if let Some(lesson) = &workspace.puzzle.lesson {
            return Link::Lesson(Arc::clone(lesson));
        }
        let linked = match document.origin.as_ref().map(|origin| &origin.source) {
            Some(Source::Bundled(maze)) if !document.is_edited() => LinkedMaze::Bundled(maze),
            _ => LinkedMaze::Own { name: document.name.clone(), maze: Arc::clone(document.maze()) },
        };
        let mode = workspace.mode();
        let usual = Opening { mode, ..Opening::default() }.knocking_for(workspace.maze().kind());
        let matters = |&algorithm: &Algorithm| match mode {
            ModeKind::Learn => Unfit::check_algorithm(algorithm).is_ok(),
            _ => mode == ModeKind::Watch,
        };
        let rival = match solver.rival().map(|rival| &rival.searcher) {
            Some(&Searcher::Algorithm(rival)) => Some(rival),
            _ => None,
        };
        let setup = Setup {
            mode,
            knocking: Some(solver.knocking()).filter(|&knocking| knocking != usual),
            algorithm: Some(solver.algorithm()).filter(matters).unwrap_or_default(),
            rival,
            moment: Some(self.page())
                .filter(|page| !page.is_empty())
                .and_then(|page| workspace.paused_moment(page)),
        };
        Link::Maze(linked, setup)
    }
}
