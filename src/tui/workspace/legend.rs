//! Choosing the legend's entries: one for each mark that is on the screen, and no other.

use crate::maze::{Cell, Face, Kind, Pos};
use crate::playback::{Figure, Pointer, PriceBand, Scene, Status};
use crate::tui::modes::{PaperPane, SliderBar, TimelineBar, TimelinePlace};
use crate::tui::paint::{CellDetail, Scale};
use crate::tui::panels::Entry;

/// The order of the entries. Where room is short, the last ones are left out.
fn priority(entry: Entry) -> usize {
    use Entry::*;
    match entry {
        Mistake | Knock | KnockBeneath | Ground(_) | Number(_) | Cost | Moves => 0,
        Ghost(_) | OnRoute => 1,
        Parent | Done | Reachable | Walked | Route => 2,
        Wall | ThinWall | ShrunkWall | Ahead => 3,
        ParentInOtherFold | JustTaken | Crease | NeverShows | Walker => 4,
        Waiting | Hidden | Finish | Tick => 5,
        Next | WaitingInWall => 6,
        Floor => 7,
    }
}

pub(super) fn entries(
    papers: &[PaperPane<'_>],
    timeline: Option<&TimelineBar<'_>>,
    slider: &SliderBar<'_>,
) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut add = |entry: Entry| {
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    };
    let bands = papers.first().map(|paper| PriceBand::all(paper.stage.scene.maze));
    bands.into_iter().flatten().rev().map(Entry::Ground).for_each(&mut add);
    for paper in papers {
        add(match (paper.stage.scene.maze.kind(), paper.view.scale) {
            (Kind::Walls, Scale::HALF_BLOCKS) => Entry::ShrunkWall,
            (Kind::Walls, _) => Entry::ThinWall,
            _ => Entry::Wall,
        });
        of_search(paper, &mut add);
        of_routes(paper, timeline.is_some(), &mut add);
    }
    if let Some(TimelinePlace::Race { finish: Some(_), .. }) = timeline.map(|bar| bar.place) {
        add(Entry::Finish);
    }
    if !slider.ticks().is_empty() {
        add(Entry::Tick);
    }
    if papers.first().is_some_and(|paper| is_searched_without_walls(&paper.stage.scene)) {
        entries.retain(|&entry| entry != Entry::Wall);
    }
    // What is not a wall is plainly floor, so that is said only while there is little else to say.
    entries.extend((entries.len() <= 3).then_some(Entry::Floor));
    entries.sort_by_key(|&entry| priority(entry));
    entries
}

/// A larger maze is not looked through at each frame, and is taken to have walls.
fn is_searched_without_walls(Scene { maze, search, .. }: &Scene<'_>) -> bool {
    search.is_some() && maze.size().area() <= 400 && !maze.cells().any(|cell| maze.is_solid(cell))
}

fn of_search(PaperPane { stage, view, .. }: &PaperPane<'_>, add: &mut impl FnMut(Entry)) {
    let scene = &stage.scene;
    let Some((search, on_face)) = scene.search.as_ref().zip(scene.search_on(view.face)) else {
        return;
    };
    if stage.is_draft {
        return add(Entry::Reachable);
    }
    if view.scale < Scale::SMALLEST_FULL {
        let shown = [
            (Entry::Done, search.taken > 1),
            (Entry::Waiting, search.taken > 0 && !search.queue.waiting.is_empty()),
            (Entry::Next, search.taken > 0 && search.next().is_some()),
            (Entry::OnRoute, search.parents.is_some()),
        ];
        return shown.into_iter().filter(|it| it.1).for_each(|it| add(it.0));
    }
    let (CellDetail { arrows: has_arrows, costs }, (rows, cols)) =
        (CellDetail::of(search, view), view.cells());
    // On terrain, a number could be taken for the cell's own price.
    let has_numbers = costs || !search.queue.waiting.is_empty();
    let needs_naming = scene.maze.has_terrain() && has_numbers && search.taken > 0;
    if let Some(figure) = search.figure.or(needs_naming.then_some(Figure::G)) {
        let strategy = search.trace.strategy();
        add(match figure {
            Figure::G if strategy.counts_moves => Entry::Moves,
            Figure::G if strategy.heuristic.is_none() => Entry::Cost,
            _ => Entry::Number(figure),
        });
    }
    for (pos, mark) in on_face.marks(rows, cols) {
        let is_solid = |cell: Cell| scene.maze.is_solid(cell);
        match mark.status {
            Status::Done if scene.letter_at(view.face, pos).is_some() => {}
            Status::Done => add(if has_arrows { Entry::Parent } else { Entry::Done }),
            Status::Waiting if view.face.cell_at(pos, scene.maze.cols()).is_some_and(is_solid) => {
                add(Entry::WaitingInWall)
            }
            Status::Waiting => add(Entry::Waiting),
            Status::JustTaken => add(Entry::JustTaken),
            Status::Next => add(Entry::Next),
            Status::OnRoute => add(Entry::OnRoute),
        }
        if has_arrows && mark.status == Status::Done && mark.pointer == Some(Pointer::OtherFold) {
            add(Entry::ParentInOtherFold);
        }
    }
}

fn of_routes(
    PaperPane { stage, view, .. }: &PaperPane<'_>,
    has_timeline: bool,
    add: &mut impl FnMut(Entry),
) {
    let scene = &stage.scene;
    if let Some(walk) = scene.walk {
        let is_walking = has_timeline && scene.walker.is_some();
        let shown = [
            (Entry::Walked, walk.made > 0),
            (if is_walking { Entry::Ahead } else { Entry::Route }, walk.made < walk.trail.len()),
            (Entry::Crease, stage.is_draft && walk.trail.route().folds() > 0),
        ];
        shown.into_iter().filter(|it| it.1).for_each(|it| add(it.0));
    }
    if let Some((trail, stops)) = scene.knocking_route() {
        // A few walls tell which marks there are, and a route may knock thousands.
        for knock in trail
            .knocks_in(stops)
            .take(100)
            .filter_map(|stop| scene.knock_on(view.face, trail, stop))
        {
            add(if knock.is_beneath { Entry::KnockBeneath } else { Entry::Knock });
        }
    }
    let is_sheet = scene.maze.kind() == Kind::Sheet;
    // On an end, the walker needs room beside the letter.
    let is_wide = view.cell_patch(Pos::default()).xs.len() > 1;
    let others = [
        scene.ghost.map(|ghost| Entry::Ghost(ghost.name)),
        scene
            .walker
            .filter(|&walker| is_wide || !scene.maze.is_finished(walker))
            .map(|_| Entry::Walker),
        scene.mistake.map(|_| Entry::Mistake),
        (scene.dims_hidden && matches!(view.face, Face::Side(_))).then_some(Entry::Hidden),
        (stage.is_draft && is_sheet).then_some(Entry::NeverShows),
    ];
    others.into_iter().flatten().for_each(add);
}
