//! The open maze, where it came from, and saving it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::atomic_file;
use crate::format::{self, Comments, Ends, Unwritable, Warning};
use crate::input::{self, LoadError, Loaded, Loss, Source, Stamp};
use crate::maze::{Kind, Maze, WallDensity};
use crate::progress::Progress;

/// Where a document was read from, and what the file was like then.
#[derive(Debug)]
pub(crate) struct Origin {
    pub(crate) source: Source,
    pub(crate) ends: Ends,
    loss: Option<Loss>,
    stamp: Option<Stamp>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error(transparent)]
    Unwritable(#[from] Unwritable),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Debug)]
pub(crate) struct Document {
    pub(crate) name: String,
    pub(crate) origin: Option<Origin>,
    pub(crate) warnings: Vec<Warning>,
    comments: Comments,
    maze: Arc<Maze>,
    density: WallDensity,
    saved: Arc<Maze>,
    is_edited: bool,
}

impl Document {
    /// A maze that is in no file.
    pub(crate) fn new(name: String, maze: Maze, comments: Comments) -> Self {
        let (density, maze) = (WallDensity::of(&maze), Arc::new(maze));
        let saved = Arc::clone(&maze);
        Self {
            name,
            origin: None,
            warnings: Vec::new(),
            comments,
            maze,
            density,
            saved,
            is_edited: false,
        }
    }

    pub(crate) fn load(
        source: &Source,
        ends: Ends,
        progress: &Progress,
    ) -> Result<Self, LoadError> {
        let Loaded { source, maze, warnings, comments, loss, stamp } =
            input::load(source, ends, progress)?;
        let document = Self::new(source.short_name(), maze, comments);
        Ok(Self { origin: Some(Origin { source, ends, loss, stamp }), warnings, ..document })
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
        self.is_edited = maze != self.saved;
        self.density = WallDensity::of(&maze);
        self.maze = maze;
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.origin.as_ref()?.source {
            Source::File(path) => Some(path),
            Source::Stdin | Source::Bundled(_) => None,
        }
    }

    /// What would be lost by saving over the document's own file.
    pub(crate) fn overwrite_risk(&self) -> Option<String> {
        let (origin, on_disk) = (self.origin.as_ref()?, Stamp::of(self.path()?)?);
        if Some(on_disk) != origin.stamp {
            return Some(format!(
                "{} has changed on disk, and saving over it would lose that.",
                self.name
            ));
        }
        let changes_format = origin.loss.is_none()
            && self.maze.kind() == Kind::Walls
            && self.saved.is_corner_to_corner()
            && !self.maze.is_corner_to_corner();
        if changes_format {
            return Some(
                "A wall list cannot hold moved ends, so this will be line art.".to_owned(),
            );
        }
        origin.loss.map(|loss| format!("Saving over {} would drop {loss}.", self.name))
    }

    /// Writes the maze to `path` come what may, and leaves the document as it is.
    pub(crate) fn rescue(&self, path: &Path) -> Result<(), SaveError> {
        // No file can have its end on its start, as `--from` and `--to` can. The walls matter more.
        self.write(&self.maze, path).or_else(|_| self.write(&self.maze.with_end_apart(), path))
    }

    fn write(&self, maze: &Maze, path: &Path) -> Result<(), SaveError> {
        Ok(atomic_file::write(path, format::write(maze, &self.comments)?.as_bytes())?)
    }

    /// Writes the maze to `path`, which becomes the document's file.
    pub(crate) fn save(&mut self, path: &Path) -> Result<(), SaveError> {
        self.write(&self.maze, path)?;
        let source = Source::File(path.to_owned());
        self.name = source.short_name();
        self.origin =
            Some(Origin { source, ends: Ends::default(), loss: None, stamp: Stamp::of(path) });
        self.warnings.clear();
        (self.saved, self.is_edited) = (Arc::clone(&self.maze), false);
        Ok(())
    }
}
