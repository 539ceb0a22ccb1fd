//! The caption of each moment of a search: what has just happened, and why.

use std::cmp::Ordering;

use super::narration::place;
use super::{Search, explain};
use crate::maze::{Fold, Knocking, Move, Side};
use crate::search::{Node, Offer, Origin, Outcome, Price};
use crate::words::{count, count_grouped};

/// More neighbours than this are counted, and not named.
const MOST_NAMED: usize = 3;

impl Search<'_> {
    /// One to three sentences. Where room is short, the last ones can be left out.
    pub(crate) fn caption(&self) -> String {
        match (self.just_taken(), self.next()) {
            (_, None) => self.ending(),
            (Some(rank), _) => self.small_step(rank),
            _ if self.taken == 0 => explain::goal(self.maze, self.trace.knocking()),
            (None, Some(next)) => self.large_step(next),
        }
    }

    fn ending(&self) -> String {
        let (words, knocking) = (self.trace.words(), self.trace.knocking());
        let Some(route) = self.trace.route() else {
            let states = count_grouped(self.taken, "state");
            return format!("No route: the search ran dry after {states}.");
        };
        let (name, cost, why) = (words.title, route.cost(knocking), words.why);
        if self.trace.strategy().searches_from_both_ends {
            format!("The halves meet at cost {cost}, and their parents give the route. {why}")
        } else {
            format!(
                "{name} takes E at cost {cost}. Its parents, followed back to S, are the route. {why}"
            )
        }
    }

    fn small_step(&self, rank: usize) -> String {
        let (maze, trace, node) = (self.maze, self.trace, self.trace.node(rank));
        let priority = explain::priority(trace, node.state, node.price.cost);
        let half = if node.origin == Origin::End { " from E" } else { "" };
        // Only where costs can fall is it news that this one will not.
        let can_fall = (trace.knocking() != Knocking::Off || maze.has_terrain())
            && trace.strategy().is_exact(maze, trace.knocking());
        let finality = if can_fall { ", which is now final" } else { "" };
        let took = format!(
            "{} took {} at {priority}{half}{finality}.",
            trace.words().title,
            place(node.state, maze)
        );
        let offers = trace.offers(maze, rank);
        // A way that has changed comes first, since it is the rarer thing to see.
        let changes = offers.iter().filter_map(|offer| match offer.outcome {
            Outcome::Replaced { old } => Some(self.change(&node, &offer.node, old)),
            _ => None,
        });
        let mut sentences: Vec<_> = [took].into_iter().chain(changes.take(2)).collect();
        let groups = [false, true]
            .into_iter()
            .filter_map(|behind_wall| self.queued(&node, &offers, behind_wall));
        let groups: Vec<_> = groups.collect();
        if !groups.is_empty() {
            sentences.push(format!("It queued {}.", groups.join(", and ")));
        } else if sentences.len() == 1 {
            let wanted = if can_fall { "new or cheaper" } else { "new" };
            sentences.push(format!("None of its neighbours is {wanted}, so nothing is queued."));
        }
        sentences.join(" ")
    }

    /// "From there (1,3) costs 5 + 1 = 6, less than its 9, so its cost and parent change."
    fn change(&self, parent: &Node, node: &Node, old: Price) -> String {
        let comparison = match node.price.cost.cmp(&old.cost) {
            Ordering::Less => {
                format!("less than its {}, so its cost and parent change", old.cost)
            }
            Ordering::Equal if node.price < old => {
                "as before but with fewer walls, so its parent changes".to_owned()
            }
            _ => "and the newest way replaces the old one".to_owned(),
        };
        format!(
            "From there {} costs {}, {comparison}.",
            place(node.state, self.maze),
            self.sum(parent, node)
        )
    }

    /// "(0,1) and (1,0) at 4 + 1 = 5", for the new neighbours that are behind a wall, or that are not.
    fn queued(&self, parent: &Node, offers: &[Offer], behind_wall: bool) -> Option<String> {
        let new = offers
            .iter()
            .filter(|it| it.outcome == Outcome::New && it.node.behind_wall == behind_wall);
        let nodes: Vec<_> = new.map(|offer| &offer.node).collect();
        let first = nodes.first()?;
        if nodes.iter().any(|node| node.price.cost != first.price.cost) {
            let named = nodes.iter().take(MOST_NAMED).map(|node| {
                format!("{} at {}", place(node.state, self.maze), self.sum_of_new(parent, node))
            });
            let rest =
                (nodes.len() > MOST_NAMED).then(|| format!("{} more", nodes.len() - MOST_NAMED));
            return Some(named.chain(rest).collect::<Vec<_>>().join(", "));
        }
        let sum = self.sum_of_new(parent, first);
        let names = match nodes.split_last()? {
            (_, others) if others.len() >= MOST_NAMED => count_grouped(nodes.len(), "neighbour"),
            (last, []) => place(last.state, self.maze),
            (last, others) => {
                let others: Vec<_> =
                    others.iter().map(|node| place(node.state, self.maze)).collect();
                format!("{} and {}", others.join(", "), place(last.state, self.maze))
            }
        };
        Some(format!("{names} at {sum}{}", if behind_wall { ", through a wall" } else { "" }))
    }

    /// A* is told as taking a state at g + h, so this other sum needs its name.
    fn sum_of_new(&self, parent: &Node, node: &Node) -> String {
        let name = if self.trace.strategy().heuristic.is_some() { "g = " } else { "" };
        format!("{name}{}", self.sum(parent, node))
    }

    /// "4 + 1 = 5", or with a penalty "4 + 1 + 5 = 10".
    fn sum(&self, parent: &Node, node: &Node) -> String {
        let (from, to) = (parent.price.cost, node.price.cost);
        let is_counted = node.behind_wall && !self.trace.strategy().counts_moves;
        match self.trace.knocking().penalty().filter(|_| is_counted) {
            Some(penalty) => {
                format!("{from} + {} + {penalty} = {to}", to - from - u64::from(penalty.get()))
            }
            None => format!("{from} + {} = {to}", to - from),
        }
    }

    fn large_step(&self, next: &Node) -> String {
        let (trace, cost) = (self.trace, next.price.cost);
        let (strategy, words) = (trace.strategy(), trace.words());
        if !strategy.has_order_of_costs() || !strategy.counts_the_cost(self.maze, trace.knocking())
        {
            return format!(
                "{} has taken {}. {}",
                words.title,
                count_grouped(self.taken, "state"),
                words.rule
            );
        }
        let progress = match trace.knocking() {
            _ if self.taken == 1 && self.maze.fold_count() > 1 => self.first_step(),
            Knocking::Off if !self.maze.has_terrain() => {
                format!(
                    "All states of cost {} are done, so the queue holds those of cost {cost}.",
                    cost - 1
                )
            }
            _ => format!(
                "All states that cost less than {cost} are done, and their costs are final."
            ),
        };
        format!("{progress} {}", self.lesson(next))
    }

    /// "S queued its 4 neighbours: 1 by a step, and 3 by a fold."
    fn first_step(&self) -> String {
        let offers = self.trace.offers(self.maze, 0);
        let folds = offers.iter().filter(|offer| offer.node.state.fold != Fold::Flat).count();
        let (all, steps) = (count(offers.len(), "neighbour"), offers.len() - folds);
        format!("Taking S queued its {all}: {steps} by a step, and {folds} by a fold.")
    }

    /// The most notable thing about the states that the last large step has queued.
    fn lesson(&self, next: &Node) -> String {
        let (maze, trace) = (self.maze, self.trace);
        let since = trace.step(trace.step_of(self.taken - 1)).start;
        let latest = || self.queue.waiting.iter().filter(|node| node.parent >= Some(since));
        let is_new = |fold: &Fold| !trace.has_reached_fold(fold.index(maze.cols()), self.taken);
        let new_flap =
            latest().map(|node| node.state.fold).filter(is_new).filter_map(Fold::flap).max();
        if let Some(flap) = new_flap {
            return explain::name_of_fold(flap, maze.cols());
        }
        if let Some(node) = latest().find(|node| node.by == Some(Move::Unfold)) {
            let name = place(node.state, maze);
            return format!(
                "An unfold led to {name}, which is allowed as that cell is on the Front."
            );
        }
        match trace.knocking() {
            Knocking::On(penalty) if penalty.get() > 0 => {
                format!(
                    "A step through a wall costs 1 + {penalty}, so the oldest state need not be the cheapest."
                )
            }
            _ if maze.has_terrain() => {
                "Terrain costs more to enter, so the search crosses it slowly.".to_owned()
            }
            _ if maze.cell_under(next.state).side == Side::Back => {
                format!(
                    "The next one, {}, stands on the flap, which is a part of the Back.",
                    place(next.state, maze)
                )
            }
            _ => "Each is one move beyond its parent, the state that queued it.".to_owned(),
        }
    }
}
