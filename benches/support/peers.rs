//! The searches that mazetui is measured against. Each builds its route, and returns the cost.
//!
//! None of them breaks ties by walls or keeps a recording, so they do a little less than mazetui.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::hint::black_box;
use std::iter::successors;

use super::graphs::{Graph, Node, Walls};

/// `pathfinding::bfs`.
pub fn pathfinding_bfs(graph: &impl Graph) -> Option<u64> {
    let moves = |&node: &Node| graph.moves(node);
    let route = pathfinding::prelude::bfs(&graph.start(), moves, |&node| graph.is_end(node))?;
    Some(black_box(route).len() as u64 - 1)
}

/// `pathfinding::dijkstra`.
pub fn pathfinding_dijkstra(maze: &Walls, penalty: u64) -> Option<u64> {
    let moves = |&node: &Node| maze.priced_moves(node, penalty);
    let found = pathfinding::prelude::dijkstra(&maze.start(), moves, |&node| maze.is_end(node));
    black_box(found).map(|(_, cost)| cost)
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

/// Dijkstra's algorithm with flat arrays and a `BinaryHeap`.
pub fn flat_dijkstra(maze: &Walls, penalty: u64) -> Option<u64> {
    let mut costs = vec![u64::MAX; maze.slots()];
    let mut parents = vec![0; maze.slots()];
    costs[maze.index(maze.start())] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, maze.start()))]);
    while let Some(Reverse((cost, node))) = heap.pop() {
        if cost > costs[maze.index(node)] {
            continue;
        }
        if maze.is_end(node) {
            black_box(route(maze, &parents, node));
            return Some(cost);
        }
        maze.priced_moves(node, penalty).for_each(|(next, price)| {
            if cost + price < costs[maze.index(next)] {
                costs[maze.index(next)] = cost + price;
                parents[maze.index(next)] = node;
                heap.push(Reverse((cost + price, next)));
            }
        });
    }
    None
}

fn route(graph: &impl Graph, parents: &[Node], end: Node) -> Vec<Node> {
    let parent = |&node: &Node| (node != graph.start()).then(|| parents[graph.index(node)]);
    let mut route: Vec<_> = successors(Some(end), parent).collect();
    route.reverse();
    route
}
