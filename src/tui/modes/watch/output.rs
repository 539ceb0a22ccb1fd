//! What Watch mode shows.

use super::{GivenRoute, Inspector, Watch, caption};
use crate::export::{self, RouteChoice};
use crate::maze::{Cell, Fold, Kind, Knocking, Tiling};
use crate::playback::{Snapshot, Trail, Walk, narration};
use crate::search;
use crate::tui::keys::Action::*;
use crate::tui::layout::{Needs, PanelRoom, Slot};
use crate::tui::modes::{
    CommonHints, Framing, KeyHints, ModeOutput, ModeView, PaperPane, SliderBar, TimelineBar,
    TimelinePlace,
};
use crate::tui::paint::Scene;
use crate::tui::panels::{
    FoldsPanel, MovesPanel, Panel, Panels, QueuePanel, StepsPanel, TextPanel, with_penalty,
};
use crate::tui::puzzle::{Puzzle, Solution};

impl ModeOutput for Watch {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        let table_fold = self.table_fold(puzzle);
        Framing {
            needs: self.needs(puzzle),
            subject: self.subject(puzzle),
            arrows_move_subject: self.is_inspecting(),
            table_fold,
            animated_fold: Some(table_fold),
        }
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        ModeView {
            scene: self.scene(puzzle),
            headline: self.headline(puzzle),
            panels: self.panels(puzzle),
            caption: caption::caption(self, puzzle),
            timeline: self.timeline(puzzle),
            slider: self.slider(puzzle),
            hints: self.key_hints(puzzle, common),
        }
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        if matches!(paper.pane.slot, Slot::Side(_))
            && paper.scene.snapshot.heat.is_some()
            && puzzle.maze().fold_count() > 1
        {
            paper.titles.insert(0, format!("{} · all folds", paper.titles[0]));
        }
        let Slot::Gallery(fold) = paper.pane.slot else { return };
        let index = fold.index(puzzle.maze().cols());
        paper.scene.keeps_folds_apart = true;
        paper.is_highlighted = fold == paper.scene.snapshot.fold;
        paper.is_faded =
            self.known(puzzle).is_none_or(|(trace, known)| !trace.has_reached_fold(index, known));
        let name = if paper.is_highlighted { format!("▶ {fold}") } else { fold.to_string() };
        paper.titles = paper.is_faded.then(|| format!("{name} · unreached")).into_iter().collect();
        paper.titles.push(name);
    }

    fn export(&self, puzzle: &Puzzle) -> (export::Options, Option<export::Layout>) {
        let given = self.given.as_ref().and_then(GivenRoute::trail);
        let options = export::Options {
            algorithm: Some(puzzle.solver.algorithm())
                .filter(|&it| it != search::Algorithm::default()),
            route: given
                .map_or_else(Default::default, |trail| RouteChoice::Given(trail.route().clone())),
            ..export::Options::default()
        };
        (options, Some(export::Layout::Moment { moment: self.moment(puzzle), fold: self.chosen }))
    }
}

impl Watch {
    fn scene<'a>(&'a self, puzzle: &'a Puzzle) -> Scene<'a> {
        let played = match self.newest(puzzle) {
            Some((_, newest)) => puzzle.timeline().search_snapshot(newest),
            None => self.played(puzzle).snapshot(self.moment(puzzle)),
        };
        let (fold, walk, walker) =
            (self.table_fold(puzzle), self.revealed(puzzle), self.walker(puzzle));
        let cost = |trail: &Trail| trail.route().cost(puzzle.knocking());
        let mut scene = puzzle.scene(Snapshot { fold, walk, walker, ..played });
        scene.waiting = self.queue(puzzle).map_or(&[], |queue| &queue.waiting);
        // The search goes on in every fold, and the sides are where all of it shows.
        let is_searching = scene.snapshot.heat.is_some();
        scene.dims_hidden = fold != Fold::Flat && (!is_searching || self.chosen.is_some());
        scene.ghost = match (&self.given, puzzle.solver.algorithm()) {
            (Some(_), _) => puzzle.solver.trail(),
            (None, algorithm) if algorithm == search::Algorithm::default() => puzzle.solver.ghost(),
            // A route that is not a best one is shown beside one that is.
            (None, _) => puzzle
                .solver
                .trail()
                .filter(|best| walk.is_some_and(|own| cost(best) < cost(own.trail))),
        };
        scene.mistake = self.mistake().zip(walk).map(|(stop, walk)| walk.trail.state(stop));
        scene.shows_parents = self.shows_parents;
        if let Some(inspector) = &self.inspector {
            scene.cursor = Some(scene.tiling().side_tile_of(inspector.cell));
            if let Some(trail) = inspector.trail() {
                scene.ghost =
                    scene.snapshot.walk.replace(Walk::finished(trail)).map(|walk| walk.trail);
            }
        }
        scene
    }

