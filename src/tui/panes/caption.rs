//! The line that says what is happening.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::Surface;
use super::narration::{self, capitalised};
use super::surface::{percent, wrap};
use crate::maze::{Kind, Knocking, Maze, Penalty};
use crate::search::{Playback, Verdict};
use crate::tui::desk::{
    Answer, Desk, Edit, Hint, Mode, Moment, Notice, Pen, Play, Probe, Solver, Tone, Watch,
};
use crate::tui::look::Role;
use crate::tui::paint::Walk;
use crate::words::{count, printable};

/// More folds or moves than this would not fit on a line anyway.
const MOST_LISTED: usize = 40;

pub(super) fn draw(surface: &mut Surface<'_>, area: Rect, desk: &Desk, export: Option<f32>) {
    let solver = desk.solver();
    let mut area = area.inner(Margin::new(1, 0));
    let sweep = solver
        .sweep_share()
        .filter(|_| desk.mode() != Mode::Play && desk.maze().state_count() > 100_000);
    let work = [("exporting", export), ("searching", solver.search_share()), ("sweeping", sweep)];
    if let Some((label, Some(share))) = work.into_iter().find(|(_, share)| share.is_some()) {
        let span = surface.span(format!(" {label} {}", percent(share)), Role::Muted);
        let width = span.width() as u16;
        surface.line(Rect { height: 1, ..area }, Line::from(span).right_aligned());
        area.width = area.width.saturating_sub(width);
    }
    let notice = desk.notice.clone().unwrap_or_else(|| match desk.mode() {
        Mode::Watch => watching(desk.watch(), solver),
        Mode::Play => playing(desk.play(), solver),
        Mode::Edit => editing(desk.edit(), solver),
    });
    let style = match notice.tone {
        Tone::Plain => Default::default(),
        Tone::Good => surface.look.text(Role::Good).bold(),
        Tone::Warning => surface.look.text(Role::Warning).bold(),
    };
    let mut lines = wrap(&printable(&notice.text), area.width.into());
    // The last row takes all the rest, so that it ends in an ellipsis.
    let rest = lines.split_off(lines.len().min(usize::from(area.height).saturating_sub(1)));
    lines.push(rest.join(" "));
    surface.lines(area, lines.into_iter().map(|line| Span::styled(line, style).into()));
}

fn watching(watch: &Watch, solver: &Solver) -> Notice {
    let maze = solver.maze();
    let trade = solver
        .ghost()
        .zip(solver.trail())
        .and_then(|(old, new)| narration::trade(old.route(), new.route()));
    if let Some(probe) = &watch.probe {
        inspection(probe, watch, solver)
    } else if let Some(trade) = trade.filter(|_| !watch.has_given_route()) {
        Notice::good(format!("{trade}."))
    } else if let Some(Walk { trail, made }) = watch.walk(solver) {
        let step = capitalised(&narration::move_on(trail, made, maze));
        match watch.verdict(solver) {
            Some(verdict) if made == trail.len() => judgement(&verdict),
            None if made == trail.len() => {
                Notice::good(format!("At the end: {}.", narration::tally(trail.route(), maze)))
            }
            _ if trail.knocks_at(made) => {
                Notice::plain(format!("{step}, and pay {}.", solver.knocking()))
            }
            _ => Notice::plain(format!("{step}.")),
        }
    } else if let Some((playback, frontier)) = watch.frontier(solver) {
        let cost = playback.recording().price(frontier.end - 1).cost;
        let is_last = watch.moment(solver) == Moment::Search(playback.last_ring());
        let counts = format!("{} on the frontier, {} settled", frontier.len(), frontier.start);
        let search =
            if solver.knocking() == Knocking::Off { "BFS at distance" } else { "Dijkstra at cost" };
        match (watch.single(), solver.answer()) {
            (Some(rank), _) => single_step(playback, rank, maze),
            (None, Answer::NoRoute) if is_last => Notice::warning(format!(
                "No route: the search ran dry after {}.{}",
                count(frontier.end, "state"),
                way_out(solver)
            )),
            (None, _) if is_last => {
                Notice::good(format!("{search} {cost} reaches the end: {counts}."))
            }
            (None, _) => Notice::plain(format!("{search} {cost}: {counts}.")),
        }
    } else {
        Notice::plain("")
    }
}

fn way_out(solver: &Solver) -> &'static str {
    match solver.sweep().and_then(|sweep| sweep.range_at(Penalty::MAX)) {
        Some(_) => " Knocking would find one.",
        None => "",
    }
}

