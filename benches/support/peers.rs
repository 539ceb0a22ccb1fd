//! The searches that mazetui is measured against. Each builds its route, and returns the cost.
//!
//! None of them breaks ties by walls or keeps a recording, so they do a little less than mazetui.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::hint::black_box;
use std::iter::successors;

use super::graphs::{Graph, Node};

/// `pathfinding::bfs`.
pub fn pathfinding_bfs(graph: &impl Graph) -> Option<u64> {
    let moves = |&node: &Node| graph.moves(node);
    let route = pathfinding::prelude::bfs(&graph.start(), moves, |&node| graph.is_end(node))?;
    Some(black_box(route).len() as u64 - 1)
}

/// `pathfinding::dijkstra`.
pub fn pathfinding_dijkstra(maze: &impl Graph, penalty: u64) -> Option<u64> {
    let moves = |&node: &Node| maze.priced_moves(node, penalty);
    let found = pathfinding::prelude::dijkstra(&maze.start(), moves, |&node| maze.is_end(node));
    black_box(found).map(|(_, cost)| cost)
}

/// `pathfinding::astar`. Without a penalty, walls hold.
pub fn pathfinding_astar(
    maze: &impl Graph,
    penalty: Option<u64>,
    estimate: impl Fn(Node) -> u64,
) -> Option<u64> {
    use pathfinding::prelude::astar;
    let (start, estimate, is_end) =
        (&maze.start(), |&node: &Node| estimate(node), |&node: &Node| maze.is_end(node));
    let found = match penalty {
        Some(penalty) => astar(start, |&node| maze.priced_moves(node, penalty), estimate, is_end),
        None => astar(start, |&node| maze.moves(node).map(|next| (next, 1)), estimate, is_end),
    };
    black_box(found).map(|(_, cost)| cost)
}

/// `pathfinding::bfs_bidirectional`, for a graph whose moves can all be undone.
pub fn pathfinding_bidirectional(graph: &impl Graph, end: Node) -> Option<u64> {
    let moves = |&node: &Node| graph.moves(node);
    let route = pathfinding::prelude::bfs_bidirectional(&graph.start(), &end, moves, moves)?;
    Some(black_box(route).len() as u64 - 1)
}

/// BFS with a flat array and a `VecDeque`.
pub fn flat_bfs(graph: &impl Graph) -> Option<u64> {
    const UNSEEN: Node = Node::MAX;
    let mut parents = vec![UNSEEN; graph.slots()];
    parents[graph.index(graph.start())] = graph.start();
    let mut queue = VecDeque::from([graph.start()]);
    while let Some(node) = queue.pop_front() {
        if graph.is_end(node) {
            return Some(black_box(route(graph, &parents, node)).len() as u64 - 1);
        }
        graph.moves(node).for_each(|next| {
            let parent = &mut parents[graph.index(next)];
            if *parent == UNSEEN {
                *parent = node;
                queue.push_back(next);
            }
        });
    }
    None
}

/// A* with flat arrays and a `BinaryHeap`, which is Dijkstra's algorithm if `estimate` is 0.
pub fn flat_best_first(
    maze: &impl Graph,
    penalty: Option<u64>,
    estimate: impl Fn(Node) -> u64,
) -> Option<u64> {
    let mut costs = vec![u64::MAX; maze.slots()];
    let mut parents = vec![0; maze.slots()];
    costs[maze.index(maze.start())] = 0;
    // Of equal sums, the node that looks nearest to the end comes first.
    let entry = |node, cost| Reverse((cost + estimate(node), estimate(node) as u32, node));
    let mut heap = BinaryHeap::from([entry(maze.start(), 0)]);
    while let Some(Reverse((sum, to_go, node))) = heap.pop() {
        let cost = sum - u64::from(to_go);
        if cost > costs[maze.index(node)] {
            continue;
        }
        if maze.is_end(node) {
            black_box(route(maze, &parents, node));
            return Some(cost);
        }
        let mut relax = |(next, price)| {
            if cost + price < costs[maze.index(next)] {
                costs[maze.index(next)] = cost + price;
                parents[maze.index(next)] = node;
                heap.push(entry(next, cost + price));
            }
        };
        match penalty {
            Some(penalty) => maze.priced_moves(node, penalty).for_each(relax),
            None => maze.moves(node).for_each(|next| relax((next, 1))),
        }
    }
    None
}

fn route(graph: &impl Graph, parents: &[Node], end: Node) -> Vec<Node> {
    let parent = |&node: &Node| (node != graph.start()).then(|| parents[graph.index(node)]);
    let mut route: Vec<_> = successors(Some(end), parent).collect();
    route.reverse();
    route
}
