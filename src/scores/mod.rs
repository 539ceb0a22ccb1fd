//! Progress: the best result for each maze and penalty, the finished lessons, and their file.

mod file;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;

use serde::{Deserialize, Serialize};

pub(crate) use file::{ScoreFile, ScoreFileError};

use crate::course::Lesson;
use crate::maze::{Kind, Knocking, Maze};

/// Tells mazes apart by their walls and ends, whatever their name, format or comments.
///
/// Stored progress depends on it, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct MazeId(u64);

impl MazeId {
    pub(crate) fn of(maze: &Maze) -> Self {
        let kind = match maze.kind() {
            Kind::Sheet => 0,
            Kind::Grid => 1,
            Kind::Walls => 2,
        };
        let (start, ends) = (maze.start(), maze.ends());
        let numbers = [kind, maze.rows(), maze.cols(), start.row, start.col, ends.len()];
        let ends = ends.iter().flat_map(|end| [end.side as usize, end.pos.row, end.pos.col]);
        let mut hasher = fnv::FnvHasher::default();
        for number in numbers.into_iter().chain(ends) {
            hasher.write(&(number as u64).to_le_bytes());
        }
        for &side in maze.kind().sides() {
            (0..maze.rows()).for_each(|row| hasher.write(maze.entrances(side, row)));
        }
        // A maze without terrain has no costs to add.
        maze.all_costs().iter().for_each(|cost| hasher.write(&cost.to_le_bytes()));
        Self(hasher.finish())
    }
}

impl From<MazeId> for String {
    fn from(id: MazeId) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for MazeId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let id = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == 16);
        id.map(Self).ok_or("a maze is named by 16 hexadecimal digits")
    }
}

/// How well a maze has been solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) cost: u64,
    /// A best route, found with no hint.
    pub(crate) star: bool,
}

impl Score {
    pub(crate) const fn mark(self) -> char {
        if self.star { '★' } else { '✓' }
    }
}

/// The best score for each maze and penalty, and the names of the finished lessons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    results: BTreeMap<(MazeId, Option<u32>), Score>,
    lessons: BTreeSet<String>,
}

impl Scores {
    pub(crate) fn get(&self, maze: MazeId, knocking: Knocking) -> Option<Score> {
        self.results.get(&(maze, penalty(knocking))).copied()
    }

    /// A maze's scores with their penalties, from off upwards.
    pub(crate) fn of(&self, maze: MazeId) -> impl Iterator<Item = (Option<u32>, Score)> {
        let scores = self.results.range((maze, None)..=(maze, Some(u32::MAX)));
        scores.map(|(&(_, penalty), &score)| (penalty, score))
    }

    /// Takes in a score. No cost rises by it, and no star is lost.
    pub(crate) fn add(&mut self, maze: MazeId, knocking: Knocking, score: Score) {
        self.improve((maze, penalty(knocking)), score);
    }

    pub(crate) fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.name)
    }

    pub(crate) fn finish(&mut self, lesson: &Lesson) {
        self.lessons.insert(lesson.name.clone());
    }

    /// Takes in all of `other`'s scores.
    pub(crate) fn merge(&mut self, other: &Self) {
        other.results.iter().for_each(|(&key, &score)| self.improve(key, score));
        self.lessons.extend(other.lessons.iter().cloned());
    }

    fn improve(&mut self, key: (MazeId, Option<u32>), score: Score) {
        let best = self.results.entry(key).or_insert(score);
        *best = Score { cost: best.cost.min(score.cost), star: best.star || score.star };
    }
}

fn penalty(knocking: Knocking) -> Option<u32> {
    knocking.penalty().map(|penalty| penalty.get())
}
