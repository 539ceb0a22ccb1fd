//! The open maze, where it came from, and saving it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::course::Lesson;
use crate::format::{self, Comments, ReadOptions, Unwritable, Warning};
use crate::generate::Recipe;
use crate::input::{self, LoadError, Loaded, Loss, Source};
use crate::maze::{Kind, Maze, WallDensity};
use crate::progress::Progress;
use crate::storage::{Stamp, Storage};

/// Where a document was read from, and what the file was like then.
#[derive(Debug)]
pub(crate) struct Origin {
    pub(crate) source: Source,
    pub(crate) read_options: ReadOptions,
    loss: Option<Loss>,
    /// Only a plain file has one.
    stamp: Option<Stamp>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error(transparent)]
    Unwritable(#[from] Unwritable),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is a pipe or a device, which would not keep the maze")]
    Stream,
    #[error("it has changed on disk")]
    ChangedOnDisk,
}

/// A document as it was at one moment, for a worker to write.
#[derive(Debug)]
pub(crate) struct SaveJob {
    pub(crate) path: PathBuf,
    maze: Arc<Maze>,
    comments: Arc<Comments>,
    /// Whether the maze is no longer the one that the comments came with.
    is_altered: bool,
    expected: Option<Stamp>,
}

/// A finished [`SaveJob`], and the stamp of its file.
#[derive(Debug)]
pub(crate) struct Saved(SaveJob, Option<Stamp>);

impl SaveJob {
    /// Makes the job fail if the file is no longer as `document` last saw it.
    pub(crate) fn unless_changed_on_disk(self, document: &Document) -> Self {
        Self { expected: document.origin.as_ref().and_then(|origin| origin.stamp), ..self }
    }

    pub(crate) fn run(mut self, storage: &dyn Storage) -> Result<Saved, SaveError> {
        if storage.is_stream(&self.path) {
            return Err(SaveError::Stream);
        }
        if self.is_altered {
            Arc::make_mut(&mut self.comments).drop_recipe();
        }
        let text = format::write(&self.maze, &self.comments)?;
        if self.expected.zip(storage.stamp(&self.path)).is_some_and(|(then, now)| then != now) {
            return Err(SaveError::ChangedOnDisk);
        }
        storage.write(&self.path, text.as_bytes())?;
        let stamp = storage.stamp(&self.path);
        Ok(Saved(self, stamp))
    }
}

#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) name: String,
    pub(crate) origin: Option<Origin>,
    /// What the screen generated it from.
    pub(crate) recipe: Option<Recipe>,
    pub(crate) warnings: Vec<Warning>,
    comments: Arc<Comments>,
    maze: Arc<Maze>,
    density: WallDensity,
    /// With none, no state of the maze counts as saved.
    saved: Option<Arc<Maze>>,
    is_edited: bool,
}

impl Document {
    /// A maze that is in no file.
    pub(crate) fn new(name: String, maze: Maze, comments: Comments) -> Self {
        let (density, maze) = (WallDensity::of(&maze), Arc::new(maze));
        let saved = Some(Arc::clone(&maze));
        Self {
            name,
            origin: None,
            recipe: None,
            warnings: Vec::new(),
            comments: Arc::new(comments),
            maze,
            density,
            saved,
            is_edited: false,
        }
    }

    /// The maze of a lesson's first page.
    pub(crate) fn of_lesson(lesson: &Lesson) -> Self {
        Self::new(lesson.heading(), Maze::clone(&lesson.pages[0].setting.maze), Comments::default())
    }

    pub(crate) fn load(
        storage: &dyn Storage,
        source: &Source,
        read_options: ReadOptions,
        progress: &Progress,
    ) -> Result<Self, LoadError> {
        Ok(Self::of(input::load_from(storage, source, read_options, progress)?, read_options))
    }

    pub(crate) fn of(loaded: Loaded, read_options: ReadOptions) -> Self {
        let Loaded { source, maze, warnings, comments, loss, stamp } = loaded;
        let document = Self::new(source.short_name(), maze, comments);
        Self { origin: Some(Origin { source, read_options, loss, stamp }), warnings, ..document }
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub(crate) fn density(&self) -> &WallDensity {
        &self.density
    }

    /// Whether there are edits that are not saved.
    pub(crate) fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub(super) fn set_maze(&mut self, maze: Arc<Maze>) {
        self.is_edited = Some(&maze) != self.saved.as_ref();
        self.density = WallDensity::of(&maze);
        self.maze = maze;
    }

    /// The plain file that the maze was read from or saved to.
    pub(crate) fn file(&self) -> Option<&Path> {
        match self.origin.as_ref()? {
            Origin { source: Source::File(path), stamp: Some(_), .. } => Some(path),
            _ => None,
        }
    }

    /// What to call a file that is made from this maze. A pipe's name would not do.
    pub(crate) fn file_name(&self) -> &str {
        match &self.origin {
            Some(Origin { source: Source::Stdin | Source::File(_), stamp: None, .. }) => "untitled",
            _ => &self.name,
        }
    }

    /// What the document's own file holds that saving over it would not keep.
    pub(crate) fn overwrite_risk(&self) -> Option<String> {
        let origin = self.origin.as_ref()?;
        let changes_format = origin.loss.is_none()
            && self.maze.kind() == Kind::Walls
            && self.saved.as_ref().is_some_and(|saved| saved.is_corner_to_corner())
            && !self.maze.is_corner_to_corner();
        if changes_format {
            return Some(
                "A wall list cannot hold moved ends, so this will be line art.".to_owned(),
            );
        }
        origin.loss.map(|loss| format!("Saving over {} would drop {loss}.", self.name))
    }

    /// Writes the maze to `path` at once, and leaves the document as it is.
    pub(crate) fn rescue(&self, storage: &dyn Storage, path: &Path) -> Result<(), SaveError> {
        let job = || self.save_job(path.to_owned());
        // No file can have its end on its start, as `--from` and `--to` can. The walls matter more.
        let apart = || SaveJob { maze: Arc::new(self.maze.with_end_apart()), ..job() };
        job().run(storage).or_else(|_| apart().run(storage)).map(drop)
    }

    pub(crate) fn save_job(&self, path: PathBuf) -> SaveJob {
        let has_other_ends = self
            .origin
            .as_ref()
            .is_some_and(|origin| origin.read_options != ReadOptions::default());
        SaveJob {
            path,
            maze: Arc::clone(&self.maze),
            comments: Arc::clone(&self.comments),
            is_altered: self.is_edited || has_other_ends,
            expected: None,
        }
    }

    /// Makes the written file the document's own. Edits made since the job began stay unsaved.
    pub(crate) fn mark_saved(&mut self, Saved(job, stamp): Saved) {
        let source = Source::File(job.path);
        self.name = source.short_name();
        self.origin =
            Some(Origin { source, read_options: ReadOptions::default(), loss: None, stamp });
        self.warnings.clear();
        (self.saved, self.comments) = (Some(job.maze), job.comments);
        self.is_edited = Some(&self.maze) != self.saved.as_ref();
    }

    /// Parts the document from its file, so that all of it is an unsaved edit.
    pub(crate) fn mark_unsaved(&mut self, name: String) {
        (self.name, self.origin, self.saved, self.is_edited) = (name, None, None, true);
    }
}
