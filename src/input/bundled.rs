//! The mazes that are built into the binary.

use crate::maze::Maze;

/// The groups in which the picker shows them, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Collection {
    FirstPuzzles,
    Puzzles,
    Examples,
    Terrain,
    WallMazes,
}

/// A file of `mazes/`, which opens by its name alone.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Bundled {
    pub(crate) name: &'static str,
    pub(crate) collection: Collection,
    pub(crate) text: &'static str,
}

impl Bundled {
    /// Whether it is one of the series that a player works through.
    pub(crate) fn is_puzzle(&self) -> bool {
        matches!(self.collection, Collection::FirstPuzzles | Collection::Puzzles)
    }

    pub(crate) fn maze(&self) -> Option<Maze> {
        Some(crate::format::read(self.text.as_bytes()).ok()?.into_maze())
    }
}

macro_rules! bundle {
    ($($collection:ident: $($name:literal),*;)*) => {
        &[$($(Bundled {
            name: $name,
            collection: Collection::$collection,
            text: include_str!(concat!("../../mazes/", $name)),
        },)*)*]
    };
}

/// The puzzles go from easy to hard.
pub(crate) static BUNDLED: &[Bundled] = bundle! {
    Examples: "example0", "example1", "example2", "example3", "example4", "knock4x4";
    FirstPuzzles: "first-fold", "footbridge", "left-and-right", "flip-side";
    Puzzles: "left-handed", "four-creases", "long-way-round", "concertina", "road-map", "origami";
    Terrain: "marsh", "trap", "bridge";
    WallMazes: "shortcuts", "toll-road", "demolition";
};

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::maze::{Edge, Flap, Knocking, Maze, Move, Side};
    use crate::testing::naive;
    use crate::{Algorithm, Solution, read, solve, sweep};

    /// A maze, and the line that describes it.
    fn open(name: &str) -> (Maze, &'static str) {
        let text = BUNDLED.iter().find(|maze| maze.name == name).unwrap().text;
        let description = text.lines().next().unwrap().strip_prefix("// ").unwrap();
        (read(text.as_bytes()).unwrap().into_maze(), description)
    }

    fn flaps_of_the_best_route(name: &str) -> BTreeSet<Flap> {
        let route = solve(&open(name).0, Knocking::Off).unwrap();
        let flap = |step: &Move| if let Move::Fold(flap) = step { Some(*flap) } else { None };
        route.moves().iter().filter_map(flap).collect()
    }

    #[test]
    fn every_maze_in_the_folder_is_bundled_and_listed() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes")).unwrap();
        let mut files: BTreeSet<_> = folder.map(|file| file.unwrap().file_name()).collect();
        files.retain(|name| name != "README.md" && !name.as_encoded_bytes().starts_with(b"."));
        assert_eq!(files, BUNDLED.iter().map(|maze| maze.name.into()).collect());
        let listing = include_str!("../../mazes/README.md");
        assert!(BUNDLED.iter().all(|maze| listing.contains(&format!("| `{}` |", maze.name))));
    }

    #[test]
    fn the_puzzles_need_the_folds_that_they_claim_in_rising_order() {
        let puzzles = BUNDLED.iter().filter(|maze| maze.is_puzzle());
        let mut difficulties = Vec::new();
        for Bundled { name, .. } in puzzles {
            let (sheet, description) = open(name);
            let route = solve(&sheet, Knocking::Off).unwrap();
            assert_eq!(
                naive::fewest_folds(&sheet, Knocking::Off),
                Some(route.folds() as u64),
                "{name}"
            );
            assert!(description.contains(&format!("{} fold", route.folds())), "{name}");
            let steps = format!("{} steps", route.steps());
            assert_eq!(description.contains("steps"), description.contains(&steps), "{name}");
            let side = sheet.ends()[0].side;
            assert_eq!(description.contains("on the back"), side == Side::Back, "{name}");
            difficulties.push((route.folds(), route.steps()));
        }
        assert_eq!(difficulties.len(), 10);
        assert!(difficulties.is_sorted());
    }

    #[test]
    fn the_puzzles_fold_as_their_names_say() {
        let edges =
            |name| Vec::from_iter(flaps_of_the_best_route(name).iter().map(|flap| flap.edge));
        assert_eq!(edges("left-and-right"), [Edge::Left, Edge::Right]);
        assert_eq!(edges("left-handed"), [Edge::Left; 3]);
        assert_eq!(flaps_of_the_best_route("four-creases").len(), 4);
    }

    #[test]
    fn the_wall_mazes_have_the_ranges_that_they_claim() {
        for name in ["shortcuts", "toll-road", "demolition"] {
            let (maze, description) = open(name);
            let claim = format!("{} best routes", sweep(&maze).len());
            assert!(description.starts_with(&claim), "{name} has {claim}");
        }
    }

    fn search(name: &str, algorithm: &str) -> Solution {
        algorithm.parse::<Algorithm>().unwrap().solve(&open(name).0, Knocking::Off)
    }

    fn cost_and_steps(name: &str, algorithm: &str) -> (u64, usize) {
        let solution = search(name, algorithm);
        let route = solution.route().unwrap();
        (route.cost(Knocking::Off), route.steps())
    }

    #[test]
    fn bfs_wades_through_the_marsh_and_dijkstra_stays_dry() {
        assert_eq!(cost_and_steps("marsh", "bfs"), (59, 13));
        assert_eq!(cost_and_steps("marsh", "dijkstra"), (21, 21));
    }

    #[test]
    fn greedy_walks_into_the_trap_and_astar_goes_round_it() {
        assert_eq!(cost_and_steps("trap", "greedy"), (44, 13));
        assert_eq!(cost_and_steps("trap", "astar"), (21, 21));
    }

    #[test]
    fn in_the_trap_a_higher_weight_takes_fewer_states_for_a_dearer_route() {
        for (weight, cost, states) in [(1, 21, 73), (2, 24, 41), (5, 28, 29)] {
            let algorithm = format!("astar:weight={weight}");
            assert_eq!(cost_and_steps("trap", &algorithm).0, cost);
            assert_eq!(search("trap", &algorithm).expanded(), states);
        }
    }

    #[test]
    fn the_flap_is_the_cheap_bridge_over_the_river() {
        assert_eq!(cost_and_steps("bridge", "bfs"), (28, 6));
        assert_eq!(cost_and_steps("bridge", "dijkstra"), (11, 11));
        assert_eq!(flaps_of_the_best_route("bridge").len(), 1);
    }
}
