//! Which of an answer's stretches are its route. All that are plainly meant as one must agree.

use super::places::{Item, finishes, follow};
use super::spelling::Spelling;
use super::stretches::{Rating, Stretch, Stretches};
use super::{AnswerError, GivenRoute};
use crate::maze::{Knocking, Maze, Pos};

impl Stretches<'_> {
    /// Takes out a pair such as `8 1` that is no part of a route.
    pub(super) fn take_pair(&mut self, maze: &Maze) -> Option<Pos> {
        let stretch = self.all.iter_mut().find(|it| it.begins_with_pair)?;
        let pair = stretch.items[0].place()?;
        let is_apart = match stretch.items[1..] {
            // No cost is below its walls, so `(0, 1)` is a route of one move if it can be.
            [] => {
                pair.row >= pair.col
                    || !finishes(&follow(&stretch.items, maze, Knocking::Off), maze)
            }
            [next, _, ..] => next.place() == Some(maze.start()) && pair != maze.start(),
            [_] => false,
        };
        is_apart.then(|| stretch.items.remove(0))?;
        self.all.retain(|it| !it.items.is_empty());
        Some(pair)
    }

    /// Takes `x` for the row from now on, and says whether any place has one.
    pub(super) fn swap_x_and_y(&mut self) -> bool {
        let mut has_any = false;
        for stretch in self.all.iter_mut().filter(|it| it.spelling == Spelling::Xy) {
            for item in &mut stretch.items {
                *item = item.place().map_or(*item, |it| Item::Place(Pos::new(it.col, it.row)));
            }
            has_any = true;
        }
        has_any
    }

    pub(super) fn route(
        &self,
        maze: &Maze,
        knocking: Knocking,
    ) -> Result<Option<GivenRoute>, AnswerError> {
        use Spelling::*;
        if let Some(letter) = self.stray {
            return Err(AnswerError::no_move(letter));
        }
        let mut found = Vec::new();
        for spelling in [Letters, Words, Arrows, Places, Xy] {
            found.extend(self.spelt(spelling, maze, knocking)?);
        }
        // A single move that may be prose gives way to what is surely a route.
        if found.iter().any(|it| it.0 >= Rating::Sure) {
            found.retain(|it| it.0 > Rating::Possible);
        }
        let route = found.pop().map(|it| it.1);
        if found.iter().any(|it| Some(&it.1) != route.as_ref()) {
            return Err(AnswerError::TwoRoutes);
        }
        // Beside a whole route, a short word such as `S2` is likelier a name than a second route.
        let is_finished = route.as_ref().is_some_and(|it| finishes(it, maze));
        match self.mistyped.filter(|word| !is_finished || word.len() > 5) {
            Some(word) => Err(AnswerError::no_move(word)),
            None => Ok(route),
        }
    }

    /// The route that is written in one spelling, and how sure it is that this is meant as one.
    fn spelt(
        &self,
        spelling: Spelling,
        maze: &Maze,
        knocking: Knocking,
    ) -> Result<Option<(Rating, GivenRoute)>, AnswerError> {
        let rated =
            |least| self.all.iter().filter(move |it| it.spelling == spelling && it.rating >= least);
        let Some(rating) = rated(Rating::Possible).map(|it| it.rating).max() else {
            return Ok(None);
        };
        let follow = |items: &[Item]| follow(items, maze, knocking);
        if let Some(first) = rated(Rating::Sure).next()
            && rated(Rating::Sure).all(|it| it.items == first.items)
        {
            let route = follow(&first.items);
            if rating == Rating::Named || finishes(&route, maze) {
                return Ok(Some((rating, route)));
            }
        } else if rating == Rating::Named {
            return Err(AnswerError::TwoRoutes);
        }
        // A route may have a sentence for each move, or a remark between two of its pieces.
        let joined = |least| {
            let is_piece = |it: &&Stretch| {
                [spelling, Spelling::Fold].contains(&it.spelling) && it.rating >= least
            };
            self.all.iter().filter(is_piece).flat_map(|it| it.items.clone()).collect::<Vec<_>>()
        };
        let pieces = joined(Rating::Part);
        let is_meant = rating == Rating::Sure || pieces.len() > 2;
        for items in [&pieces, &joined(Rating::Possible)] {
            let route = follow(items);
            if !items.is_empty() && finishes(&route, maze) {
                return Ok(Some((if is_meant { Rating::Sure } else { Rating::Possible }, route)));
            }
        }
        if is_meant {
            return Ok(Some((rating, follow(&pieces))));
        }
        let mut singles = rated(Rating::Possible).map(|it| follow(&it.items));
        match singles.find(|it| finishes(it, maze)) {
            None if spelling == Spelling::Words && pieces.len() == 2 => {
                Ok(Some((Rating::Possible, follow(&pieces))))
            }
            single => Ok(single.map(|it| (Rating::Possible, it))),
        }
    }
}
