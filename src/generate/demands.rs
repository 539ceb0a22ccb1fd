//! Wall mazes whose answer is worth asking for: it knocks walls down, or is the only best route.
//!
//! Few random mazes are like that. So the generator shuts a passage that a best route uses, opens a
//! wall elsewhere, and keeps the change unless the maze is then further from what was asked.

use std::cmp::Reverse;

use super::best_routes::BestRoutes;
use super::random::Random;
use super::union_find::UnionFind;
use super::walls::inner_walls;
use super::{GenerateError, Recipe};
use crate::maze::{Dir, Kind, Knocking, Maze, Penalty, Pos, Size};
use crate::progress::{Cancelled, Monitor, Part};
use crate::words::{count, grouped};

const MOST_SQUARES: usize = 250_000;
/// The generator gives up once it has tried mazes of this many squares in all, or this many mazes.
const MOST_WORK: usize = 2_000_000;
const MOST_TRIES: usize = 50_000;
/// After this many changes in a row that gain nothing, it starts again with a new maze.
const PATIENCE: usize = 300;

/// What the best routes of a wall maze must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Demands {
    pub(crate) knocking: Knocking,
    /// No best route knocks fewer walls down.
    pub(crate) min_knocks: usize,
    /// Only one route has the least cost.
    pub(crate) unique: bool,
}

/// Why no maze met the demands, and what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unmet {
    #[error("--min-knocks needs a --penalty, since no wall falls while knocking is off")]
    KnockingIsOff,
    #[error("--min-knocks and --unique take a maze of up to {} squares", grouped(MOST_SQUARES))]
    TooLarge,
    #[error(
        "no {size} maze can need {} at penalty {knocking}: ask for fewer knocks, a lower penalty or \
         a larger size",
        count(*wanted, "knock")
    )]
    NoRoomForKnocks { size: Size, knocking: Knocking, wanted: usize },
    #[error(
        "found no {size} maze that needs {} at penalty {knocking}, only {best}: ask for fewer \
         knocks, a lower penalty, fewer loops or a larger size",
        count(*wanted, "knock")
    )]
    TooManyKnocks { size: Size, knocking: Knocking, wanted: usize, best: usize },
    #[error(
        "found no such {size} maze with only one best route: ask for fewer loops or knocks, a higher \
         penalty or a smaller size"
    )]
    NotUnique { size: Size },
}

/// How far a maze is from the demands. The least is the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Shortfall {
    None,
    /// The knocks are there, but so many steps are on some best routes and not on others.
    Ties(usize),
    /// One change seldom adds a knock, so their number would give the search nothing to go by. The
    /// least cost at a higher penalty does: the longer the ways round are, the more walls fall.
    Knocks(Reverse<u64>),
}

/// A maze that has been tried.
struct Attempt {
    maze: Maze,
    shortfall: Shortfall,
    knocks: usize,
    /// The routes that the next change is to block.
    routes: BestRoutes,
}

impl Demands {
    pub(crate) const NONE: Self = Self { knocking: Knocking::Off, min_knocks: 0, unique: false };

    /// Makes the maze of `recipe`, and changes it until it meets the demands.
    pub(crate) fn make(
        self,
        recipe: &Recipe,
        monitor: &impl Monitor<Stop = Cancelled>,
    ) -> Result<Maze, GenerateError> {
        let random = &mut Random::new(recipe.seed);
        if self.min_knocks == 0 && !self.unique {
            return recipe.make_from(random, monitor);
        }
        let size = recipe.size;
        self.check(size)?;

        let unreported = &Part { whole: monitor, from: 0.0, to: 0.0 };
        let mut kept = self.attempt(recipe.make_from(random, unreported)?);
        let tries = MOST_TRIES.min(MOST_WORK / size.area());
        let (mut best, mut vain_tries) = (kept.knocks, 0);
        for tried in 0..tries {
            if kept.shortfall == Shortfall::None {
                break;
            }
            monitor.report(tried as f32 / tries as f32)?;
            if vain_tries == PATIENCE {
                (kept, vain_tries) = (self.attempt(recipe.make_from(random, unreported)?), 0);
            } else if let Some(maze) = changed(&kept, random) {
                let next = self.attempt(maze);
                vain_tries = if next.shortfall < kept.shortfall { 0 } else { vain_tries + 1 };
                if next.shortfall <= kept.shortfall {
                    kept = next;
                }
            } else {
                vain_tries += 1;
            }
            best = best.max(kept.knocks);
        }
        if kept.shortfall == Shortfall::None {
            return Ok(kept.maze);
        }
        let (knocking, wanted) = (self.knocking, self.min_knocks);
        if best < wanted {
            return Err(Unmet::TooManyKnocks { size, knocking, wanted, best }.into());
        }
        Err(Unmet::NotUnique { size }.into())
    }

