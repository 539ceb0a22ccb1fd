//! What a page's search comes to.

use crate::playback::Trail;
use crate::quiz::Setting;
use crate::search::{self, Trace};

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) setting: Setting,
    pub(crate) trace: Trace,
    /// The route that the search finds.
    pub(crate) found: Option<Trail>,
    pub(crate) best: Option<Trail>,
}

impl Outcome {
    /// A lesson's maze is small, so this takes no time that one could notice.
    pub(crate) fn of(setting: Setting) -> Self {
        let Setting { maze, knocking, algorithm } = &setting;
        let trace = Trace::of_small(algorithm.strategy(), maze, *knocking);
        let found = trace.route().map(|route| Trail::new(maze, route));
        let best = search::solve(maze, *knocking).map(|route| Trail::new(maze, route));
        Self { setting, trace, found, best }
    }

    /// What the found route costs, and what a best one does.
    pub(crate) fn costs(&self) -> Option<(u64, u64)> {
        let cost =
            |trail: &Option<Trail>| Some(trail.as_ref()?.route().cost(self.setting.knocking));
        cost(&self.found).zip(cost(&self.best))
    }

    /// What the search is called, such as "BFS" or "A* ×3".
    pub(crate) fn name(&self) -> String {
        match self.setting.algorithm.weight() {
            Some(_) => self.setting.algorithm.label(),
            None => self.trace.words().title.to_owned(),
        }
    }
}
