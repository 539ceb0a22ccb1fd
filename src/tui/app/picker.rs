//! Choosing a maze or a lesson from a list, with a filter and a preview.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::layout::{Position, Rect};
use terminput::Event;

use super::form::Field;
use super::listing::{self, Entry, Facts, Group, Target};
use super::{PendingAction, Recovery, next_puzzle};
use crate::course::Lesson;
use crate::format::ReadOptions;
use crate::input::Source;
use crate::progress::Progress;
use crate::scores::{MazeId, Score, Scores};
use crate::storage::Storage;
use crate::tui::keys::Action;
use crate::tui::modes::ModeKind;
use crate::tui::puzzle::Document;
use crate::tui::work::{Lane, Task, Workers};
use crate::tui::workspace::Opening;

const PAGE: isize = 10;
/// The most bytes of a file that gets a preview. A larger one would hold up the previews after it.
const LARGEST_PREVIEWED: u64 = 32 << 20;

/// Where the picker stands. It outlives the picker, so that this opens again where it was left.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub(super) folder: PathBuf,
    pub(super) choice: Choice,
}

/// Which entry is to be chosen. It may name one that has not been listed yet.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    /// A recovery file, or else the next lesson. Whoever has solved a puzzle gets the next of those.
    Suggested,
    /// The first lesson that is not finished.
    NextLesson,
    FirstOfTheFolder,
    Target(Target),
}

/// A line of the list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Row<'a> {
    Heading(Group),
    /// With its place among the entries that pass the filter.
    Entry(usize, &'a Entry),
}

#[derive(Debug)]
pub(crate) enum Preview {
    /// A folder is chosen, or nothing.
    None,
    Loading(Option<Task<Preview>>),
    Maze(Box<Document>, MazeId),
    Lesson(Box<Document>),
    Failed(String),
}

impl Preview {
    fn of(storage: &dyn Storage, source: &Source, progress: &Progress) -> Self {
        if let Source::File(path) = source
            && storage.stamp(path).is_some_and(|file| file.length > LARGEST_PREVIEWED)
        {
            return Self::Failed("This file is too large for a preview.".to_owned());
        }
        match Document::load(storage, source, ReadOptions::default(), progress) {
            Ok(document) => {
                let id = MazeId::of(document.maze());
                Self::Maze(Box::new(document), id)
            }
            Err(error) => Self::Failed(error.summary()),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Picker {
    pub(super) place: Place,
    /// How a maze would open, unless a key says otherwise.
    opening: Opening,
    pub(crate) scores: Scores,
    entries: Vec<Entry>,
    finding_facts: Option<Task<Vec<Entry>>>,
    listing_files: Option<Task<Vec<Entry>>>,
    /// The folder that is listed, or being listed.
    listed: Option<PathBuf>,
    pub(crate) filter: Field,
    pub(crate) is_filtering: bool,
    /// The place of the chosen entry among those that pass the filter.
    pub(crate) chosen: usize,
    /// The first line of the list that shows. Drawing moves it, as only that knows the height.
    top: Cell<usize>,
    pub(crate) preview: Preview,
    previewed: Option<Target>,
}

impl Picker {
    pub(super) fn new<'a>(
        place: Place,
        opening: Opening,
        scores: Scores,
        lessons: impl Iterator<Item = &'a Arc<Lesson>>,
        workers: &Workers,
    ) -> Self {
        let facts = |progress: &_| Some(listing::bundled_with_facts(progress));
        let mut picker = Self {
            place,
            opening,
            scores,
            entries: Vec::new(),
            finding_facts: Some(workers.spawn(Lane::Own, facts)),
            listing_files: None,
            listed: None,
            filter: Field::text("Filter", ""),
            is_filtering: false,
            chosen: 0,
            top: Cell::default(),
            preview: Preview::None,
            previewed: None,
        };
        picker.add(lessons.map(listing::lesson_entry).chain(listing::bundled()).collect());
        picker
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.place.folder
    }

    /// The entries that pass the filter.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        let filter = self.filter.shown().trim().to_lowercase();
        self.entries.iter().filter(move |entry| entry.name.to_lowercase().contains(&filter))
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.entries().nth(self.chosen)
    }

    /// The score of a maze at the penalty with which it would open.
    pub(crate) fn score(&self, facts: Facts) -> Option<Score> {
        self.scores.get(facts.id, self.opening.knocking_for(facts.kind))
    }

    /// The mode in which Enter opens the chosen maze. It does not give a puzzle's answer away.
    pub(crate) fn usual_mode(&self) -> Option<ModeKind> {
        match &self.entry()?.target {
            Target::Maze(Source::Bundled(maze)) if maze.is_puzzle() => Some(ModeKind::Play),
            Target::Maze(_) => Some(self.opening.mode),
            Target::Lesson(_) | Target::Folder(_) => None,
        }
    }

    /// The lines of the list from the first that shows, which keeps the chosen one in `height` lines.
    pub(crate) fn rows(&self, height: usize) -> Vec<Row<'_>> {
        let (mut rows, mut group) = (Vec::new(), None);
        let (mut heading_row, mut chosen_rows) = (0, (0, 0));
        for (index, entry) in self.entries().enumerate().take(self.chosen + height + 1) {
            if group.replace(entry.group) != Some(entry.group) {
                heading_row = rows.len();
                rows.push(Row::Heading(entry.group));
            }
            if index == self.chosen {
                chosen_rows = (heading_row, rows.len());
            }
            rows.push(Row::Entry(index, entry));
        }
        let (heading, chosen) = chosen_rows;
        let top = match self.place.choice {
            Choice::FirstOfTheFolder => heading,
            _ => self.top.get().min(chosen.saturating_sub(1)),
        };
        let top = top.min(rows.len().saturating_sub(height));
        self.top.set(top.max((chosen + 1).saturating_sub(height.max(1))));
        rows.split_off(self.top.get())
    }

