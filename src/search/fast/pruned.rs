//! The route of Dijkstra's algorithm on a sheet, from a third of its states or fewer.
//!
//! Two states in three are folded with the walker on the front. Such a state is *redundant* if it
//! costs as much as the flat state in its place and one fold: the walker could as well have stayed
//! flat. So this search folds only beside a flap, and does not go on from redundant states.
//! On a wide sheet, [`flap_depth`] keeps it out of much of each flap too.
//!
//! That finds the same prices, but would break ties differently, so the route is chosen afterwards.

use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

use super::board::{self, END, Transition, UNFOLDS};
use super::graph::Graph;
use super::settled::Settled;
use super::{flap_depth, price_of, steps_of};
use crate::maze::{Dir, Edge, Flap, Fold, Knocking, Maze, Route, State};
use crate::search::SearchError;
use crate::search::error::{Report, push, with_capacity, zeroed};
use crate::search::numbering::{Id, Numbering};
use crate::search::recording::{Keep, Layer, RESERVED_ITEMS, Visits};

/// On a narrower sheet there is too little to prune, and choosing the route takes the gain.
pub(super) const FEWEST_FOLDS: usize = 15;

/// The steps and the walls of a way.
type Way = [u32; 2];

/// A finished search.
struct Pruned<'a> {
    graph: Graph<'a>,
    board: Vec<u8>,
    visits: Visits,
    /// For each flat state that was left, the way there and one fold. For the others, zeros.
    after_a_fold: Vec<Way>,
}

/// The route that [`dijkstra::run`](super::dijkstra::run) finds.
pub(super) fn route(
    maze: &Maze,
    from: State,
    knocking: Knocking,
    report: Report<'_>,
) -> Result<Option<Route>, SearchError> {
    let mut board = board::lay_out(maze, Numbering::of(maze))?;
    if maze.fold_count() >= flap_depth::FEWEST_FOLDS {
        flap_depth::close_off(&mut board, maze, from, knocking, report)?;
    }
    route_on(board, maze, from, knocking, report)
}

pub(super) fn route_on(
    board: Vec<u8>,
    maze: &Maze,
    from: State,
    knocking: Knocking,
    report: Report<'_>,
) -> Result<Option<Route>, SearchError> {
    let graph = Graph::new(maze, knocking);
    let numbering = graph.numbering;
    let mut pruned = Pruned {
        graph,
        board,
        visits: Visits {
            order: zeroed(maze.state_count() + Dir::ALL.len())?,
            layers: with_capacity(maze.state_count().min(RESERVED_ITEMS))?,
        },
        after_a_fold: zeroed(numbering.plane)?,
    };
    let Pruned { board, visits: Visits { order, layers }, after_a_fold, .. } = &mut pruned;
    let mut settled = Settled { numbering, board, order, len: 0, unfolded_from: &mut [] };
    let (end, _) = settled.spread(
        from,
        layers,
        (knocking, Keep::Visits),
        &|share| report((3.0 * share).min(1.0)),
        |settled, sources, next| {
            settled.step_unless_redundant(sources, next, after_a_fold, knocking)
        },
    )?;
    end.map(|end| pruned.choose_route(numbering.id(from), end, report)).transpose()
}

impl Settled<'_> {
    /// [`Settled::step_from`], where `next` is the layer that the steps lead to.
    #[inline(never)]
    fn step_unless_redundant(
        &mut self,
        sources: Range<usize>,
        next: Layer,
        after_a_fold: &mut [Way],
        knocking: Knocking,
    ) -> ControlFlow<usize> {
        let price = Layer { cost: next.cost - 1, ..next }.price();
        let next_way = [steps_of(next.price(), knocking), next.walls];
        self.on_a_copy(|settled| {
            let Numbering { plane, stride, width, .. } = settled.numbering;
            for rank in sources {
                let id = settled.order[rank] as usize;
                let byte = settled.board[id];
                if byte & (END | UNFOLDS) == 0 && id >= plane {
                    settled.offer_neighbours(id, &Transition::STEPS);
                    continue;
                }
                if byte & END != 0 {
                    return ControlFlow::Break(rank);
                }
                let flat = (id as Id % plane as Id) as usize;
                let beside = folds_beside((flat as Id % stride as Id) as usize, width)
                    .map(|fold| flat + fold.index(width) * plane);
                if id == flat {
                    after_a_fold[flat] = next_way;
                    beside.for_each(|folded| settled.offer(folded, &Transition::FOLD));
                } else {
                    let [steps, walls] = after_a_fold[flat];
                    let is_redundant = steps > 0 && price_of(steps, walls, knocking) <= price;
                    if is_redundant && !{ beside }.any(|folded| folded == id) {
                        // The flat state's neighbours are settled by the time the knocks come here.
                        settled.order[rank] = flat as Id;
                        continue;
                    }
                    settled.offer(flat, &Transition::UNFOLD);
                }
                settled.offer_neighbours(id, &Transition::STEPS);
            }
            ControlFlow::Continue(())
        })
    }
}

