//! The player's scores, kept in step with their file by tasks.

use crate::course::Lesson;
use crate::progress::Progress;
use crate::scores::{MazeId, Score, ScoreFile, ScoreFileError, Scores};
use crate::search::best_route;
use crate::tui::modes::Win;
use crate::tui::work::{Lane, Task, Workers};

/// Scores that are known by now, and what went wrong with the file.
type Outcome = (Scores, Option<ScoreFileError>);

#[derive(Debug)]
pub(super) struct Scoreboard {
    file: ScoreFile,
    /// All known scores. One that could not be written to the file is kept here until the program ends.
    scores: Scores,
    reading: Option<Task<Outcome>>,
    writing: Vec<Option<Task<Outcome>>>,
    /// The latest trouble with the file, and whether the user has been told.
    problem: Option<(String, bool)>,
}

impl Scoreboard {
    /// Does not touch the file yet.
    pub(super) fn new(file: ScoreFile) -> Self {
        Self { file, scores: Scores::default(), reading: None, writing: Vec::new(), problem: None }
    }

    pub(super) fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Reads the file again, since another running copy may have added to it.
    pub(super) fn refresh(&mut self, workers: &Workers) {
        let file = self.file.clone();
        let read = move |_: &_| Some(outcome(file.load(), Scores::default()));
        self.reading = Some(workers.spawn(Lane::Own, read));
    }

    pub(super) fn record(&mut self, win: Win, workers: &Workers) {
        let (file, mut scores) = (self.file.clone(), self.scores.clone());
        self.writing.push(Some(workers.spawn(Lane::Own, move |progress| {
            scores.add(MazeId::of(&win.maze), win.knocking, score(&win, progress)?);
            Some(outcome(file.add(&scores), scores))
        })));
    }

    pub(super) fn record_lesson(&mut self, lesson: &Lesson, workers: &Workers) {
        self.scores.finish(lesson);
        let (file, scores) = (self.file.clone(), self.scores.clone());
        self.writing.push(Some(
            workers.spawn(Lane::Own, move |_| Some(outcome(file.add(&scores), scores))),
        ));
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub(super) fn is_writing(&self) -> bool {
        !self.writing.is_empty()
    }

    /// Takes in finished work, and says whether there was any.
    pub(super) fn settle(&mut self) -> bool {
        let tasks = self.writing.iter_mut().chain([&mut self.reading]);
        let outcomes: Vec<_> = tasks.filter_map(Task::finish).collect();
        self.writing.retain(Option::is_some);
        let has_news = !outcomes.is_empty();
        outcomes.into_iter().for_each(|outcome| self.accept(outcome));
        has_news
    }

    /// Trouble with the file that the user has not been told of.
    pub(super) fn take_problem(&mut self) -> Option<String> {
        let (problem, is_told) = self.problem.as_mut()?;
        (!std::mem::replace(is_told, true)).then(|| problem.clone())
    }

    fn accept(&mut self, (scores, error): Outcome) {
        self.scores.merge(&scores);
        if let Some(problem) = error.map(|error| error.to_string())
            && self.problem.as_ref().is_none_or(|(known, _)| *known != problem)
        {
            self.problem = Some((problem, false));
        }
    }
}

fn score(win: &Win, progress: &Progress) -> Option<Score> {
    let best = best_route(&win.maze, win.knocking, progress).ok()??.cost(win.knocking);
    Some(Score { cost: win.cost, star: win.is_unaided && win.cost == best })
}

fn outcome(from_file: Result<Scores, ScoreFileError>, otherwise: Scores) -> Outcome {
    from_file.map_or_else(|error| (otherwise, Some(error)), |scores| (scores, None))
}
