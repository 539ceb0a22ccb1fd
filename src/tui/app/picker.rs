//! Choosing a maze: the bundled ones and a folder, with a filter and a preview.

use std::fs;
use std::path::{Path, PathBuf};

use crossterm::event::Event;
use ratatui::layout::{Position, Rect};

use super::form::Field;
use crate::format::Ends;
use crate::input::{BUNDLED, Source};
use crate::tui::keys::Action;
use crate::tui::puzzle::Document;
use crate::tui::work::{Lane, Task, Workers};
use crate::words::printable;

const PAGE: isize = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Maze(Source),
    Folder(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Recovered,
    Bundled,
    Folder,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) group: Group,
    pub(crate) name: String,
    pub(crate) target: Target,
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
    Wanted,
    Loading(Option<Task<Result<Document, String>>>),
    Maze(Box<Document>),
    Failed(String),
}

#[derive(Debug)]
pub(crate) struct Picker {
    pub(crate) folder: PathBuf,
    entries: Vec<Entry>,
    pub(crate) filter: Field,
    pub(crate) is_filtering: bool,
    /// Among the entries that pass the filter.
    pub(crate) chosen: usize,
    pub(crate) preview: Preview,
}

impl Picker {
    pub(super) fn new(folder: PathBuf, recovered: Vec<PathBuf>) -> Self {
        let recovered = recovered.into_iter().map(|path| file_entry(Group::Recovered, path));
        let bundled = BUNDLED.iter().map(|maze| Entry {
            group: Group::Bundled,
            name: maze.name.to_owned(),
            target: Target::Maze(Source::Bundled(maze)),
        });
        let entries = recovered.chain(bundled).chain(list(&folder)).collect();
        let filter = Field::text("Filter", "");
        Self { folder, entries, filter, is_filtering: false, chosen: 0, preview: Preview::Wanted }
    }

    /// The entries that pass the filter.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        let filter = self.filter.shown().trim().to_lowercase();
        self.entries.iter().filter(move |entry| entry.name.to_lowercase().contains(&filter))
    }

    pub(crate) fn entry(&self) -> Option<&Entry> {
        self.entries().nth(self.chosen)
    }

    /// The lines of the list from the first that shows, which keeps the chosen one in `height` lines.
    pub(crate) fn rows(&self, height: usize) -> Vec<Row<'_>> {
        let (mut rows, mut chosen_row, mut group) = (Vec::new(), 0, None);
        for (index, entry) in self.entries().enumerate().take(self.chosen + height + 1) {
            if group.replace(entry.group) != Some(entry.group) {
                rows.push(Row::Heading(entry.group));
            }
            if index == self.chosen {
                chosen_row = rows.len();
            }
            rows.push(Row::Entry(index, entry));
        }
        // By pages, so that a click leaves the list where it is.
        rows.split_off(chosen_row - chosen_row % height.max(1))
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

    /// Returns the maze to open, once one is confirmed.
    pub(super) fn act(&mut self, action: Action) -> Option<Source> {
        match action {
            Action::Up => self.move_by(-1),
            Action::Down | Action::Switch => self.move_by(1),
            Action::PageUp => self.move_by(-PAGE),
            Action::PageDown => self.move_by(PAGE),
            Action::First => self.move_by(isize::MIN),
            Action::Last => self.move_by(isize::MAX),
            Action::Filter => self.is_filtering = true,
            Action::Confirm => match self.entry()?.target.clone() {
                Target::Maze(source) => return Some(source),
                Target::Folder(folder) => self.enter(folder),
            },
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
        let was_filtering = std::mem::take(&mut self.is_filtering);
        self.filter = Field::text(self.filter.label, "");
        self.choose(0);
        was_filtering
    }

    pub(super) fn settle(&mut self, workers: &Workers) {
        if let Preview::Wanted = self.preview {
            self.preview = match self.entry().map(|entry| entry.target.clone()) {
                Some(Target::Maze(source)) => {
                    Preview::Loading(Some(workers.spawn(Lane::Preview, move |progress| {
                        Some(
                            Document::load(&source, Ends::default(), progress)
                                .map_err(|error| error.summary()),
                        )
                    })))
                }
                _ => Preview::None,
            };
        }
        if let Preview::Loading(task) = &mut self.preview
            && let Some(loaded) = Task::finish(task)
        {
            self.preview = loaded.map(Box::new).map_or_else(Preview::Failed, Preview::Maze);
        }
    }

    fn move_by(&mut self, entries: isize) {
        let last = self.entries().count().saturating_sub(1);
        self.choose(self.chosen.saturating_add_signed(entries).min(last));
    }

    fn choose(&mut self, index: usize) {
        (self.chosen, self.preview) = (index, Preview::Wanted);
    }

    fn enter(&mut self, folder: PathBuf) {
        self.close_filter();
        self.entries.retain(|entry| entry.group != Group::Folder);
        self.choose(self.entries.len());
        self.entries.extend(list(&folder));
        self.folder = folder;
    }
}

/// The parent, the folders and the plain files. A pipe or a device could block the preview.
fn list(folder: &Path) -> Vec<Entry> {
    let folder_entry = |name: String, path: &Path| Entry {
        group: Group::Folder,
        name: name + "/",
        target: Target::Folder(path.to_owned()),
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries: Vec<_> = paths
        .filter(|path| !file_name(path).starts_with('.'))
        .filter_map(|path| match fs::metadata(&path).ok()? {
            kind if kind.is_dir() => Some(folder_entry(file_name(&path), &path)),
            kind => kind.is_file().then(|| file_entry(Group::Folder, path)),
        })
        .collect();
    entries.sort_by_cached_key(|entry| {
        (matches!(entry.target, Target::Maze(_)), entry.name.to_lowercase())
    });
    entries.splice(..0, folder.parent().map(|parent| folder_entry("..".to_owned(), parent)));
    entries
}

fn file_entry(group: Group, path: PathBuf) -> Entry {
    Entry { group, name: file_name(&path), target: Target::Maze(Source::File(path)) }
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}
