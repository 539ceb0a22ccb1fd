//! What can be asked at each moment, whether it is worth asking, and the words for it.

use super::Quiz;
use super::agenda::Occasion;
use crate::maze::{Move, State, Step};
use crate::playback::narration::place;
use crate::search::{self, Algorithm, Node, Outcome};
use crate::words::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// Which state is taken next?
    Take,
    /// What does the neighbour cost after the offer with this index?
    Cost(usize),
    /// What is the heuristic of that neighbour?
    Guess(usize),
    /// Which state is the parent of the one that the way back has come to?
    Parent,
}

/// The way from the state that was taken last to one of its neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) from: Node,
    pub(super) step: Step,
    /// What the neighbour costs by this way.
    pub(super) offered: u64,
    /// What it cost before, if it was waiting.
    pub(super) old: Option<u64>,
}

impl Way {
    /// What the neighbour costs afterwards.
    pub(super) fn cost(self) -> u64 {
        self.offered.min(self.old.unwrap_or(u64::MAX))
    }
}

impl Quiz {
    /// The present question in words, or how the quiz has ended.
    pub(crate) fn prompt(&self) -> String {
        match self.question {
            Some(Question::Take) => format!("Which state does {} take next?", self.title()),
            Some(Question::Cost(index)) => {
                self.way(index).map(|it| self.ask_cost(it)).unwrap_or_default()
            }
            Some(Question::Guess(index)) => {
                self.way(index).map(|it| self.ask_guess(it)).unwrap_or_default()
            }
            Some(Question::Parent) => self.ask_parent(),
            None => self.ending(),
        }
    }

    /// The offer with this index, unless it goes to a state that is done.
    pub(super) fn way(&self, index: usize) -> Option<Way> {
        let (from, offer) = (self.latest(), *self.offers().get(index)?);
        let old = match offer.outcome {
            Outcome::New => None,
            Outcome::Replaced { old } | Outcome::Kept { old } => Some(old.cost),
            Outcome::Taken => return None,
        };
        let step = self.step_between(from.state, offer.node.state)?;
        Some(Way { from, step, offered: offer.node.price.cost, old })
    }

    /// What makes `question` worth asking, if anything does.
    pub(super) fn occasion(&self, question: Question) -> Option<Occasion> {
        match question {
            Question::Take => self.occasion_to_take(),
            Question::Cost(index) => Some(occasion_of(self.way(index)?)),
            Question::Guess(index) => {
                let way = self.way(index).filter(|way| way.old.is_none())?;
                self.plain_guess(way.step.to).map(|_| Occasion::Guess)
            }
            Question::Parent if self.neighbours().len() < 2 => None,
            Question::Parent => {
                let node = self.latest();
                let step = self.step_between(self.trace.state(node.parent?), node.state)?;
                let is_plain = matches!(step.by, Move::Walk(_)) && self.price_of(step) == 1;
                Some(if is_plain { Occasion::Parent } else { Occasion::UnusualParent })
            }
        }
    }

    fn occasion_to_take(&self) -> Option<Occasion> {
        let waiting = self.waiting();
        let least = self.priority(waiting.first()?);
        let (first, later): (Vec<_>, Vec<_>) =
            waiting.into_iter().partition(|node| self.priority(node) == least);
        let oldest = |nodes: &[Node]| nodes.iter().map(|node| node.parent).min();
        let is_end = |node: &Node| self.setting.maze.is_finished(node.state);
        if first.iter().any(is_end) && !later.is_empty() {
            Some(Occasion::EndIsDue)
        } else if later.is_empty() {
            (first.len() > 1).then_some(Occasion::FreeChoice)
        } else if later.iter().any(is_end) {
            Some(Occasion::EndWaits)
        } else if oldest(&later) < oldest(&first) {
            Some(Occasion::Overtaking)
        } else if first.len() > 1 {
            Some(Occasion::Tie)
        } else {
            Some(Occasion::Choice)
        }
    }

    /// The rows and the columns from `state` to the end, if their sum is the search's heuristic.
    /// On a sheet, or with a straight line as the guess, h is not worked out by hand.
    pub(super) fn plain_guess(&self, state: State) -> Option<(u64, u64)> {
        let maze = &self.setting.maze;
        let ([end], true) = (maze.ends(), self.trace.strategy().heuristic?.is_manhattan()) else {
            return None;
        };
        let rows = end.pos.row.abs_diff(state.pos.row) as u64;
        let cols = end.pos.col.abs_diff(state.pos.col) as u64;
        (maze.kind().sides().len() == 1).then_some((rows, cols))
    }

