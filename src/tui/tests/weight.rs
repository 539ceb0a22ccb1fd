//! The slider for the weight of A*'s heuristic, and g, h and f on the cells.

use super::*;
use crate::search::{Algorithm, Trace};
use crate::tui::layout::WeightTrack;

fn astar() -> User {
    User::with(bundled("shortcuts"), Opening { algorithm: Algorithm::AStar, ..paused() })
}

impl User {
    fn trace(&self) -> &Trace {
        self.workspace().puzzle.solver.trace().unwrap()
    }
}

#[test]
fn the_weight_goes_from_dijkstra_towards_greedy() {
    let mut user = astar();
    user.sees("Weight 1 ").sees("h is admissible");
    user.misses("the best");
    let at_one = user.trace().len();
    user.press("{ { { { {").sees("Weight 0 ").sees("cost 34 (the best)").sees("this is Dijkstra");
    assert!(user.trace().len() > at_one);
    user.press("} } } } } } }").sees("Weight 2 ").sees("h may overestimate");
    assert!(user.trace().len() < at_one);
    let states = format!("{} states", user.trace().len());
    user.sees(&states);
}

#[test]
fn the_mouse_drags_the_weight() {
    let mut user = astar();
    let track = WeightTrack::new(user.layout().weight).track.0;
    user.drag(track.as_position(), Position::new(track.right() + 5, track.y)).sees("Weight 10 ");
}

#[test]
fn in_a_race_the_weight_is_that_of_the_second_astar() {
    let mut user = User::opens("shortcuts");
    user.misses("Weight");
    user.press("v }").sees("Dijkstra against A* ×1.25");
    user.press("esc").misses("Weight");
}

#[test]
fn a_key_puts_g_h_or_f_on_the_cells() {
    let mut user = astar();
    user.press(".");
    for (legend, number) in [("g, the cost", 1), ("h, the guess", 23), ("f = g + w×h", 24)] {
        user.press("n").sees(legend);
        let page = user.page();
        let paper = &page.papers[0];
        let search = paper.stage.scene.search_on(paper.view.face).unwrap();
        assert_eq!(search.waiting().map(|(_, mark)| mark.number).min(), Some(number));
    }
}