    /// Chooses the entry at `at` in `list`, and says whether it was chosen already.
    pub(super) fn click(&mut self, list: Rect, at: Position) -> bool {
        let rows = self.rows(list.height.into());
        let row = list.contains(at).then(|| rows.get(usize::from(at.y - list.y))).flatten();
        let Some(&Row::Entry(index, _)) = row else { return false };
        let was_chosen = index == self.chosen;
        self.choose(index);
        was_chosen
    }

    /// Returns what is to be opened, once a key asks for that.
    pub(super) fn act(&mut self, action: Action) -> Option<PendingAction> {
        match action {
            Action::Up => self.move_by(-1),
            Action::Down | Action::Switch => self.move_by(1),
            Action::PageUp => self.move_by(-PAGE),
            Action::PageDown => self.move_by(PAGE),
            Action::First => self.move_by(isize::MIN),
            Action::Last => self.move_by(isize::MAX),
            Action::Filter => self.is_filtering = true,
            Action::Confirm => return self.open(self.usual_mode()),
            Action::PlayMaze => return self.open(Some(ModeKind::Play)),
            Action::WatchMaze => return self.open(Some(ModeKind::Watch)),
            _ => {}
        }
        None
    }

    pub(super) fn take(&mut self, event: &Event) {
        self.filter.take(event);
        self.choose(0);
    }

    /// Drops the filter, and says whether there was one.
    pub(super) fn close_filter(&mut self) -> bool {
        self.filter = Field::text(self.filter.label, "");
        self.find_choice();
        std::mem::take(&mut self.is_filtering)
    }

    pub(super) fn set_scores(&mut self, scores: Scores) {
        self.scores = scores;
        self.find_choice();
    }

    /// Whether a part of the list or the preview is still to come.
    pub(super) fn is_catching_up(&self) -> bool {
        self.finding_facts.is_some()
            || self.listing_files.is_some()
            || matches!(self.preview, Preview::Loading(_))
    }