fn single_step(playback: &Playback, rank: usize, maze: &Maze) -> Notice {
    let (state, cost) = (playback.recording().state(rank), playback.recording().price(rank).cost);
    let take = format!("take {} at cost {cost}", narration::state(state, maze));
    if maze.is_finished(state) {
        return Notice::good(format!("{take}; it is the end, so the search stops"));
    }
    let reached = playback.reached_from(maze, rank);
    let name = |step: &crate::maze::Step| {
        format!("{} by {}{}", step.to.pos, step.by, if step.knocks { " (wall)" } else { "" })
    };
    let names: Vec<_> = reached.iter().take(MOST_LISTED).map(name).collect();
    Notice::plain(format!(
        "{take}; reach {}",
        if names.is_empty() { "nothing new".to_owned() } else { names.join(", ") }
    ))
}

fn inspection(probe: &Probe, watch: &Watch, solver: &Solver) -> Notice {
    let (maze, cell) = (solver.maze(), probe.cell);
    let is_sheet = maze.kind() == Kind::Sheet;
    let place =
        if is_sheet { format!("{} {}", cell.side.name(), cell.pos) } else { cell.pos.to_string() };
    let place = capitalised(&place) + if maze.is_solid(cell) { ", a wall" } else { "" };
    let folds: Vec<_> = probe
        .reached
        .iter()
        .take(MOST_LISTED)
        .map(|(fold, cost)| format!("{fold} at {cost}"))
        .collect();
    let folds = folds.join(", ");
    let is_over = watch
        .frontier(solver)
        .is_none_or(|(playback, ranks)| ranks.end == playback.recording().len());
    let when = match solver.answer() {
        _ if !is_over || solver.playback().is_none() => "by this step",
        Answer::NoRoute => "at all",
        _ => "before the search stopped",
    };
    Notice::plain(match (probe.trail(), probe.fold) {
        (Some(trail), _) => {
            let sum = crate::words::cost_sum(trail.route(), solver.knocking());
            if is_sheet {
                format!("{place}: {sum}; reached in {folds}")
            } else {
                format!("{place}: {sum}")
            }
        }
        (None, Some(fold)) if !folds.is_empty() => {
            format!("{place}: not reached in {fold} {when}, but in {folds}")
        }
        (None, _) => format!("{place}: not reached {when}"),
    })
}

fn judgement(verdict: &Verdict) -> Notice {
    let cost = verdict.cost();
    let best = verdict
        .best()
        .map_or("there is no route".to_owned(), |best| format!("the best costs {best}"));
    match verdict.problem() {
        Some(problem) => {
            Notice::warning(format!("Move {} is illegal. {problem}.", problem.number()))
        }
        None if verdict.is_optimal() => {
            Notice::good(format!("This is a best route, at cost {cost}."))
        }
        None if verdict.is_finished() => {
            Notice::warning(format!("This route costs {cost}; {best}."))
        }
        None => Notice::warning(format!("This route stops short of the end; {best}.")),
    }
}

fn playing(play: &Play, solver: &Solver) -> Notice {
    let (maze, knocking, route) = (solver.maze(), solver.knocking(), play.trail.route());
    if let (Some(flap), Some(outcome)) = (play.crease, play.preview(maze)) {
        return match outcome {
            Ok(_) => Notice::plain(format!("{flap}: fold the {} over?", flap.describe())),
            Err(illegal) => Notice::warning(format!("{flap}: {illegal}.")),
        };
    }
    if maze.is_finished(play.state()) {
        let cost = route.cost(knocking);
        let moves = narration::notation(route, 500);
        return Notice::good(match solver.trail().map(|best| best.route().cost(knocking)) {
            Some(best) if best == cost => {
                format!("Solved at cost {cost}, the best there is! {moves}")
            }
            Some(best) => format!("Solved at cost {cost}; the best is {best}. {moves}"),
            None => format!("Solved at cost {cost}. {moves}"),
        });
    }
    match &play.hint {
        Some(Hint::Next(by)) => {
            Notice::good(format!("Hint: {} ({by}).", narration::plain_move(*by)))
        }
        Some(Hint::NoWayOn) => Notice::warning("Hint: no route leads from here to the end."),
        Some(Hint::Coming(_)) => Notice::plain("Looking for a hint…"),
        None if route.steps() > 0 => {
            Notice::plain(capitalised(&narration::move_on(&play.trail, route.steps(), maze)) + ".")
        }
        None if maze.kind() == Kind::Sheet => {
            Notice::plain("Walk the @ on the Table to E. Folding turns a part of the back up.")
        }
        None => Notice::plain("Walk the @ to E."),
    }
}

fn editing(edit: &Edit, solver: &Solver) -> Notice {
    let pen = match edit.pen {
        Some(Pen::Draw) => " · drawing as you move",
        Some(Pen::Erase) => " · clearing as you move",
        None => "",
    };
    match solver.answer() {
        Answer::Found(trail) => Notice::good(format!(
            "best route: {}{pen}",
            narration::tally(trail.route(), solver.maze())
        )),
        Answer::NoRoute => Notice::warning(format!("no route{pen}")),
        Answer::Pending => Notice::plain(format!("best route: …{pen}")),
    }
}
