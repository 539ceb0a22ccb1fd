//! What a race shows.

use super::{Race, length, milestones, racers, states_of};
use crate::maze::{Cell, Fold, Kind, Side, Tiling};
use crate::playback::{Scene, Trail, Walk};
use crate::tui::keys::Action::{
    self, Close, Left, PenaltyDown, PlayPause, PreviousRange, Slower, Up, Versus, WeightDown,
};
use crate::tui::layout::{Needs, Slot};
use crate::tui::modes::{
    CommonHints, Framing, KeyHints, ModeOutput, ModeView, PaperPane, SliderBar, TimelineBar,
    TimelinePlace,
};
use crate::tui::notice::Notice;
use crate::tui::paint::Stage;
use crate::tui::puzzle::{Puzzle, SearchJob, Searcher};
use crate::words::{count_grouped, grouped};

impl ModeOutput for Race {
    fn framing(&self, puzzle: &Puzzle) -> Framing {
        Framing {
            needs: Needs { is_race: true, timeline: true, ..Needs::of(Tiling::of(puzzle.maze())) },
            subject: self.subject(puzzle),
            arrows_move_subject: false,
            table_fold: Fold::Flat,
            animated_fold: Some(Fold::Flat),
        }
    }

    fn view<'a>(&'a self, puzzle: &'a Puzzle, common: &CommonHints) -> ModeView<'a> {
        ModeView {
            stage: self.stage_of(racers(puzzle)[0], puzzle),
            headline: Some(racers(puzzle).map(|racer| racer.searcher.title()).join(" against ")),
            panels: Vec::new(),
            caption: self.caption(puzzle),
            prompt: None,
            timeline: self.timeline(puzzle),
            slider: SliderBar::of(&puzzle.solver).with_cost_if(self.is_cost_due(puzzle)),
            hints: self.key_hints(common).only_if(WeightDown, puzzle.solver.weighted().is_some()),
        }
    }

    fn adjust_pane<'a>(&'a self, paper: &mut PaperPane<'a>, puzzle: &'a Puzzle) {
        let racer = racers(puzzle)[paper.pane.racer];
        if paper.pane.racer > 0 {
            paper.stage = self.stage_of(racer, puzzle);
        }
        paper.is_highlighted = self.is_done(racer, puzzle);
        let name = racer.searcher.title();
        if paper.pane.slot == Slot::Side(Side::Back) {
            paper.titles = vec![
                format!("{name} · Back, turned over"),
                format!("{name} · Back"),
                "Back".to_owned(),
            ];
            return;
        }
        let taken = self.taken(puzzle).min(states_of(racer).unwrap_or(0));
        let outcome = match (paper.is_highlighted, cost_of(racer, puzzle)) {
            (true, Some(cost)) => format!(" · cost {cost}"),
            (true, None) if !matches!(racer.searcher, Searcher::Log(..)) => {
                " · no route".to_owned()
            }
            _ => String::new(),
        };
        let (states, number) = (count_grouped(taken, "state"), grouped(taken));
        paper.titles = vec![
            format!("{name} · {states}{outcome}"),
            format!("{name} · {number}{outcome}"),
            format!("{name} {number}"),
        ];
        if puzzle.maze().kind() == Kind::Sheet {
            paper.titles.insert(0, format!("{name} · Front · {states}{outcome}"));
        }
    }
}

impl Race {
    fn caption(&self, puzzle: &Puzzle) -> Notice {
        let ([first, second], taken) = (racers(puzzle), self.taken(puzzle));
        let Some(length) = length(puzzle) else { return Notice::plain("Searching…") };
        let problem = second.search().and_then(|search| search.problem.as_ref());
        match (problem, &second.searcher) {
            (Some(problem), _) if taken > problem.taken || taken == length => {
                return Notice::warning(format!(
                    "Line {}: {}.",
                    problem.line,
                    problem.message.trim_end_matches('.')
                ));
            }
            (_, Searcher::Log(..)) if taken == length => {
                return Notice::good(format!(
                    "Your log is right in every line. {}",
                    summary(puzzle)
                ));
            }
            (_, Searcher::Log(..)) => {
                return Notice::plain(
                    "Your log is right so far. States of equal cost may come in any order.",
                );
            }
            _ if taken == length => return Notice::good(summary(puzzle)),
            _ => {}
        }
        let (done, going): (Vec<_>, Vec<_>) =
            [first, second].into_iter().partition(|racer| self.is_done(racer, puzzle));
        let strategy = |racer: &&SearchJob| {
            let rule = racer.trace().map_or("", |trace| trace.words().rule);
            rule.replacen("It", &racer.searcher.title(), 1)
        };
        let lead = done.iter().map(|racer| {
            format!(
                "{} is done after {}.",
                racer.searcher.title(),
                count_grouped(states_of(racer).unwrap_or(0), "state")
            )
        });
        Notice::plain(lead.chain(going.iter().map(strategy)).collect::<Vec<_>>().join(" "))
    }

