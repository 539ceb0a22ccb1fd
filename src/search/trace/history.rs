//! The record of a small search: what each state offered, and who waited from when to when.

use fnv::FnvHashMap;

use super::Trace;
use crate::maze::{Maze, State};
use crate::search::SearchError;
use crate::search::frontier::Place;
use crate::search::node::{Node, Offer};
use crate::search::textbook::Search;

/// A search that takes more states, or makes more offers, is not recorded. At these limits the
/// record takes about 20 MB and a few milliseconds.
const MOST_STATES: usize = 20_000;
const MOST_OFFERS: usize = 150_000;

/// The time for which a state waited by one way. Times are numbers of states taken.
#[derive(Debug)]
struct Stay {
    node: Node,
    place: Place,
    from: usize,
    until: usize,
}

#[derive(Debug, Default)]
pub(super) struct History {
    offers: Vec<Offer>,
    /// For each rank, how many offers it and all before it made.
    offer_ends: Vec<usize>,
    /// In the order of their places, so those of any one time are the frontier in its order.
    stays: Vec<Stay>,
}

impl History {
    /// Leads the textbook search through the states of `trace`, and notes what it does. There is no
    /// record of a large search.
    pub(super) fn record(trace: &Trace, maze: &Maze) -> Result<Option<Self>, SearchError> {
        if trace.len() > MOST_STATES {
            return Ok(None);
        }
        let mut search = Search::new(trace.strategy, maze, trace.knocking)?;
        if search.frontier.nodes().count() > MOST_STATES {
            return Ok(None);
        }
        let (mut offers, mut offer_ends, mut stays) = (Vec::new(), Vec::new(), Stays::default());
        for &root in search.frontier.nodes() {
            stays.begin(root, &search);
        }
        for rank in 0..trace.len() {
            let (node, first_offer) = (trace.node(rank), offers.len());
            search.take(&node);
            stays.end(node.state, search.taken);
            if trace.is_expanded(rank) {
                search.expand(&node, |offer| offers.push(offer))?;
            }
            for offer in offers[first_offer..].iter().filter(|it| it.outcome.is_accepted()) {
                stays.begin(offer.node, &search);
            }
            offer_ends.push(offers.len());
            if offers.len() > MOST_OFFERS {
                return Ok(None);
            }
        }
        stays.all.sort_by_key(|stay| stay.place);
        Ok(Some(Self { offers, offer_ends, stays: stays.all }))
    }

    pub(super) fn offers(&self, rank: usize) -> &[Offer] {
        let first = rank.checked_sub(1).map_or(0, |before| self.offer_ends[before]);
        &self.offers[first..self.offer_ends[rank]]
    }

    /// The frontier once `taken` states have been taken, in its order.
    pub(super) fn frontier(&self, taken: usize) -> impl Iterator<Item = Node> {
        let stays = self.stays.iter().filter(move |stay| (stay.from..stay.until).contains(&taken));
        stays.map(|stay| stay.node)
    }
}

/// The stays of a search that is under way.
#[derive(Default)]
struct Stays {
    all: Vec<Stay>,
    /// For each state that waits, the index of its present stay.
    open: FnvHashMap<State, usize>,
}

impl Stays {
    fn begin(&mut self, node: Node, search: &Search<'_>) {
        self.end(node.state, search.taken);
        if let Some(place) = search.frontier.place(node.state) {
            self.open.insert(node.state, self.all.len());
            self.all.push(Stay { node, place, from: search.taken, until: usize::MAX });
        }
    }

    fn end(&mut self, state: State, now: usize) {
        if let Some(index) = self.open.remove(&state) {
            self.all[index].until = now;
        }
    }
}
