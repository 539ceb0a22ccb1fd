//! What Watch mode shows.

use super::{Inspector, Watch, caption};
use crate::maze::{Cell, Fold, Kind, Tiling};
use crate::playback::{Snapshot, Trail, Walk, narration};
use crate::tui::keys::Action::*;
use crate::tui::layout::{List, Needs, Slot};
use crate::tui::modes::{CommonHints, KeyHints, ModeOutput, PaperPane, SliderBar, TimelineBar};
use crate::tui::notice::Notice;
use crate::tui::paint::Scene;
use crate::tui::panels::{ChartPanel, MovesPanel, Panel, Panels, QueuePanel, TextPanel};
use crate::tui::puzzle::{Puzzle, Solution};

impl ModeOutput for Watch {
    fn scene<'a>(&'a self, puzzle: &'a Puzzle) -> Scene<'a> {
        let played = match self.newest(puzzle) {
            Some((_, newest)) => puzzle.timeline().search_snapshot(newest),
            None => self.played(puzzle).snapshot(self.moment(puzzle)),
        };
        let (fold, walk, walker) =
            (self.table_fold(puzzle), self.revealed(puzzle), self.walker(puzzle));
        let mut scene = puzzle.scene(Snapshot { fold, walk, walker, ..played });
        scene.waiting = self.queue(puzzle).map_or(&[], |queue| &queue.waiting);
        scene.dims_hidden = fold != Fold::Flat;
        scene.ghost =
            if self.given.is_some() { puzzle.solver.trail() } else { puzzle.solver.ghost() };
        if let Some(inspector) = &self.inspector {
            scene.cursor = Some(scene.tiling().side_tile_of(inspector.cell));
            if let Some(trail) = inspector.trail() {
                scene.ghost =
                    scene.snapshot.walk.replace(Walk::finished(trail)).map(|walk| walk.trail);
            }
        }
        scene
    }

    fn caption(&self, puzzle: &Puzzle) -> Notice {
        caption::caption(self, puzzle)
    }

    fn panels<'a>(&'a self, puzzle: &'a Puzzle) -> Panels<'a> {
        let maze = puzzle.maze();
        let (title, walk) = match self.inspector.as_ref().and_then(Inspector::trail) {
            Some(trail) => ("Route to the cursor", Some(Walk::finished(trail))),
            None if self.has_given_route() => ("Given route", self.revealed(puzzle)),
            None => ("Route", self.revealed(puzzle)),
        };
        let is_over = self.stepper.is_at_end(self.played(puzzle));
        let list: Box<dyn Panel> = match (self.queue(puzzle), walk, puzzle.solver.solution()) {
            (Some(queue), ..) => Box::new(QueuePanel { maze, queue }),
            (_, Some(walk), _) => Box::new(MovesPanel { title, maze, walk }),
            (.., Solution::Pending) if is_over => Box::new(TextPanel::note(title, "")),
            (.., Solution::NoRoute) if is_over => {
                Box::new(TextPanel::note(title, "No route leads from S to E."))
            }
            _ => Box::new(TextPanel::rules(title, maze.kind())),
        };
        vec![list, Box::new(ChartPanel(&puzzle.solver))]
    }

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints {
        let is_sheet = puzzle.maze().kind() == Kind::Sheet;
        let hints = if self.is_inspecting() {
            KeyHints::of(&[Left, Switch, Close, StateBack, PlayPause, PenaltyDown])
        } else if self.shows_gallery {
            common.among(&[Left, Up, PlayPause, Close], &[PenaltyDown, StateBack])
        } else if self.queue(puzzle).is_some() {
            common.among(&[StateBack, Left, PenaltyDown, Close], &[PlayPause, Inspect])
        } else {
            let later = [Switch, Gallery, PreviousRange, Inspect, StateBack, Slower, Open];
            // In a zoomed view, the keys that pan need the room more.
            let has_jumps = common.is_whole && (is_sheet || self.walk(puzzle).is_some());
            common
                .among(&[Left, Up, PlayPause, PenaltyDown], &later)
                .only_if(Gallery, is_sheet)
                .only_if(Up, has_jumps)
                .worded(Up, "knock", !is_sheet)
        };
        hints.worded(PlayPause, "pause", self.stepper.is_playing())
    }

    fn needs(&self, puzzle: &Puzzle) -> Needs {
        let shows_queue = self.queue(puzzle).is_some();
        Needs {
            gallery: self.shows_gallery.then(|| self.table_fold(puzzle)),
            list: if shows_queue { List::Always } else { List::IfRoom },
            chart: true,
            timeline: true,
            many_words: shows_queue || self.is_inspecting(),
            ..Needs::of(Tiling::of(puzzle.maze()))
        }
    }

    fn slider<'a>(&'a self, puzzle: &'a Puzzle) -> SliderBar<'a> {
        SliderBar {
            route: self.played(puzzle).trail.map(Trail::route),
            ..SliderBar::of(&puzzle.solver)
        }
    }

    /// In the search, that is how far it has come along the route.
    fn subject(&self, puzzle: &Puzzle) -> Cell {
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

    fn table_fold(&self, puzzle: &Puzzle) -> Fold {
        self.chosen
            .or(self.steady.map(|steady| steady.fold))
            .unwrap_or_else(|| self.due_fold(puzzle))
    }

    fn timeline<'a>(&'a self, puzzle: &'a Puzzle) -> Option<TimelineBar<'a>> {
        Some(TimelineBar {
            timeline: self.played(puzzle),
            moment: self.moment(puzzle),
            marked: self.revealed(puzzle).map(|walk| walk.trail),
            is_playing: self.stepper.is_playing(),
            speed: self.stepper.speed,
        })
    }

    fn headline(&self, puzzle: &Puzzle) -> Option<String> {
        match puzzle.solver.solution() {
            Solution::Pending => None,
            Solution::NoRoute => Some("no route".to_owned()),
            Solution::Found(trail) => {
                Some(format!("best: {}", narration::tally(trail.route(), puzzle.maze())))
            }
        }
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        let Slot::Gallery(fold) = paper.pane.slot else { return };
        let index = fold.index(puzzle.maze().cols());
        paper.scene.keeps_folds_apart = true;
        paper.is_highlighted = fold == paper.scene.snapshot.fold;
        paper.is_faded =
            self.known(puzzle).is_none_or(|(trace, known)| trace.count_by_fold(known)[index] == 0);
        let name = if paper.is_highlighted { format!("▶ {fold}") } else { fold.to_string() };
        paper.titles = paper.is_faded.then(|| format!("{name} · unreached")).into_iter().collect();
        paper.titles.push(name);
    }
}