    fn key_hints(&self, common: &CommonHints) -> KeyHints {
        common
            .among(
                &[Left, PlayPause, Action::Algorithm, Versus, WeightDown, Close],
                &[PenaltyDown, Up, PreviousRange, Slower],
            )
            .worded(PlayPause, "pause", self.is_playing)
    }

    /// A log's latest state, or else how far the left racer has come along its route.
    fn subject(&self, puzzle: &Puzzle) -> Cell {
        let ([first, second], taken) = (racers(puzzle), self.taken(puzzle));
        let logged = second.trace().filter(|_| matches!(second.searcher, Searcher::Log(..)));
        let latest = logged.map(|trace| trace.state(taken.min(trace.len()) - 1));
        let state = latest.or_else(|| puzzle.timeline_of(first).lead(taken).map(Walk::state));
        puzzle.maze().cell_under(state.unwrap_or(puzzle.maze().start_state()))
    }

    fn timeline<'a>(&'a self, puzzle: &'a Puzzle) -> Option<TimelineBar<'a>> {
        let [first, second, problem] = milestones(puzzle);
        let finish = first.min(second).filter(|_| first != second);
        Some(TimelineBar {
            place: TimelinePlace::Race {
                taken: self.taken(puzzle),
                length: length(puzzle),
                finish,
                problem,
            },
            is_playing: self.is_playing,
            speed: puzzle.speed,
        })
    }

    fn is_done(&self, racer: &SearchJob, puzzle: &Puzzle) -> bool {
        length(puzzle).and(states_of(racer)).is_some_and(|states| self.taken(puzzle) >= states)
    }

    /// Whether a racer has found the cost, or the user has asked by moving the slider.
    fn is_cost_due(&self, puzzle: &Puzzle) -> bool {
        puzzle.solver.has_moved()
            || racers(puzzle).into_iter().any(|racer| self.is_done(racer, puzzle))
    }

    fn stage_of<'a>(&self, racer: &'a SearchJob, puzzle: &'a Puzzle) -> Stage<'a> {
        let mut scene = Scene::bare(puzzle.maze());
        if let Some(trace) = racer.trace() {
            let taken = self.taken(puzzle).min(trace.len());
            scene.search = puzzle.timeline_of(racer).search_after(taken);
            let problem = racer.search().and_then(|search| search.problem.as_ref());
            scene.mistake = problem.filter(|it| it.taken < taken).map(|it| trace.state(it.taken));
        }
        puzzle.stage(scene)
    }
}

fn cost_of(racer: &SearchJob, puzzle: &Puzzle) -> Option<u64> {
    puzzle.solver.route_of(racer).map(Trail::route).map(|route| route.cost(puzzle.knocking()))
}

/// "A* took 212 states, Dijkstra 1,480; both cost 71."
fn summary(puzzle: &Puzzle) -> String {
    let mut racers = racers(puzzle);
    racers.sort_by_key(|racer| states_of(racer));
    let [(quick, few), (slow, many)] =
        racers.map(|racer| (racer.searcher.title(), states_of(racer).unwrap_or(0)));
    let best = puzzle.solver.trail().map(|best| best.route().cost(puzzle.knocking()));
    let remark = |cost: u64| match best {
        Some(best) if best < cost => format!(", but the best is {best}"),
        _ => String::new(),
    };
    let costs = match racers.map(|racer| cost_of(racer, puzzle)) {
        [Some(a), Some(b)] if a == b => format!("both cost {a}{}", remark(a)),
        [Some(a), Some(b)] => {
            let dearer = if a > b { &quick } else { &slow };
            format!("they cost {a} and {b}, so {dearer} missed the best route{}", remark(a.min(b)))
        }
        [None, None] => "neither finds a route".to_owned(),
        [a, b] => format!(
            "only {} has a route, at cost {}",
            if a.is_some() { &quick } else { &slow },
            a.or(b).unwrap_or(0)
        ),
    };
    format!("{quick} took {}, {slow} {}; {costs}.", count_grouped(few, "state"), grouped(many))
}
