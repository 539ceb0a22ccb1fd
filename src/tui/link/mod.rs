//! Links: the part after the `#` of a web page's address, such as `v=1&maze=example3&penalty=15`.
//!
//! People keep links, so this is a stored format. A change of meaning needs a new version.

mod packed;
mod parse;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use form_urlencoded::Serializer;

use super::modes::ModeKind;
use crate::course::Lesson;
use crate::format::{self, Unwritable};
use crate::input::Bundled;
use crate::maze::{Knocking, Maze};
use crate::playback::Moment;
use crate::search::Algorithm;

const VERSION: u64 = 1;
/// The words that choose another tab than Watch.
const TABS: [(&str, ModeKind); 3] =
    [("play", ModeKind::Play), ("edit", ModeKind::Edit), ("quiz", ModeKind::Learn)];
const NAMED_MOMENTS: [(&str, Moment); 3] =
    [("start", Moment::START), ("found", Moment::END_OF_SEARCH), ("end", Moment::END)];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Link {
    Maze(LinkedMaze, Setup),
    Lesson(Arc<Lesson>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkedMaze {
    Bundled(&'static Bundled),
    /// The link holds all of it. The name is safe to show, and to give to a file.
    Own {
        name: String,
        maze: Arc<Maze>,
    },
}

/// How the maze of a link opens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Setup {
    pub(crate) mode: ModeKind,
    /// With none, the kind of maze decides.
    pub(crate) knocking: Option<Knocking>,
    pub(crate) algorithm: Algorithm,
    pub(crate) rival: Option<Algorithm>,
    /// Where the timeline is paused. With none, it plays.
    pub(crate) moment: Option<Moment>,
}

impl Link {
    /// The text of the link. A packed file comes last, so that its checksum gives away any cut.
    pub(crate) fn to_text(&self) -> Result<String, Unwritable> {
        let mut text = Serializer::new(format!("v={VERSION}"));
        match self {
            Self::Lesson(lesson) if lesson.number.is_some() => {
                text.append_pair("lesson", &lesson.name);
            }
            Self::Lesson(lesson) => {
                text.append_pair("lesson-data", &packed::pack(&lesson.source));
            }
            Self::Maze(LinkedMaze::Bundled(maze), setup) => {
                setup.append_to(text.append_pair("maze", maze.name));
            }
            Self::Maze(LinkedMaze::Own { name, maze }, setup) => {
                setup.append_to(text.append_pair("name", name));
                text.append_pair("data", &packed::pack(&format::write_as_grid(maze)?));
            }
        }
        Ok(text.finish())
    }
}

impl Setup {
    fn append_to(self, text: &mut Serializer<'_, String>) {
        if let Some(knocking) = self.knocking {
            text.append_pair("penalty", &knocking.to_string());
        }
        if self.algorithm != Algorithm::default() {
            text.append_pair("algorithm", &self.algorithm.to_string());
        }
        if let Some(rival) = self.rival {
            text.append_pair("versus", &rival.to_string());
        }
        if let Some(moment) = self.moment {
            text.append_pair("at", &name_of(moment));
        }
        if let Some((word, _)) = TABS.iter().find(|(_, mode)| *mode == self.mode) {
            text.append_key_only(word);
        }
    }
}

fn name_of(moment: Moment) -> String {
    match (NAMED_MOMENTS.iter().find(|(_, named)| *named == moment), moment) {
        (Some((name, _)), _) => (*name).to_owned(),
        (None, Moment::Search(step)) => format!("step-{step}"),
        (None, Moment::State(taken)) => format!("state-{taken}"),
        (None, Moment::Route(made)) => format!("move-{made}"),
    }
}