    fn panels<'a>(&'a self, puzzle: &'a Puzzle) -> Panels<'a> {
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        let moves = |title, walk| Box::new(MovesPanel { title, maze, knocking, walk });
        let to_cursor = self.inspector.as_ref().and_then(Inspector::trail);
        let own: Box<dyn Panel> = match (to_cursor, self.walk(puzzle), self.newest(puzzle)) {
            (Some(trail), ..) => moves("Route to the cursor", Walk::finished(trail)),
            (_, Some(walk), _) => {
                moves(if self.has_given_route() { "Given route" } else { "Route" }, walk)
            }
            (.., Some((trace, newest))) if maze.fold_count() > 1 => {
                Box::new(FoldsPanel { maze, trace, newest, table: self.table_fold(puzzle) })
            }
            (.., Some((trace, newest))) => {
                Box::new(StepsPanel { trace, step: trace.step_of(newest.end - 1) })
            }
            (None, None, None) => Box::new(TextPanel::note("States", "Searching…")),
        };
        let mut panels = with_penalty(own, &puzzle.solver);
        if let Some((queue, trace)) = self.queue(puzzle).zip(puzzle.solver.trace()) {
            // The queue was asked for, and needs the rows of the least important panel.
            panels.truncate(2);
            panels.insert(0, Box::new(QueuePanel { maze, trace, queue }));
        }
        panels
    }

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints {
        let is_sheet = puzzle.maze().kind() == Kind::Sheet;
        let hints = if self.is_inspecting() {
            KeyHints::of(&[Left, Switch, Close, StateBack, PlayPause, PenaltyDown])
        } else if self.shows_gallery {
            common.among(&[Left, Up, PlayPause, Close], &[PenaltyDown, StateBack])
        } else if self.queue(puzzle).is_some() {
            common.among(
                &[StateBack, Left, PenaltyDown, Close],
                &[Parents, Algorithm, PlayPause, Inspect],
            )
        } else {
            let later =
                [Switch, Gallery, PreviousRange, Inspect, StateBack, Slower, PaperOnly, Open];
            // In a zoomed view, the keys that pan need the room more.
            let has_jumps = common.is_whole && (is_sheet || self.walk(puzzle).is_some());
            common
                .among(&[Left, Up, Close, PlayPause, PenaltyDown, Algorithm], &later)
                .only_if(Algorithm, puzzle.solver.algorithm() != search::Algorithm::default())
                .only_if(Gallery, is_sheet)
                .only_if(Up, has_jumps)
                .worded(Up, "knock", !is_sheet)
                .only_if(Close, self.chosen.is_some())
                .worded(Close, "follow", true)
        };
        hints.worded(PlayPause, "pause", self.stepper.is_playing())
    }

    fn needs(&self, puzzle: &Puzzle) -> Needs {
        Needs {
            gallery: self.shows_gallery.then(|| self.table_fold(puzzle)),
            panels: if self.queue(puzzle).is_some() {
                PanelRoom::Demanded
            } else {
                PanelRoom::Leftover
            },
            timeline: true,
            ..Needs::of(Tiling::of(puzzle.maze()))
        }
    }

    fn slider<'a>(&'a self, puzzle: &'a Puzzle) -> SliderBar<'a> {
        let bar = SliderBar::of(&puzzle.solver);
        // With knocking on, the cost is what the slider is moved for, so it never waits for the search.
        let is_due = puzzle.knocking() != Knocking::Off || self.is_solution_due(puzzle);
        SliderBar {
            route: self.played(puzzle).trail.map(Trail::route).filter(|_| is_due),
            has_no_route: bar.has_no_route && is_due,
            ..bar
        }
    }

    /// In the search, that is how far it has come along the route.
    pub(super) fn subject(&self, puzzle: &Puzzle) -> Cell {
        if let Some(inspector) = self.inspector.as_ref().filter(|_| self.is_inspecting()) {
            return inspector.cell;
        }
        let in_search = || {
            let (trace, newest) = self.newest(puzzle)?;
            let lead = puzzle.timeline().lead(newest.end);
            Some(lead.map_or_else(|| trace.state(newest.end - 1), Walk::state))
        };
        let state = self.walker(puzzle).or_else(in_search);
        puzzle.maze().cell_under(state.unwrap_or(puzzle.maze().start_state()))
    }

    pub(super) fn table_fold(&self, puzzle: &Puzzle) -> Fold {
        self.chosen
            .or(self.steady.map(|steady| steady.fold))
            .unwrap_or_else(|| self.due_fold(puzzle))
    }

    fn timeline<'a>(&'a self, puzzle: &'a Puzzle) -> Option<TimelineBar<'a>> {
        Some(TimelineBar {
            place: TimelinePlace::Phases {
                timeline: self.played(puzzle),
                moment: self.moment(puzzle),
                marked: self.revealed(puzzle).map(|walk| walk.trail),
                mistake: self.mistake(),
            },
            is_playing: self.stepper.is_playing(),
            speed: puzzle.speed,
        })
    }

    fn headline(&self, puzzle: &Puzzle) -> Option<String> {
        let algorithm = puzzle.solver.algorithm();
        match puzzle.solver.solution() {
            _ if algorithm != search::Algorithm::default() => Some(algorithm.title().to_owned()),
            _ if !self.is_solution_due(puzzle) => None,
            Solution::Pending => None,
            Solution::NoRoute => Some("no route".to_owned()),
            Solution::Found(trail) => {
                Some(format!("best: {}", narration::tally(trail.route(), puzzle.maze())))
            }
        }
    }
}
