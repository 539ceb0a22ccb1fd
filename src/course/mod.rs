//! Lessons: pages of text beside a maze, with questions and tasks whose answers are computed.

mod file;
mod outcome;
mod problem;
mod task;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub(crate) use outcome::Outcome;
pub(crate) use problem::Problem;
pub(crate) use task::{Goal, check_penalty, check_route};

use crate::quiz::{Setting, Topic};

macro_rules! course {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),*]
    };
}

/// The names and the files of the course, in order. Stored progress and links use the names.
const FILES: [(&str, &str); 8] = course![
    "queue",
    "parents",
    "states",
    "terrain",
    "dijkstra",
    "penalty",
    "astar",
    "overestimate"
];

/// The lessons that are built in.
pub(crate) static COURSE: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
    let read = |(number, (name, text)): (usize, (&str, &str))| {
        let lesson = Lesson::read(name, text.as_bytes()).ok()?;
        Some(Arc::new(Lesson { name: name.to_owned(), number: Some(number), ..lesson }))
    };
    (1..).zip(FILES).filter_map(read).collect()
});

#[derive(Debug, PartialEq)]
pub(crate) struct Lesson {
    /// What the progress file calls it. A teacher's own lesson goes by its title.
    pub(crate) name: String,
    /// Its place in the course, counted from 1, if it has one.
    pub(crate) number: Option<usize>,
    pub(crate) title: String,
    pub(crate) summary: String,
    /// There is at least one.
    pub(crate) pages: Vec<Page>,
    /// The text of its file, which a link carries.
    pub(crate) source: String,
}

impl Lesson {
    /// The lesson of the course that has this name or number.
    pub(crate) fn find(name: &str) -> Option<&'static Arc<Self>> {
        COURSE.iter().find(|lesson| lesson.name == name || lesson.number == name.parse().ok())
    }

    /// The next lesson of the course.
    pub(crate) fn next(&self) -> Option<&'static Arc<Self>> {
        COURSE.get(self.number?)
    }

    /// "3. More than a cell", or the title alone.
    pub(crate) fn heading(&self) -> String {
        match self.number {
            Some(number) => format!("{number}. {}", self.title),
            None => self.title.clone(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Page {
    pub(crate) text: String,
    pub(crate) setting: Setting,
    pub(crate) activity: Activity,
    /// What a learner who is stuck can ask for.
    pub(crate) hint: Option<String>,
}

/// What the learner does on a page.
#[derive(Debug, PartialEq)]
pub(crate) enum Activity {
    Look(Exhibit),
    /// Reads a program, which takes the place of the maze.
    ReadCode(String),
    /// Steps through the search, for at least this many states.
    Watch(usize),
    Solve(Problem, Exhibit),
    Quiz(Vec<Topic>),
    /// Walks a cheapest route.
    Walk,
    /// Finds the least penalty at which no wall falls.
    FindPenalty,
    /// Builds walls, or paints ground of this price, until the goal is met.
    Build(Goal, Option<u16>),
}

/// What lies on the maze while the learner reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Exhibit {
    #[default]
    Maze,
    /// The costs that the finished search has given.
    Costs,
    /// Those, with the parents and the route that they give.
    Search,
    /// The route that the search finds.
    Route,
    /// That route, and a best one if it is cheaper.
    Routes,
}
