//! Dijkstra's algorithm forwards from the start and backwards from every end, cheapest state first.
//!
//! Each move between the two halves completes a route. A route that is cheaper than the best of
//! those has a state that neither half has taken, so it costs at least twice the cheapest that
//! waits. The search stops once that is no gain, or once either half runs dry.

use std::collections::VecDeque;

use crate::maze::Route;
use crate::search::SearchError;
use crate::search::board::{Id, Origin};
use crate::search::error::{push_back, zeroed};
use crate::search::recording::{Keep, Price, Recording, Visit};
use crate::search::tree::{Offer, Tree};

/// The offers of both halves.
#[derive(Default)]
struct Waiting {
    /// Those by a step and those by a knock, each in rising order.
    queues: [VecDeque<Offer>; 2],
    /// How many belong to the start and to the ends.
    counts: [usize; 2],
}

/// A route through two neighbouring states, of which each half has taken one.
#[derive(Clone, Copy)]
struct Meeting {
    price: Price,
    forward: Id,
    backward: Id,
}

pub(super) fn run(mut tree: Tree<'_>) -> Result<Recording, SearchError> {
    let graph = tree.graph;
    let mut waiting = Waiting::default();
    let start = graph.numbering.id(graph.maze.start_state());
    waiting.push(Offer::root(start, Origin::Start), false)?;
    graph.ends().try_for_each(|end| waiting.push(Offer::root(end, Origin::End), false))?;

    // The steps and the walls of each state that is taken.
    let mut reached: Vec<[u32; 2]> = zeroed(graph.numbering.len())?;
    let mut best: Option<Meeting> = None;
    while let Some(offer) = waiting.pop(&tree, best) {
        let (visit, origin) = (offer.visit, offer.link.origin);
        if tree.claim(offer) {
            tree.take(visit)?;
            if tree.is_end(visit.id) && origin == Origin::Start {
                tree.recording.route = Some(Route::default());
                break;
            }
            reached[visit.id as usize] = [visit.steps, visit.walls];
            graph.for_each_edge_to(
                &mut tree,
                visit.id,
                origin == Origin::End,
                |tree, id| !tree.recording.is_claimed_from(id, origin),
                #[inline(always)]
                |tree, edge| {
                    let offer = Offer::along(visit, edge, origin);
                    if !tree.is_claimed(edge.id) {
                        return waiting.push(offer, edge.step.knocks);
                    }
                    let meeting = meet(tree, visit.id, offer, reached[edge.id as usize]);
                    best = best.filter(|best| best.price <= meeting.price).or(Some(meeting));
                    Ok(())
                },
            )?;
        }
        if waiting.counts.contains(&0) {
            break;
        }
    }
    if let Some(meeting) = best {
        tree.recording.route = Some(join(&tree.recording, meeting));
    }
    while tree.keep == Keep::Visits
        && let Some(offer) = waiting.pop(&tree, None)
    {
        if tree.claim(offer) {
            tree.recording.leave_waiting(offer.visit.id)?;
        }
    }
    Ok(tree.recording)
}

/// The route that `offer` completes, where the other half came with some `steps` and `walls`.
#[cold]
fn meet(tree: &Tree<'_>, parent: Id, offer: Offer, [steps, walls]: [u32; 2]) -> Meeting {
    let (visit, origin) = (offer.visit, offer.link.origin);
    let whole = Visit { steps: visit.steps + steps, walls: visit.walls + walls, ..visit };
    let (forward, backward) =
        if origin == Origin::Start { (parent, visit.id) } else { (visit.id, parent) };
    Meeting { price: whole.price(tree.graph.knocking), forward, backward }
}

fn join(recording: &Recording, Meeting { price, forward, backward }: Meeting) -> Route {
    let mut states: Vec<_> = recording.ancestors(forward).collect();
    states.reverse();
    states.extend(recording.ancestors(backward));
    let moves = states.windows(2).map(|pair| recording.numbering.move_between(pair[0], pair[1]));
    Route::new(std::sync::Arc::from_iter(moves), price.walls)
}

impl Waiting {
    #[inline(always)]
    fn push(&mut self, offer: Offer, knocks: bool) -> Result<(), SearchError> {
        push_back(&mut self.queues[usize::from(knocks)], offer)?;
        self.counts[usize::from(offer.link.origin == Origin::End)] += 1;
        Ok(())
    }

    /// The cheapest offer, unless it is too dear to lead to a route that beats `best`.
    #[inline(always)]
    fn pop(&mut self, tree: &Tree<'_>, best: Option<Meeting>) -> Option<Offer> {
        let price = |queue: usize| {
            self.queues[queue].front().map(|offer| offer.visit.price(tree.graph.knocking))
        };
        // On a tie the knock has waited longer.
        let (price, queue) = match (price(0), price(1)) {
            (Some(step), Some(knock)) if step < knock => (step, 0),
            (_, Some(knock)) => (knock, 1),
            (step, None) => (step?, 0),
        };
        if best.is_some_and(|best| {
            best.price <= Price { cost: 2 * price.cost, walls: 2 * price.walls }
        }) {
            return None;
        }
        let offer = self.queues[queue].pop_front()?;
        self.counts[usize::from(offer.link.origin == Origin::End)] -= 1;
        Some(offer)
    }
}
