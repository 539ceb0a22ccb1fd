//! Why no right search could have printed a line, or stopped where a log does.

use super::checker::Checker;
use super::line::{Entry, Parent};
use crate::maze::{Knocking, Penalty, State, Step, TablePos};
use crate::review::notation;
use crate::search::{Decimal, Node};

/// A person writes h and f with two decimals, rounded or cut short.
const ROUNDING: f64 = 0.0101;

impl Checker<'_> {
    pub(super) fn why_wrong(&self, entry: Entry) -> Option<String> {
        let state = entry.state;
        if let Some(rank) = self.builder.rank(state) {
            let line = self.line_of(rank);
            return Some(format!("{} is taken twice, first on line {line}", self.name(state)));
        }
        let Some(node) = self.builder.waiting(state) else {
            let reason = self.why_unreached(state);
            return Some(format!("{} cannot be reached yet: {reason}", self.name(state)));
        };
        self.why_wrong_cost(&node, entry.cost)
            .or_else(|| self.why_wrong_estimate(&node, entry.h_and_f))
            .or_else(|| self.why_not_next(&node))
            .or_else(|| self.why_wrong_parent(&node, entry.parent))
    }

    /// A search may stop once it knows the cost of the nearest end, even if it has not taken it.
    pub(super) fn why_unfinished(&self) -> Option<String> {
        let first = self.first_waiting()?;
        if self.builder.len() == 0 {
            return Some("the log names no state".to_owned());
        }
        // A way through a state that waits costs at least its f, and at least one move more.
        let least_through =
            |node: &Node| self.f(node).whole.max(node.price.cost + Step::LEAST_COST);
        let least = self.builder.frontier().map(least_through).min()?;
        let is_known = |end| {
            self.builder.rank(end).is_some()
                || self.builder.waiting(end).is_some_and(|it| it.price.cost <= least)
        };
        if self.reading.maze.end_states().any(is_known) {
            return None;
        }
        let goal = match self.reading.first {
            Some(wanted) => format!("after {} of the first {wanted} states", self.builder.len()),
            None => "short of the end".to_owned(),
        };
        let name = self.name(first.state);
        Some(format!("the log stops {goal}, while {name} waits at {}", self.key(first)))
    }

    fn why_unreached(&self, state: State) -> String {
        let (maze, start) = (self.reading.maze, self.reading.maze.start());
        if self.builder.len() == 0 {
            let is_flat = state.fold.flap().is_none();
            let hint = if state.pos == TablePos::new(start.row + 1, start.col + 1) {
                "; count from 0"
            } else if state.pos == TablePos::new(start.col, start.row) && is_flat {
                "; the row comes before the column"
            } else {
                ""
            };
            let start = self.name(maze.start_state());
            return format!("a search takes the start first, {start}{hint}");
        }
        let mut beside = maze.successors(state, Knocking::On(Penalty::ZERO));
        match beside.find(|step| self.builder.rank(step.to).is_some()) {
            Some(step) if self.reading.knocking == Knocking::Off => {
                format!("a wall is in the way from {}, and knocking is off", self.name(step.to))
            }
            _ => "no move leads there from a state that was taken".to_owned(),
        }
    }

    fn why_wrong_cost(&self, node: &Node, claimed: Option<i64>) -> Option<String> {
        let right = node.price.cost;
        let claimed = claimed.filter(|&cost| u64::try_from(cost) != Ok(right))?;
        let reason = if u64::try_from(claimed) == Ok(self.f(node).whole) {
            format!("{claimed} is its f, but the cost on a line is g")
        } else {
            self.best_way(node)
        };
        Some(format!("{} costs {right}, not {claimed}: {reason}", self.name(node.state)))
    }

    fn why_wrong_estimate(&self, node: &Node, claimed: Option<(f64, f64)>) -> Option<String> {
        let ((claimed_h, claimed_f), weight) = (claimed?, self.reading.algorithm.weight()?);
        let (h, f) = (self.builder.estimate(node.state).h(), self.f(node));
        let is_near = |claimed: f64, right: f64| (claimed - right).abs() < ROUNDING;
        if !is_near(claimed_h, to_float(h)) {
            return Some(format!("{} has h = {h}, not {claimed_h}", self.name(node.state)));
        }
        let rounded_f = node.price.cost as f64 + f64::from(weight.thousandths()) / 1e3 * claimed_h;
        if is_near(claimed_f, to_float(f)) || is_near(claimed_f, rounded_f) {
            return None;
        }
        Some(format!("{} has {}, not {claimed_f}", self.name(node.state), self.key(node)))
    }

    fn why_not_next(&self, node: &Node) -> Option<String> {
        if self.f(&self.builder.next()?) >= self.f(node) {
            return None;
        }
        let first = self.first_waiting()?;
        let less = if self.reading.is_astar() { "lower" } else { "cheaper" };
        Some(format!(
            "{} is taken at {} while {} waits at the {less} {}",
            self.name(node.state),
            self.key(node),
            self.name(first.state),
            self.key(first)
        ))
    }

    /// Any state that was taken, and offers the same cost, is a right parent.
    fn why_wrong_parent(&self, node: &Node, claimed: Parent) -> Option<String> {
        let parent = match claimed {
            Parent::NotGiven => return None,
            Parent::Nobody if node.parent.is_none() => return None,
            Parent::Nobody => {
                let name = self.name(node.state);
                return Some(format!("{name} has a parent: {}", self.best_way(node)));
            }
            Parent::State(parent) => parent,
        };
        // Many programs mark the start by making it its own parent.
        if node.parent.is_none() && parent == node.state {
            return None;
        }
        let mut moves = self.reading.maze.successors(parent, self.reading.knocking);
        let reason = match (moves.find(|step| step.to == node.state), self.builder.rank(parent)) {
            _ if node.parent.is_none() => "the start has none".to_owned(),
            (None, _) => "no move leads from there to here".to_owned(),
            (_, None) => "that state has not been taken yet".to_owned(),
            (Some(step), Some(rank)) => {
                let strategy = self.reading.algorithm.strategy();
                let offer = self.builder.visit(rank).1 + strategy.cost_of(step);
                if offer == node.price.cost {
                    return None;
                }
                format!("the way from there costs {offer}, and {}", self.best_way(node))
            }
        };
        let (name, parent) = (self.name(node.state), self.name(parent));
        Some(format!("the parent of {name} is not {parent}: {reason}"))
    }

    fn best_way(&self, node: &Node) -> String {
        let Some(parent) = node.parent else { return "it is the start".to_owned() };
        let (from, cost) = self.builder.visit(parent);
        let wall = if node.behind_wall { "through a wall " } else { "" };
        format!("its best way so far is {wall}from {}, which costs {cost}", self.name(from))
    }

    /// The first state on the paper of those that may be taken next.
    fn first_waiting(&self) -> Option<&Node> {
        self.builder.frontier().min_by_key(|node| (self.f(node), node.state))
    }

    /// What the states wait in the order of. Without a heuristic, it is the cost.
    fn f(&self, node: &Node) -> Decimal {
        self.builder.estimate(node.state).f(node.price.cost)
    }

    /// "cost 6", or for A* "f = 2 + 4 = 6".
    fn key(&self, node: &Node) -> String {
        let Self { reading, builder, .. } = self;
        let words = reading.algorithm.strategy().words(reading.maze, reading.knocking);
        let text = (words.key_text)(node.price.cost, builder.estimate(node.state));
        if reading.is_astar() { format!("f = {text}") } else { format!("cost {text}") }
    }

    fn name(&self, state: State) -> String {
        notation::name(state, self.reading.maze)
    }
}

fn to_float(number: Decimal) -> f64 {
    number.whole as f64 + f64::from(number.millionths) / 1e6
}
