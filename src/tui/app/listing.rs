//! What the picker lists: recovery files, lessons, the bundled mazes and a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::analysis::Analysis;
use crate::course::Lesson;
use crate::input::{BUNDLED, Bundled, Collection, Source};
use crate::maze::{Kind, Knocking, Size};
use crate::progress::Progress;
use crate::scores::MazeId;
use crate::storage::{PathKind, Storage};
use crate::words::printable;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Lesson(Arc<Lesson>),
    Maze(Source),
    Folder(PathBuf),
}

/// The parts of the list, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Group {
    Recovered,
    OwnLesson,
    Course,
    Bundled(Collection),
    Folder,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) group: Group,
    pub(crate) name: String,
    pub(crate) target: Target,
    /// Only bundled mazes have these, since a folder may hold more than could be read in time.
    pub(crate) facts: Option<Facts>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    pub(crate) id: MazeId,
    pub(crate) kind: Kind,
    pub(crate) size: Size,
    /// For a sheet that has a route.
    pub(crate) fewest_folds: Option<usize>,
}

impl Facts {
    fn of(bundled: &Bundled, progress: &Progress) -> Option<Self> {
        let maze = bundled.maze()?;
        let analysis = match maze.kind() {
            Kind::Sheet => Analysis::of(&maze, Knocking::Off, progress).ok()?,
            Kind::Grid | Kind::Walls => None,
        };
        let fewest_folds = analysis.map(|analysis| analysis.fewest_folds);
        Some(Self { id: MazeId::of(&maze), kind: maze.kind(), size: maze.size(), fewest_folds })
    }
}

pub(super) fn lesson_entry(lesson: &Arc<Lesson>) -> Entry {
    Entry {
        group: if lesson.number.is_some() { Group::Course } else { Group::OwnLesson },
        name: lesson.heading(),
        target: Target::Lesson(Arc::clone(lesson)),
        facts: None,
    }
}

/// The bundled mazes by name alone, which takes no time.
pub(super) fn bundled() -> Vec<Entry> {
    BUNDLED.iter().map(bundled_entry).collect()
}

pub(super) fn bundled_with_facts(progress: &Progress) -> Vec<Entry> {
    BUNDLED
        .iter()
        .map(|maze| Entry { facts: Facts::of(maze, progress), ..bundled_entry(maze) })
        .collect()
}

pub(super) fn recovered(files: Vec<PathBuf>) -> impl Iterator<Item = Entry> {
    files.into_iter().map(|path| file_entry(Group::Recovered, path))
}

/// The parent, the folders and the plain files. A pipe or a device could block the preview.
pub(super) fn folder(storage: &dyn Storage, folder: &Path) -> Vec<Entry> {
    let folder_entry = |name: String, path: &Path| Entry {
        group: Group::Folder,
        name: name + "/",
        target: Target::Folder(path.to_owned()),
        facts: None,
    };
    let mut entries = Vec::new();
    for path in storage.list(folder) {
        match storage.kind(&path) {
            _ if file_name(&path).starts_with('.') => {}
            Ok(PathKind::Folder) => entries.push(folder_entry(file_name(&path), &path)),
            Ok(PathKind::File(_)) => entries.push(file_entry(Group::Folder, path)),
            Ok(PathKind::Other) | Err(_) => {}
        }
    }
    entries.sort_by_cached_key(|entry| {
        (matches!(entry.target, Target::Maze(_)), entry.name.to_lowercase())
    });
    entries.splice(..0, folder.parent().map(|parent| folder_entry("..".to_owned(), parent)));
    entries
}

fn bundled_entry(maze: &'static Bundled) -> Entry {
    Entry {
        group: Group::Bundled(maze.collection),
        name: maze.name.to_owned(),
        target: Target::Maze(Source::Bundled(maze)),
        facts: None,
    }
}

fn file_entry(group: Group, path: PathBuf) -> Entry {
    Entry { group, name: file_name(&path), target: Target::Maze(Source::File(path)), facts: None }
}

fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}
