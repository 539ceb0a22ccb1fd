//! The form that asks what the characters of a grid mean, with a live preview.

use super::form::{Field, Form};
use crate::format::{CharSet, ReadOptions};
use crate::input::{LoadError, UnknownLegend};
use crate::tui::puzzle::Document;
use crate::tui::work::{Lane, Task, Workers};
use crate::tui::workspace::Opening;
use crate::words::grouped;

/// More kinds of character than this are no grid, and would push the preview off the screen.
const MOST_LISTED: usize = 12;

/// A grid that waits for its legend.
#[derive(Debug)]
pub(crate) struct LegendQuestion {
    pub(super) unknown: UnknownLegend,
    /// What to tell if the user gives no answer.
    pub(super) error: LoadError,
    pub(super) opening: Opening,
    /// The options that the preview is for, or on its way for.
    previewed: Option<ReadOptions>,
    task: Option<Task<Result<Document, String>>>,
    pub(crate) preview: Option<Result<Document, String>>,
}

impl LegendQuestion {
    /// Gives `error` back if it asks for no legend.
    pub(super) fn ask(error: LoadError, opening: Opening) -> Result<(Form, Box<Self>), LoadError> {
        let Some(unknown) = error.unknown_legend().cloned() else { return Err(error) };
        let name = |c: char| if c == ' ' { "space".to_owned() } else { c.to_string() };
        let found = unknown
            .found
            .iter()
            .take(MOST_LISTED)
            .map(|&(c, times)| format!("{} ×{}", name(c), grouped(times)));
        let note = format!(
            "The grid holds {}. All that is not named above is floor.",
            found.collect::<Vec<_>>().join(", ")
        );
        let ReadOptions { wall_chars, start_char, end_char, .. } = unknown.options;
        let commonest = unknown.found.iter().map(|&(c, _)| c).find(|c| !" .".contains(*c));
        let walls: String =
            wall_chars.iter().chain(commonest.filter(|_| wall_chars.is_empty())).collect();
        let fields = vec![
            Field::text("Walls", walls),
            Field::text("Start", String::from_iter(start_char)),
            Field::text("End", String::from_iter(end_char)),
        ];
        let question = Self { unknown, error, opening, previewed: None, task: None, preview: None };
        Ok((Form::new("What do the characters mean?", note, fields), Box::new(question)))
    }

    /// The fields are not trimmed, since a space can be a wall.
    pub(super) fn options(&self, form: &Form) -> Result<ReadOptions, String> {
        let [walls, start, end] = [0, 1, 2].map(|field| form.fields[field].shown());
        if !(1..=CharSet::CAPACITY).contains(&walls.chars().count()) {
            return Err(format!("The walls are 1 to {} characters.", CharSet::CAPACITY));
        }
        let one = |text: &str| match text {
            "" => Ok(None),
            _ => text
                .parse()
                .map(Some)
                .map_err(|_| "The start and the end are one character each.".to_owned()),
        };
        let wall_chars = walls.chars().collect();
        Ok(ReadOptions {
            wall_chars,
            start_char: one(start)?,
            end_char: one(end)?,
            ..self.unknown.options
        })
    }

    /// Brings the preview up to the form.
    pub(super) fn settle(&mut self, form: &Form, workers: &Workers) {
        match self.options(form) {
            Err(why) => (self.previewed, self.task, self.preview) = (None, None, Some(Err(why))),
            Ok(options) if self.previewed.replace(options) != Some(options) => {
                let unknown = self.unknown.clone();
                self.task = Some(workers.spawn(Lane::Preview, move |progress| {
                    let loaded = unknown.load(options, progress).map_err(|error| error.summary());
                    Some(loaded.map(|loaded| Document::of(loaded, options)))
                }));
            }
            Ok(_) => self.preview = Task::finish(&mut self.task).or(self.preview.take()),
        }
    }

    /// Why the present options give no maze, once that is known.
    pub(super) fn refusal(&self) -> Option<&String> {
        self.preview.as_ref().filter(|_| self.task.is_none())?.as_ref().err()
    }
}
