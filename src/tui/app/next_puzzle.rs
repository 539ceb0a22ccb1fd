//! Which puzzle follows which.

use crate::generate::{Design, Recipe, fresh_seed};
use crate::input::{BUNDLED, Bundled, Collection};
use crate::maze::{Knocking, Size};
use crate::scores::{MazeId, Scores};

/// The last bundled puzzle, after which generated ones go on.
const LAST_BUNDLED: Recipe =
    Recipe { design: Design::Fold { min_folds: 12 }, size: Size::new(29, 39), seed: 0 };

#[derive(Debug, PartialEq)]
pub(super) enum Next {
    Bundled(&'static Bundled),
    Generated(Recipe),
}

/// What follows a bundled maze: the next of its sort, if that is one to play through in order.
pub(super) fn after_bundled(maze: &Bundled, scores: &Scores) -> Next {
    let mut later = BUNDLED.iter().skip_while(|&other| other != maze).skip(1);
    match maze.collection {
        Collection::FirstPuzzles | Collection::Puzzles => later
            .find(|other| other.is_puzzle())
            .map_or_else(|| after_generated(LAST_BUNDLED), Next::Bundled),
        Collection::Terrain | Collection::WallMazes => later
            .find(|other| other.collection == maze.collection)
            .map_or_else(|| after_any(scores), Next::Bundled),
        Collection::Examples => after_any(scores),
    }
}

/// A maze of the same design that is a little larger, and whose least number of folds is one higher.
pub(super) fn after_generated(Recipe { design, size, .. }: Recipe) -> Next {
    let design = match design {
        Design::Fold { min_folds } => Design::Fold { min_folds: min_folds + 1 },
        Design::Walls { .. } | Design::Grid { .. } => design,
    };
    let size = Size::new(size.rows + 2, size.cols + 3);
    Next::Generated(Recipe { design, size, seed: fresh_seed() })
}

/// What follows a maze that is in no series.
pub(super) fn after_any(scores: &Scores) -> Next {
    first_unsolved(scores).map_or_else(|| after_generated(LAST_BUNDLED), Next::Bundled)
}

pub(super) fn first_unsolved(scores: &Scores) -> Option<&'static Bundled> {
    BUNDLED.iter().find(|maze| maze.is_puzzle() && !is_solved(maze, scores))
}

pub(super) fn has_solved_one(scores: &Scores) -> bool {
    BUNDLED.iter().any(|maze| maze.is_puzzle() && is_solved(maze, scores))
}

/// Going through a puzzle's walls does not solve it.
fn is_solved(puzzle: &Bundled, scores: &Scores) -> bool {
    puzzle.maze().is_some_and(|maze| scores.get(MazeId::of(&maze), Knocking::Off).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_puzzles_lead_on_to_ever_harder_generated_ones() {
        let mut puzzles = vec![first_unsolved(&Scores::default()).unwrap()];
        let recipe = loop {
            match after_bundled(puzzles[puzzles.len() - 1], &Scores::default()) {
                Next::Bundled(next) => puzzles.push(next),
                Next::Generated(recipe) => break recipe,
            }
        };
        assert_eq!((puzzles[0].name, puzzles.len()), ("first-fold", 10));
        assert!(puzzles[9].text.contains(LAST_BUNDLED.command().trim_end_matches('0')));
        assert_eq!(recipe.design, Design::Fold { min_folds: 13 });
        let Next::Generated(harder) = after_generated(recipe) else { panic!() };
        assert_eq!(
            (harder.design, harder.size),
            (Design::Fold { min_folds: 14 }, Size::new(33, 45))
        );
    }
}