/// The folds whose flap ends right beside a column.
#[inline(always)]
fn folds_beside(col: usize, width: usize) -> impl Iterator<Item = Fold> {
    let sides = [(Edge::Left, col), (Edge::Right, width - 1 - col)].into_iter();
    sides
        .filter(|&(_, beyond)| beyond > 0 && beyond % 2 == 0)
        .map(|(edge, beyond)| Fold::Over(Flap { edge, columns: (beyond / 2) as u16 }))
}

impl Pruned<'_> {
    /// Of the best routes, the one that a first-in, first-out queue would find.
    ///
    /// That queue gives a state the parent that was taken first, which is the cheaper one. So its
    /// route knocks as late as it can, and among such routes it makes the earliest moves in the
    /// order of [`Maze::successors`].
    fn choose_route(&self, from: Id, end: usize, report: Report<'_>) -> Result<Route, SearchError> {
        let last = self.visits.price(end);
        let mut way = [steps_of(last, self.graph.knocking), last.walls as u32];
        let ends = self.layer(way).iter().filter(|&&id| self.board[id as usize] & END != 0);
        let mut on_routes: Vec<Id> = ends.copied().collect();
        on_routes.sort_unstable();

        // From the end: where in `on_routes` each move can lead, and whether it knocks.
        let mut stages = with_capacity(way[0] as usize)?;
        let (mut latest, mut candidates) = (0..on_routes.len(), Vec::new());
        while way[0] > 0 {
            report(1.0)?;
            for knocks in [true, false] {
                let Some(walls) = way[1].checked_sub(knocks.into()) else { continue };
                candidates.clear();
                for &id in &on_routes[latest.clone()] {
                    self.graph.for_each_edge(id, true, |edge| {
                        if edge.knocks == knocks {
                            push(&mut candidates, (edge.id, false))
                        } else {
                            Ok(())
                        }
                    })?;
                }
                self.keep_those_reached_by([way[0] - 1, walls], &mut candidates);
                if !candidates.is_empty() {
                    on_routes.try_reserve(candidates.len())?;
                    on_routes.extend(candidates.iter().map(|&(id, _)| id));
                    way[1] = walls;
                    stages.push((latest.clone(), knocks));
                    break;
                }
            }
            (way[0], latest) = (way[0] - 1, latest.end..on_routes.len());
        }

        let mut here = from;
        let moves = stages.into_iter().rev().filter_map(|(stage, knocks)| {
            let mut first = None;
            let Ok(()) = self.graph.for_each_edge(here, false, |edge| {
                let leads_on = || on_routes[stage.clone()].binary_search(&edge.id).is_ok();
                if first.is_none() && edge.knocks == knocks && leads_on() {
                    first = Some(edge);
                }
                Ok::<_, Infallible>(())
            });
            here = first?.id;
            first.map(|edge| edge.by)
        });
        Ok(Route::new(
            Vec::from_iter(moves),
            steps_of(last, self.graph.knocking).into(),
            last.walls,
        ))
    }

    /// Sorts `states`, none of which is cheaper than `way`, and drops those that are dearer.
    fn keep_those_reached_by(&self, way: Way, states: &mut Vec<(Id, bool)>) {
        states.sort_unstable();
        states.dedup();
        let (Some(&(least, _)), Some(&(most, _))) = (states.first(), states.last()) else { return };
        for id in self.layer(way).iter().filter(|id| (least..=most).contains(id)) {
            if let Ok(index) = states.binary_search_by_key(id, |&(id, _)| id) {
                states[index].1 = true;
            }
        }
        let is_one_fold_on = |id: usize| {
            let flat = id % self.graph.numbering.plane;
            way[0] > 0 && self.board[id] & UNFOLDS != 0 && self.after_a_fold[flat] == way
        };
        states.retain(|&(id, in_layer)| in_layer || is_one_fold_on(id as usize));
    }

    fn layer(&self, [steps, walls]: Way) -> &[Id] {
        let price = price_of(steps, walls, self.graph.knocking);
        match self.visits.layers.binary_search_by_key(&price, |layer| layer.price()) {
            Ok(index) => self.visits.layer(index),
            Err(_) => &[],
        }
    }
}
