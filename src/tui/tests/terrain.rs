//! Terrain on the screen, and the brush that paints it.

use super::*;
use crate::maze::{Cell, Kind, Pos, Side, Size};

/// Three rows, with two cells of price 9 on the straight way from S to E.
fn ford() -> Maze {
    let mut maze = Maze::blank(Kind::Grid, Size::new(3, 4)).unwrap();
    maze.set_start(Pos::new(1, 0));
    maze.set_ends(vec![Cell::front(Pos::new(1, 3))]);
    maze.set_costs(vec![1, 2, 2, 1, 1, 9, 9, 1, 1, 1, 1, 1]);
    maze
}

impl User {
    fn prices(&self) -> Vec<u16> {
        let maze = self.workspace().maze();
        maze.cells().map(|cell| maze.cost(cell)).collect()
    }
}

#[test]
fn the_legend_gives_the_prices_and_names_the_numbers_on_the_cells() {
    for mut user in [User::watches(ford()), User::watches(ford()).in_mono()] {
        user.sees("≋≋ costs 9 to enter").sees("∼∼ costs 2 to enter").sees("Dijkstra loop");
        user.press(".").sees("number: cost from S").sees("(1,1) at 0 + 9 = 9");
    }
    User::watches(ford()).in_ascii().sees("%% costs 9 to enter");
}

#[test]
fn the_cost_counts_the_ground_and_bfs_is_told_that_it_missed() {
    let mut user = User::watches(ford());
    user.press("end").sees("cost 5").sees("No route is cheaper");
    user.press("a end").sees("cost 19").sees("plus 16 for costly ground").sees("that costs 5");
}

#[test]
fn the_brush_paints_its_price_and_undo_takes_it_back() {
    let mut user = User::watches(ford());
    let before = user.prices();
    user.press("3 b down } space").sees("(2,0), price 6").sees("the brush paints price 6");
    user.press("B").types("250").press("enter right right f");
    assert_eq!(user.prices(), [1, 2, 2, 250, 1, 9, 9, 250, 6, 250, 250, 250]);
    user.press("u u");
    assert_eq!(user.prices(), before);
    user.press("B").types("0").press("enter").sees("from 1 to 9999");
}

#[test]
fn a_wall_that_is_undone_gives_the_ground_its_price_back() {
    let mut user = User::watches(ford());
    user.press("3 right space u");
    assert_eq!(*user.workspace().maze(), ford());
    user.press("R backspace").types("5").press("enter");
    assert_eq!(user.prices()[5..10], [1, 9, 9, 1, 1]);
}

#[test]
fn the_mouse_paints_and_its_wheel_sets_the_price() {
    let mut user = User::watches(ford());
    user.press("3 b");
    let [from, to] = [0, 2].map(|col| user.place(Slot::Side(Side::Front), 2, col));
    user.mouse(MouseEventKind::Scroll(ScrollDirection::Down), from).drag(from, to);
    assert_eq!(user.prices()[8..], [4, 4, 4, 1]);
}

#[test]
fn a_wall_maze_has_no_brush() {
    User::opens("knock4x4").press("3 b").sees("Only a grid or a sheet can have terrain.");
}
