//! A square grid with terrain, from corner to corner, as a graph and as a file.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::graphs::{Graph, Node};

/// What a wall has in place of a cost.
const WALL: u16 = 0;

/// A node is a cell's index, row by row.
pub struct Ground {
    length: u32,
    costs: Vec<u16>,
}

impl Ground {
    /// Costs from 1 to `highest` at random, and walls strewn among them. The two corners cost 1.
    pub fn random(length: u32, highest: u32, wall_percent: u32) -> Self {
        let mut random = Pcg32::new(7, 0);
        let mut cell = |_| {
            let cost = 1 + random.next_u32() % highest;
            if random.next_u32() % 100 < wall_percent { WALL } else { cost as u16 }
        };
        let mut costs = Vec::from_iter((0..length * length).map(&mut cell));
        let last = costs.len() - 1;
        (costs[0], costs[last]) = (1, 1);
        Self { length, costs }
    }

    /// Reads what [`Ground::digits`] writes.
    pub fn parse_digits(text: &str) -> Self {
        let cost = |byte| match byte {
            b'#' => WALL,
            b'2'..=b'9' => u16::from(byte - b'0'),
            _ => 1,
        };
        let costs = text.lines().flat_map(str::bytes).map(cost).collect();
        Self { length: text.lines().count() as u32, costs }
    }

    /// The text with one character a cell, for costs up to 9.
    pub fn digits(&self) -> String {
        self.text("")
    }

    /// The text with a `gap` between the cells.
    pub fn text(&self, gap: &str) -> String {
        let mut cells = Vec::from_iter(self.costs.iter().map(|&cost| match cost {
            WALL => "#".to_owned(),
            1 => ".".to_owned(),
            cost => cost.to_string(),
        }));
        (cells[0], cells[self.costs.len() - 1]) = ("S".to_owned(), "E".to_owned());
        cells.chunks(self.length as usize).map(|row| row.join(gap) + "\n").collect()
    }

    fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> {
        let (length, row, col) = (self.length, node / self.length, node % self.length);
        let sides = [
            (row > 0, node.wrapping_sub(length)),
            (col + 1 < length, node + 1),
            (row + 1 < length, node + length),
            (col > 0, node.wrapping_sub(1)),
        ];
        sides.into_iter().filter_map(|(is_inside, next)| is_inside.then_some(next))
    }
}

impl Graph for Ground {
    fn slots(&self) -> usize {
        self.costs.len()
    }

    fn index(&self, node: Node) -> usize {
        node as usize
    }

    fn start(&self) -> Node {
        0
    }

    fn is_end(&self, node: Node) -> bool {
        node as usize + 1 == self.costs.len()
    }

    fn moves(&self, node: Node) -> impl Iterator<Item = Node> {
        self.neighbours(node).filter(|&next| self.costs[next as usize] != WALL)
    }

    fn priced_moves(&self, node: Node, penalty: u64) -> impl Iterator<Item = (Node, u64)> {
        self.neighbours(node).map(move |next| match self.costs[next as usize] {
            WALL => (next, 1 + penalty),
            cost => (next, cost.into()),
        })
    }

    fn corner_end(&self) -> Option<Node> {
        Some(self.costs.len() as Node - 1)
    }

    fn distance(&self, from: Node, to: Node) -> u64 {
        let length = self.length;
        ((from / length).abs_diff(to / length) + (from % length).abs_diff(to % length)).into()
    }
}