    fn ask_cost(&self, Way { from, step, old, .. }: Way) -> String {
        let took = format!(
            "{} took {} {}.",
            self.title(),
            self.name(from.state),
            self.at(from.price.cost)
        );
        let how = match step.by {
            Move::Walk(_) if step.travel > 1 => format!(", on ground of price {},", step.travel),
            Move::Walk(_) => String::new(),
            Move::Fold(_) => ", reached by a fold,".to_owned(),
            Move::Unfold => ", reached by unfolding,".to_owned(),
        };
        let (neighbour, what) = (self.name(step.to), self.name_of_cost());
        let asked = match old {
            None => format!("is new. What is its {what}?"),
            Some(old) => format!("already waits {}. What is its {what} now?", self.at(old)),
        };
        format!("{took} The neighbour {neighbour}{how} {asked}")
    }

    fn ask_guess(&self, way: Way) -> String {
        let end = self.setting.maze.ends()[0].pos;
        format!(
            "E is at {end}. What is h for {}, the steps from there to E if nothing were in the way?",
            place(way.step.to, &self.setting.maze)
        )
    }

    fn ask_parent(&self) -> String {
        let (node, maze) = (self.latest(), &self.setting.maze);
        let lead =
            if self.followed == 0 { "The search is over, and the arrows are hidden. " } else { "" };
        let ground = match maze.cost(maze.cell_under(node.state)) {
            price if price > 1 && !self.trace.strategy().counts_moves => {
                format!(", on ground of price {price},")
            }
            _ => String::new(),
        };
        format!(
            "{lead}{}{ground} was taken {}. Which neighbour is its parent?",
            self.name(node.state),
            self.at(node.price.cost)
        )
    }

    fn ending(&self) -> String {
        let knocking = self.setting.knocking;
        let Some(cost) = self.trail.as_ref().map(|trail| trail.route().cost(knocking)) else {
            return "The queue is empty and E was never reached, so there is no route.".to_owned();
        };
        let best = search::solve(&self.setting.maze, knocking).map(|route| route.cost(knocking));
        let verdict = match best.filter(|&best| best < cost) {
            Some(best) => format!("but the best one costs {best}"),
            None => "and none is cheaper".to_owned(),
        };
        format!("The parents lead from E back to S. This route costs {cost}, {verdict}.")
    }

    pub(super) fn title(&self) -> &'static str {
        self.trace.words().title
    }

    /// "(1,3)", or "S", or "E" if only one state has that name.
    pub(super) fn name(&self, state: State) -> String {
        let maze = &self.setting.maze;
        if state == maze.start_state() {
            "S".to_owned()
        } else if maze.end_states().eq([state]) {
            "E".to_owned()
        } else {
            place(state, maze)
        }
    }

    /// Whether the search is explained as BFS, in which the oldest state goes first.
    pub(super) fn has_plain_queue(&self) -> bool {
        self.title() == Algorithm::Bfs.title()
    }

    /// BFS counts moves, and where some moves cost more than 1, that number is not a cost.
    pub(super) fn counts_the_cost(&self) -> bool {
        self.trace.strategy().counts_the_cost(&self.setting.maze, self.setting.knocking)
    }

    fn name_of_cost(&self) -> &'static str {
        match self.trace.strategy().heuristic {
            Some(_) => "cost g",
            None if self.counts_the_cost() => "cost",
            None => "number of moves",
        }
    }

    /// "at cost 4", or "at 4 moves".
    pub(super) fn at(&self, cost: u64) -> String {
        match self.trace.strategy().heuristic {
            Some(_) => format!("at g = {cost}"),
            None if self.counts_the_cost() => format!("at cost {cost}"),
            None => format!("at {}", count(cost as usize, "move")),
        }
    }

    /// "4 + 1 = 5", or through a wall "4 + 1 + 3 = 8".
    pub(super) fn sum(&self, from: u64, step: Step) -> String {
        let (price, travel) = (self.price_of(step), step.travel);
        if price > travel {
            format!("{from} + {travel} + {} = {}", price - travel, from + price)
        } else {
            format!("{from} + {price} = {}", from + price)
        }
    }

    /// "6", or for A* "2 + 4 = 6".
    pub(super) fn key(&self, node: &Node) -> String {
        (self.trace.words().key_text)(node.price.cost, self.trace.estimate(node.state))
    }
}

fn occasion_of(way: Way) -> Occasion {
    match (way.old, way.step.by) {
        (Some(old), _) if way.offered < old => Occasion::Improvement,
        (Some(_), _) => Occasion::NoImprovement,
        (None, Move::Fold(_)) => Occasion::Fold,
        (None, Move::Unfold) => Occasion::Unfold,
        (None, Move::Walk(_)) if way.step.knocks => Occasion::Wall,
        (None, Move::Walk(_)) if way.step.travel > 1 => Occasion::Ground,
        (None, Move::Walk(_)) => Occasion::Step,
    }
}