    /// The options that ask for these demands, each with a space before it.
    pub(crate) fn options(self) -> String {
        let mut options = String::new();
        if self.knocking != Knocking::Off {
            options += &format!(" --penalty {}", self.knocking);
        }
        if self.min_knocks > 0 {
            options += &format!(" --min-knocks {}", self.min_knocks);
        }
        if self.unique {
            options += " --unique";
        }
        options
    }

    /// Refuses what is sure to fail.
    fn check(self, size: Size) -> Result<(), GenerateError> {
        Kind::Walls.admits(size)?;
        let Self { knocking, min_knocks: wanted, .. } = self;
        if size.area() > MOST_SQUARES {
            return Err(Unmet::TooLarge.into());
        }
        if wanted == 0 {
            return Ok(());
        }
        let penalty = knocking.penalty().ok_or(Unmet::KnockingIsOff)?;
        // There is always a way round the walls. At worst it visits every square, and is then this
        // much longer than a straight way. The knocks must cost less than that.
        let longest_detour = (size.rows - 1) * (size.cols - 1);
        if wanted > longest_detour
            || wanted.saturating_mul(penalty.get() as usize) >= longest_detour
        {
            return Err(Unmet::NoRoomForKnocks { size, knocking, wanted }.into());
        }
        Ok(())
    }

    fn attempt(self, maze: Maze) -> Attempt {
        let mut routes = BestRoutes::of(&maze, self.knocking);
        let knocks = routes.fewest_walls;
        let ties = routes.steps.iter().filter(|step| step.is_tied).count();
        let shortfall = match self.knocking {
            Knocking::On(penalty) if knocks < self.min_knocks => {
                let higher = Penalty::saturating(2 * u64::from(penalty.get()) + 2);
                routes = BestRoutes::of(&maze, Knocking::On(higher));
                Shortfall::Knocks(Reverse(routes.cost))
            }
            _ if self.unique && ties > 0 => Shortfall::Ties(ties),
            _ => Shortfall::None,
        };
        Attempt { maze, shortfall, knocks, routes }
    }
}

/// The maze with one passage of its routes shut, and another wall opened in its place. Every square
/// can still be reached, and the number of loops stays the same.
fn changed(Attempt { maze, shortfall, routes, .. }: &Attempt, random: &mut Random) -> Option<Maze> {
    // Shutting a tied step is the direct way to break a tie, but it often opens another.
    let only_tied = matches!(shortfall, Shortfall::Ties(_)) && random.chance(3, 4);
    let mut passages = Vec::new();
    for step in &routes.steps {
        if !step.knocks && (step.is_tied || !only_tied) {
            passages.push(step.entrance);
        }
    }
    let (pos, side) = random.pick(&passages)?;
    let mut next = maze.clone();
    next.set_wall(pos, side, true);

    let size = maze.size();
    let squares_at = |(pos, side): (Pos, Dir)| {
        (size.index(pos), size.index(size.neighbour(pos, side).unwrap_or(pos)))
    };
    let mut connected = UnionFind::new(size.area());
    for wall in inner_walls(size).filter(|&(pos, side)| !next.has_line(pos, side)) {
        let (one, other) = squares_at(wall);
        connected.join(one, other);
    }
    let mut parts = |wall| {
        let (one, other) = squares_at(wall);
        connected.root(one) != connected.root(other)
    };
    let is_cut_in_two = parts((pos, side));
    let standing = inner_walls(size).filter(|&(pos, side)| maze.has_line(pos, side));
    let openings: Vec<_> = standing.filter(|&wall| !is_cut_in_two || parts(wall)).collect();
    let (pos, side) = random.pick(&openings)?;
    next.set_wall(pos, side, false);
    Some(next)
}
