//! Inspecting a cell: when and how the search reached it.

use crate::maze::{Cell, Dir, Face, Fold, Knocking, Maze, Pos, State};
use crate::playback::Trail;
use crate::search::{Origin, StrategyId, Trace};
use crate::tui::layout::Slot;

/// What moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Driver {
    Keys,
    /// It goes away with the mouse, and leaves the arrow keys to the timeline.
    Mouse,
}

#[derive(Debug)]
pub(super) struct Inspector {
    pub(super) driver: Driver,
    slot: Slot,
    pub(super) cell: Cell,
    /// The fold of the pane that the cursor is on. A side stands for all folds.
    pub(super) fold: Option<Fold>,
    /// The folds in which the search has reached the cell, and at what cost, cheapest first.
    pub(super) reached: Vec<(Fold, u64)>,
    /// The cost from there on, if the backward half of a search found the cell.
    pub(super) cost_to_end: Option<u64>,
    /// The search's way there, and what it was worked out for.
    route: Option<(Trail, (State, Knocking, StrategyId))>,
}

impl Inspector {
    pub(super) fn new(driver: Driver, slot: Slot, cell: Cell) -> Self {
        Self { driver, slot, cell, fold: None, reached: Vec::new(), cost_to_end: None, route: None }
    }

    pub(super) fn trail(&self) -> Option<&Trail> {
        self.route.as_ref().map(|(trail, _)| trail)
    }

    pub(super) fn step(&mut self, dir: Dir, maze: &Maze) {
        let face = self.fold.map_or(Face::Side(self.cell.side), Face::Table);
        let next =
            face.place_of(self.cell, maze.cols()).and_then(|pos| maze.size().neighbour(pos, dir));
        self.cell = next.and_then(|pos| face.cell_at(pos, maze.cols())).unwrap_or(self.cell);
    }

    /// Goes to the same spot of paper on the next of `slots`, or as near to it as shows there.
    pub(super) fn next_pane(&mut self, slots: &[Slot], table: Fold, width: usize) {
        let next = slots.iter().position(|&slot| slot == self.slot).map_or(0, |index| index + 1);
        let Some(&slot) = slots.get(next).or(slots.first()) else { return };
        let face = slot.face(table);
        let nearest = |fold: Fold| {
            let span = fold.span(width);
            Pos { col: self.cell.pos.col.clamp(span.start, span.end - 1), ..self.cell.pos }
        };
        let pos = face.spot_of(self.cell, width).or(face.fold().map(nearest));
        if let Some(cell) = pos.and_then(|pos| face.cell_at(pos, width)) {
            (self.slot, self.cell) = (slot, cell);
        }
    }

    /// Looks the cell up among the first `known` states of the search.
    pub(super) fn refresh(&mut self, maze: &Maze, table: Fold, search: Option<(&Trace, usize)>) {
        let shows_cell = |fold: &Fold| fold.place_of(self.cell, maze.cols()).is_some();
        self.fold = self.slot.face(table).fold().filter(shows_cell);
        let Some((trace, known)) = search else {
            (self.reached, self.cost_to_end, self.route) = (Vec::new(), None, None);
            return;
        };
        let ranked = |state| Some((trace.rank(state).filter(|&rank| rank < known)?, state));
        let mut states: Vec<_> = maze.states_on(self.cell).filter_map(ranked).collect();
        states.sort_unstable();
        self.reached =
            states.iter().map(|&(rank, state)| (state.fold, trace.price(rank).cost)).collect();
        let best = states.iter().find(|(_, state)| self.fold.is_none_or(|fold| fold == state.fold));
        let is_backward = |&&(rank, _): &&(usize, State)| trace.origin(rank) == Origin::End;
        self.cost_to_end = best.filter(is_backward).map(|&(rank, _)| trace.price(rank).cost);
        self.route = best.filter(|best| !is_backward(best)).map(|&(rank, state)| {
            let key = (state, trace.knocking(), trace.strategy().id());
            let cached = self.route.take().filter(|(_, old)| *old == key);
            cached.unwrap_or_else(|| (Trail::new(maze, trace.route_to(maze, rank)), key))
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::progress::Unwatched;
    use crate::testing::{any_knocking, any_maze, naive, seeded};

    proptest! {
        #![proptest_config(seeded(120))]

        #[test]
        fn every_cell_has_the_naive_cost_and_a_route_that_costs_it(
            maze in any_maze(6),
            knocking in any_knocking(),
        ) {
            let trace = Trace::record(&maze, knocking, &Unwatched).unwrap();
            let prices = naive::prices(&maze, knocking);
            let stops_at = naive::solve(&maze, knocking);
            for &side in maze.kind().sides() {
                for cell in maze.size().positions().map(|pos| Cell { side, pos }) {
                    let mut inspector = Inspector::new(Driver::Keys, Slot::Side(side), cell);
                    inspector.refresh(&maze, Fold::Flat, Some((&trace, trace.len())));
                    let here = prices.iter().filter(|(state, _)| naive::cell(&maze, **state) == Some(cell));
                    for (state, &price) in here.clone() {
                        match inspector.reached.iter().find(|(fold, _)| *fold == state.fold) {
                            Some(&(_, cost)) => prop_assert_eq!(cost, price.0),
                            None => prop_assert!(stops_at.is_some_and(|end| end <= price)),
                        }
                    }
                    prop_assert_eq!(inspector.trail().is_some(), !inspector.reached.is_empty());
                    if let Some(route) = inspector.trail().map(Trail::route) {
                        let (last, walls) = naive::replay(&maze, route.moves(), knocking).unwrap();
                        prop_assert_eq!(naive::cell(&maze, last), Some(cell));
                        let least = here.map(|(_, &price)| price).min();
                        prop_assert_eq!(Some((knocking.cost(route.travel(), walls), walls)), least);
                    }
                }
            }
        }
    }
}
