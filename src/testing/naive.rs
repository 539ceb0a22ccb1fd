//! A slow solver that shares no rule with the real one: it turns lists of columns over.

use std::collections::{BTreeMap, BTreeSet};

use crate::maze::{
    Cell, Dir, Edge, Flap, Fold, Kind, Knocking, Maze, Move, Pos, Side, State, TablePos,
};

/// What each column of the table shows.
fn table(width: usize, fold: Fold) -> Vec<Option<(Side, usize)>> {
    let mut table: Vec<_> = (0..width).map(|col| Some((Side::Front, col))).collect();
    if let Fold::Over(Flap { edge, columns }) = fold {
        let from_edge = |n: usize| if edge == Edge::Left { n } else { width - 1 - n };
        for n in 0..usize::from(columns) {
            table[from_edge(n)] = None;
            let landing = from_edge(2 * usize::from(columns) - 1 - n);
            table[landing] = Some((Side::Back, width - 1 - from_edge(n)));
        }
    }
    table
}

pub(crate) fn cell(maze: &Maze, State { fold, pos }: State) -> Option<Cell> {
    let (side, col) = (*table(maze.cols(), fold).get(pos.col)?)?;
    (pos.row < maze.rows()).then_some(Cell { side, pos: Pos::new(pos.row, col) })
}

/// Each legal move, where it leads, and whether it goes through a wall.
pub(crate) fn moves(maze: &Maze, from: State, knocking: Knocking) -> Vec<(Move, State, bool)> {
    let mut moves = Vec::new();
    for (dir, down, right) in
        [(Dir::North, -1, 0), (Dir::East, 0, 1), (Dir::South, 1, 0), (Dir::West, 0, -1)]
    {
        let TablePos { row, col } = from.pos;
        let to = State {
            pos: TablePos::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right)),
            ..from
        };
        if let Some(cell) = cell(maze, to) {
            let thin = maze.kind() == Kind::Walls && maze.has_line(Pos::new(row, col), dir);
            moves.push((Move::Walk(dir), to, thin || maze.is_solid(cell)));
        }
    }
    let on_front = |state| cell(maze, state).is_some_and(|cell| cell.side == Side::Front);
    if from.fold == Fold::Flat && maze.kind() == Kind::Sheet {
        for edge in [Edge::Left, Edge::Right] {
            for flap in (1..=maze.cols() as u16 / 2).map(|columns| Flap { edge, columns }) {
                let to = State { fold: Fold::Over(flap), ..from };
                moves.extend(on_front(to).then_some((Move::Fold(flap), to, false)));
            }
        }
    } else if from.fold != Fold::Flat && on_front(from) {
        moves.push((Move::Unfold, State { fold: Fold::Flat, ..from }, false));
    }
    moves.retain(|&(_, _, knocks)| !knocks || knocking != Knocking::Off);
    moves
}

/// What a move costs that leads `to` a state.
pub(crate) fn cost(maze: &Maze, (by, to, knocks): (Move, State, bool), knocking: Knocking) -> u64 {
    match (by, knocking) {
        (Move::Walk(_), Knocking::On(penalty)) if knocks => 1 + u64::from(penalty.get()),
        (Move::Walk(_), _) => maze.cost(cell(maze, to).unwrap()).into(),
        (Move::Fold(_) | Move::Unfold, _) => 1,
    }
}

/// Dijkstra over pairs of weights, for every state that can be reached.
fn least(
    maze: &Maze,
    knocking: Knocking,
    weigh: impl Fn(Move, State, bool) -> (u64, usize),
) -> BTreeMap<State, (u64, usize)> {
    let mut best = BTreeMap::new();
    let mut queue = BTreeSet::from([((0, 0), State::flat(maze.start()))]);
    while let Some((price, state)) = queue.pop_first() {
        if best.contains_key(&state) {
            continue;
        }
        best.insert(state, price);
        for (by, to, knocks) in moves(maze, state, knocking) {
            let weight = weigh(by, to, knocks);
            queue.insert(((price.0 + weight.0, price.1 + weight.1), to));
        }
    }
    best
}

fn at_an_end(maze: &Maze, prices: BTreeMap<State, (u64, usize)>) -> Option<(u64, usize)> {
    let is_end = |state| maze.ends().contains(&cell(maze, state).unwrap());
    prices.into_iter().filter(|&(state, _)| is_end(state)).map(|(_, price)| price).min()
}

/// The least (cost, walls) of every state that can be reached.
pub(crate) fn prices(maze: &Maze, knocking: Knocking) -> BTreeMap<State, (u64, usize)> {
    least(maze, knocking, |by, to, knocks| (cost(maze, (by, to, knocks), knocking), knocks.into()))
}

/// The (cost, walls) of a best route.
pub(crate) fn solve(maze: &Maze, knocking: Knocking) -> Option<(u64, usize)> {
    at_an_end(maze, prices(maze, knocking))
}

/// The fewest moves of any route, however dear.
pub(crate) fn fewest_moves(maze: &Maze, knocking: Knocking) -> Option<u64> {
    at_an_end(maze, least(maze, knocking, |_, _, _| (1, 0))).map(|(moves, _)| moves)
}

/// The fewest `L` and `R` moves of any route, however dear.
pub(crate) fn fewest_folds(maze: &Maze, knocking: Knocking) -> Option<u64> {
    let folds = least(maze, knocking, |by, _, _| (u64::from(matches!(by, Move::Fold(_))), 0));
    at_an_end(maze, folds).map(|(folds, _)| folds)
}

/// Every route of the least cost, as its moves and where each leads.
pub(crate) fn best_routes(maze: &Maze, knocking: Knocking) -> Vec<Vec<(Move, State)>> {
    let Some((best, _)) = solve(maze, knocking) else { return Vec::new() };
    let prices = prices(maze, knocking);
    let mut unfinished = vec![(State::flat(maze.start()), 0, Vec::new())];
    let mut routes = Vec::new();
    while let Some((state, cost, route)) = unfinished.pop() {
        for (by, to, knocks) in moves(maze, state, knocking) {
            let cost = cost + self::cost(maze, (by, to, knocks), knocking);
            if cost <= best && cost == prices[&to].0 {
                unfinished.push((to, cost, [&route[..], &[(by, to)]].concat()));
            }
        }
        if maze.ends().contains(&cell(maze, state).unwrap()) {
            routes.push(route);
        }
    }
    routes
}

/// Where `route` leads and how many walls it knocks, if every move is legal.
pub(crate) fn replay(maze: &Maze, route: &[Move], knocking: Knocking) -> Option<(State, usize)> {
    route.iter().try_fold((State::flat(maze.start()), 0), |(state, walls), &step| {
        let (_, to, knocks) = moves(maze, state, knocking).into_iter().find(|m| m.0 == step)?;
        Some((to, walls + usize::from(knocks)))
    })
}
