//! The progress file, which any number of running copies may share.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{MazeId, Score, Scores};
use crate::format;
use crate::storage::{PathKind, Storage};

/// A change to what the file holds needs a new version, since older programs would drop it.
const VERSION: u64 = 2;

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: u64,
    results: Vec<Row>,
    /// Version 1 has none.
    #[serde(default)]
    lessons: BTreeSet<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Row {
    maze: MazeId,
    penalty: Option<u32>,
    cost: u64,
    star: bool,
}

/// Why the file cannot be used. It has been left as it was.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub(crate) struct ScoreFileError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("it is damaged ({0}); mend it, or delete it to start afresh")]
    Damaged(String),
    #[error("it is from a newer mazetui (format {0}, and this one knows {VERSION})")]
    Newer(u64),
    #[error("it is no plain file")]
    NoPlainFile,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Where the scores are kept.
#[derive(Clone, Debug)]
pub(crate) struct ScoreFile {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl ScoreFile {
    /// The progress file in `folder`. Neither has to exist.
    pub(crate) fn in_folder(storage: Arc<dyn Storage>, folder: PathBuf) -> Self {
        Self { storage, path: folder.join("progress.json") }
    }

    /// Reads the scores, and writes nothing.
    pub(crate) fn load(&self) -> Result<Scores, ScoreFileError> {
        self.read().map_err(|cause| self.error(cause))
    }

    /// Adds `new` to what the file holds by now, and returns it all. It waits for other writers.
    pub(crate) fn add(&self, new: &Scores) -> Result<Scores, ScoreFileError> {
        self.update(new).map_err(|cause| self.error(cause))
    }

    fn update(&self, new: &Scores) -> Result<Scores, Cause> {
        if let Some(folder) = self.path.parent() {
            self.storage.create_folder(folder)?;
        }
        // The file itself is replaced by each write, and a lock on it would go with it.
        let _lock = self.storage.lock(&self.path.with_extension("lock"))?;
        let stored = self.read()?;
        let mut scores = stored.clone();
        scores.merge(new);
        if scores != stored {
            self.storage.write(&self.path, &encode(&scores)?)?;
        }
        Ok(scores)
    }

    fn read(&self) -> Result<Scores, Cause> {
        match self.storage.kind(&self.path) {
            Ok(PathKind::File(_)) => {
                let mut bytes = Vec::new();
                self.storage.open(&self.path)?.read_to_end(&mut bytes)?;
                decode(&bytes)
            }
            Ok(_) => Err(Cause::NoPlainFile),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Scores::default()),
            Err(error) => Err(error.into()),
        }
    }

    fn error(&self, cause: Cause) -> ScoreFileError {
        ScoreFileError { path: self.path.clone(), cause }
    }
}

fn encode(scores: &Scores) -> io::Result<Vec<u8>> {
    let rows = scores.results.iter();
    let rows =
        rows.map(|(&(maze, penalty), &Score { cost, star })| Row { maze, penalty, cost, star });
    let contents =
        Contents { version: VERSION, results: rows.collect(), lessons: scores.lessons.clone() };
    let text = serde_json::to_string_pretty(&contents)?;
    Ok((text + "\n").into_bytes())
}

fn decode(bytes: &[u8]) -> Result<Scores, Cause> {
    let damaged = |error: serde_json::Error| Cause::Damaged(error.to_string());
    let text = format::decode_text(bytes);
    match serde_json::from_str::<Header>(&text).map_err(damaged)?.version {
        1..=VERSION => {}
        0 => return Err(Cause::Damaged("there is no version 0".to_owned())),
        newer => return Err(Cause::Newer(newer)),
    }
    let Contents { results, lessons, .. } = serde_json::from_str(&text).map_err(damaged)?;
    let mut scores = Scores { lessons, ..Scores::default() };
    for row in results {
        scores.improve((row.maze, row.penalty), Score { cost: row.cost, star: row.star });
    }
    Ok(scores)
}
