//! What Watch mode shows.

use super::{GivenRoute, Inspector, Watch, caption};
use crate::export::{self, RouteChoice};
use crate::maze::{Cell, Fold, Kind, Side, Tiling};
use crate::playback::{Ghost, Loop, Parents, Scene, Search, Trail, Turn, Walk, narration};
use crate::search;
use crate::tui::keys::Action::*;
use crate::tui::layout::{Needs, PanelRoom, Slot};
use crate::tui::modes::{
    CommonHints, Framing, KeyHints, ModeOutput, ModeView, PaperPane, SliderBar, TimelineBar,
    TimelinePlace,
};
use crate::tui::paint::Stage;
use crate::tui::panels::{
    FoldsPanel, LoopPanel, MovesPanel, Panel, Panels, ParentsPanel, QueuePanel, TextPanel,
    with_penalty,
};
use crate::tui::puzzle::{Puzzle, Solution};
use crate::words::cost_sum;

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
        let stage = self.stage(puzzle);
        let search = stage.scene.search.as_ref();
        ModeView {
            headline: self.headline(puzzle),
            panels: self.panels(search, puzzle, common),
            caption: caption::caption(self, search, puzzle),
            prompt: None,
            timeline: Some(self.timeline(puzzle)),
            slider: self.slider(puzzle),
            hints: self.key_hints(puzzle, common),
            stage,
        }
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        let scene = &mut paper.stage.scene;
        let has_folds = self.is_searching(puzzle) && puzzle.maze().fold_count() > 1;
        match paper.pane.slot {
            Slot::Side(Side::Front) if scene.keeps_folds_apart => {
                paper.titles.insert(0, "Front, lying flat".to_owned())
            }
            Slot::Side(side) if has_folds && !scene.keeps_folds_apart => {
                paper
                    .titles
                    .insert(0, format!("{}, in any fold", narration::capitalised(side.name())));
            }
            Slot::Side(_) | Slot::Table => {}
            Slot::Folded(fold) => match self.reveal_of(fold) {
                Some(share) => {
                    paper.turn = Turn::between(Fold::Flat, fold, share).filter(|_| share < 1.0)
                }
                None => paper.is_hidden = true,
            },
            Slot::Gallery(fold) => {
                let index = fold.index(puzzle.maze().cols());
                let is_reached = self
                    .known(puzzle)
                    .is_some_and(|(trace, taken)| trace.has_reached_fold(index, taken))
                    || scene
                        .search
                        .iter()
                        .flat_map(|it| &it.queue.waiting)
                        .any(|node| node.state.fold == fold);
                scene.keeps_folds_apart = true;
                (paper.is_highlighted, paper.is_faded) = (fold == scene.fold, !is_reached);
                let name =
                    if paper.is_highlighted { format!("▶ {fold}") } else { fold.to_string() };
                paper.titles =
                    (!is_reached).then(|| format!("{name} · unreached")).into_iter().collect();
                paper.titles.push(name);
            }
        }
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
    fn stage<'a>(&'a self, puzzle: &'a Puzzle) -> Stage<'a> {
        let mut scene = self.played(puzzle).scene(self.moment(puzzle));
        if let Some(search) = &mut scene.search {
            search.shows_arrows = self.shows_arrows;
            search.parents =
                search.parents.map(|all| Parents::followed(all.trail, self.reveal.parents()));
        }
        (scene.fold, scene.walk) = (self.table_fold(puzzle), self.revealed(puzzle));
        // The search goes on in every fold, and the sides are where all of it shows.
        scene.dims_hidden =
            scene.fold != Fold::Flat && (scene.search.is_none() || self.chosen.is_some());
        scene.ghost = self.ghost(&scene, puzzle);
        // Two routes are enough to compare, without the shade of a fold over them.
        scene.dims_hidden &= scene.ghost.is_none();
        scene.mistake = self.mistake().zip(scene.walk).map(|(stop, walk)| walk.trail.state(stop));
        if let Some(trail) = self.inspector.as_ref().and_then(Inspector::trail) {
            let route = scene.walk.replace(Walk::finished(trail));
            scene.ghost = route.map(|walk| Ghost { trail: walk.trail, name: "route to E" });
        }
        let stage = puzzle.stage(scene);
        let cursor =
            self.inspector.as_ref().map(|inspector| stage.tiling().side_tile_of(inspector.cell));
        Stage { cursor, ..stage }
    }

    /// Beside somebody's route or a dearer one, a best route. Otherwise the one from before the
    /// slider was moved.
    fn ghost<'a>(&self, scene: &Scene<'a>, puzzle: &'a Puzzle) -> Option<Ghost<'a>> {
        let (shown, _) = scene.knocking_route()?;
        let cost = |trail: &Trail| trail.route().cost(puzzle.knocking());
        let is_given = self.has_given_route() && scene.walk.is_some();
        match puzzle.solver.trail().filter(|best| is_given || cost(best) < cost(shown)) {
            Some(trail) => Some(Ghost { trail, name: "best route" }),
            None if puzzle.solver.algorithm() != search::Algorithm::default() => None,
            None => puzzle.solver.ghost().map(|trail| Ghost { trail, name: "old route" }),
        }
    }

    fn panels<'a>(
        &'a self,
        search: Option<&Search<'a>>,
        puzzle: &'a Puzzle,
        common: &CommonHints,
    ) -> Panels<'a> {
        let (maze, knocking) = (puzzle.maze(), puzzle.knocking());
        let moves = |title, walk| -> Box<dyn Panel> {
            Box::new(MovesPanel { title, maze, knocking, walk })
        };
        let to_cursor = self.inspector.as_ref().and_then(Inspector::trail);
        let to_cursor = to_cursor.map(|trail| moves("Route to the cursor", Walk::finished(trail)));
        if !self.is_searching(puzzle) {
            let title = if self.has_given_route() { "Given route" } else { "Route" };
            let own = to_cursor.or_else(|| Some(moves(title, self.walk(puzzle)?)));
            return with_penalty(
                own.unwrap_or_else(|| Box::new(TextPanel::note(title, ""))),
                &puzzle.solver,
            );
        }
        let Some(search) = search else {
            let method = Loop::of(&puzzle.solver.algorithm().strategy(), puzzle.maze(), knocking);
            return vec![Box::new(LoopPanel(method)), Box::new(TextPanel::note("Queue", ""))];
        };
        let mut panels: Panels<'a> = vec![Box::new(LoopPanel(Loop::at(search)))];
        panels.push(
            match search
                .parents
                .filter(|it| common.keeps_folds_apart && it.trail.route().folds() > 0)
            {
                Some(parents) => Box::new(ParentsPanel(parents)),
                None => Box::new(QueuePanel(search.clone())),
            },
        );
        if maze.fold_count() > 1 && !common.keeps_folds_apart {
            panels.push(Box::new(FoldsPanel {
                search: search.clone(),
                table: self.table_fold(puzzle),
            }));
        }
        panels.extend(to_cursor);
        panels
    }

    fn key_hints(&self, puzzle: &Puzzle, common: &CommonHints) -> KeyHints {
        let (is_sheet, is_searching) =
            (puzzle.maze().kind() == Kind::Sheet, self.is_searching(puzzle));
        let hints = if self.is_inspecting() {
            KeyHints::of(&[Left, Switch, Close, StateBack, PlayPause, PenaltyDown])
        } else if self.shows_gallery {
            common.among(&[Left, Up, PlayPause, Close], &[PenaltyDown, StateBack])
        } else {
            let first = if is_searching { StateBack } else { Up };
            let second = if is_searching { Up } else { PreviousRange };
            let later = [second, Switch, Gallery, Inspect, Slower, PaperOnly, Open];
            // In a zoomed view, the keys that pan need the room more.
            let has_jumps = common.is_whole && (is_sheet || !is_searching);
            common
                .among(
                    &[Left, WeightDown, Numbers, first, Close, PlayPause, PenaltyDown, Algorithm],
                    &later,
                )
                .only_if(WeightDown, puzzle.solver.weighted().is_some())
                .only_if(Numbers, puzzle.solver.weighted().is_some() && is_searching)
                .only_if(Algorithm, puzzle.solver.algorithm() != search::Algorithm::default())
                .only_if(Gallery, is_sheet)
                .only_if(Up, has_jumps)
                .worded(Up, "next knock", !is_sheet)
                .only_if(Close, self.chosen.is_some())
                .worded(Close, "follow", true)
        };
        hints.worded(PlayPause, "pause", self.stepper.is_playing())
    }

    fn needs(&self, puzzle: &Puzzle) -> Needs {
        let is_searching = self.is_searching(puzzle);
        // On the route, a sheet needs its room for the Table. Any other maze stays where it was.
        let is_demanded = is_searching || puzzle.maze().kind() != Kind::Sheet;
        let reached = self.reached.as_ref().filter(|_| is_searching && self.chosen.is_none());
        Needs {
            gallery: self.shows_gallery.then(|| self.table_fold(puzzle)),
            reached_folds: reached.map(|reached| reached.folds.clone()),
            panels: if is_demanded { PanelRoom::Demanded } else { PanelRoom::Leftover },
            timeline: true,
            ..Needs::of(Tiling::of(puzzle.maze()))
        }
    }

    fn slider<'a>(&'a self, puzzle: &'a Puzzle) -> SliderBar<'a> {
        let route = self.played(puzzle).trail.map(Trail::route);
        SliderBar { route, ..SliderBar::of(&puzzle.solver) }
            .with_cost_if(self.is_solution_due(puzzle))
    }

    /// The cell that a zoomed view follows.
    pub(super) fn subject(&self, puzzle: &Puzzle) -> Cell {
        if let Some(inspector) = self.inspector.as_ref().filter(|_| self.is_inspecting()) {
            return inspector.cell;
        }
        let state = self.played(puzzle).followed(self.moment(puzzle));
        puzzle.maze().cell_under(state.unwrap_or(puzzle.maze().start_state()))
    }

    fn timeline<'a>(&'a self, puzzle: &'a Puzzle) -> TimelineBar<'a> {
        TimelineBar {
            place: TimelinePlace::Phases {
                timeline: self.played(puzzle),
                moment: self.moment(puzzle),
                mistake: self.mistake(),
            },
            is_playing: self.stepper.is_playing(),
            speed: puzzle.speed,
        }
    }

    fn headline(&self, puzzle: &Puzzle) -> Option<String> {
        let algorithm = puzzle.solver.algorithm();
        match puzzle.solver.solution() {
            _ if algorithm != search::Algorithm::default() => Some(algorithm.label()),
            _ if !self.is_solution_due(puzzle) => None,
            Solution::Pending => None,
            Solution::NoRoute => Some("no route".to_owned()),
            Solution::Found(trail) if trail.route().walls() > 0 || puzzle.maze().has_terrain() => {
                Some(cost_sum(trail.route(), puzzle.knocking()))
            }
            Solution::Found(trail) => {
                Some(format!("best: {}", narration::tally(trail.route(), puzzle.maze())))
            }
        }
    }
}