    pub(super) fn settle(
        &mut self,
        workers: &Workers,
        storage: &Arc<dyn Storage>,
        recovery: &Recovery,
    ) {
        if self.listed.as_ref() != Some(&self.place.folder) {
            let (folder, recovery) = (self.place.folder.clone(), recovery.clone());
            let storage = Arc::clone(storage);
            self.listed = Some(folder.clone());
            self.listing_files = Some(workers.spawn(Lane::Own, move |_| {
                let files = listing::folder(&*storage, &folder);
                Some(listing::recovered(recovery.files()).chain(files).collect())
            }));
        }
        let arrived =
            [Task::finish(&mut self.finding_facts), Task::finish(&mut self.listing_files)];
        arrived.into_iter().flatten().for_each(|entries| self.add(entries));
        self.settle_preview(workers, storage);
    }

    fn settle_preview(&mut self, workers: &Workers, storage: &Arc<dyn Storage>) {
        let target = self.entry().map(|entry| entry.target.clone());
        if target != self.previewed {
            self.previewed.clone_from(&target);
            self.preview = match target {
                Some(Target::Maze(source)) => {
                    let storage = Arc::clone(storage);
                    let load =
                        move |progress: &Progress| Some(Preview::of(&*storage, &source, progress));
                    Preview::Loading(Some(workers.spawn(Lane::Preview, load)))
                }
                Some(Target::Lesson(lesson)) => {
                    Preview::Lesson(Box::new(Document::of_lesson(&lesson)))
                }
                _ => Preview::None,
            };
        }
        if let Preview::Loading(task) = &mut self.preview
            && let Some(preview) = Task::finish(task)
        {
            self.preview = preview;
        }
    }

    /// Puts `entries` in place of the groups that they belong to.
    fn add(&mut self, entries: Vec<Entry>) {
        self.entries.retain(|old| entries.iter().all(|new| new.group != old.group));
        self.entries.extend(entries);
        self.entries.sort_by_key(|entry| entry.group);
        self.find_choice();
    }

    fn find_choice(&mut self) {
        let find = |test: &dyn Fn(&Entry) -> bool| self.entries().position(test);
        let is_unfinished = |entry: &Entry| matches!(&entry.target, Target::Lesson(lesson) if !self.scores.has_finished(lesson));
        let found = match &self.place.choice {
            Choice::Target(target) => find(&|entry| entry.target == *target),
            Choice::FirstOfTheFolder => {
                let is_file = |entry: &Entry| matches!(entry.target, Target::Maze(_));
                find(&|entry| entry.group == Group::Folder && is_file(entry))
                    .or_else(|| find(&|entry| entry.group == Group::Folder))
            }
            Choice::NextLesson => find(&is_unfinished),
            Choice::Suggested => {
                let unsolved = next_puzzle::first_unsolved(&self.scores).map(Source::Bundled);
                let unsolved = unsolved.map(Target::Maze);
                let is_new = !next_puzzle::has_solved_one(&self.scores);
                find(&|entry| {
                    entry.group == Group::Recovered
                        || is_new && is_unfinished(entry)
                        || Some(&entry.target) == unsolved.as_ref()
                })
            }
        };
        self.chosen = found.unwrap_or(self.chosen).min(self.entries().count().saturating_sub(1));
    }

    fn move_by(&mut self, entries: isize) {
        let last = self.entries().count().saturating_sub(1);
        self.choose(self.chosen.saturating_add_signed(entries).min(last));
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        if let Some(entry) = self.entry() {
            self.place.choice = Choice::Target(entry.target.clone());
        }
    }

    fn open(&mut self, mode: Option<ModeKind>) -> Option<PendingAction> {
        self.choose(self.chosen);
        match self.entry()?.target.clone() {
            Target::Lesson(lesson) => return Some(PendingAction::Study(lesson)),
            Target::Maze(source) => return Some(PendingAction::Open(source, mode?)),
            Target::Folder(folder) => {
                self.place = Place { folder, choice: Choice::FirstOfTheFolder };
                self.entries.retain(|entry| entry.group != Group::Folder);
                self.close_filter();
            }
        }
        None
    }
}
