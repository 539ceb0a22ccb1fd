//! Hill climbing: improving a draft by small random changes.

use super::depths::depths;
use super::draft::{Draft, Gate};
use super::paper::Paper;
use crate::generate::random::Random;
use crate::maze::Side;

/// How many passages are drawn in search of one that can be opened or shut.
const PASSAGES_DRAWN: usize = 512;
/// The smallest region is about an eighth of the open cells that one fold should lead to.
const SMALLEST_REGIONS_TO_A_FOLD: usize = 16;
/// What a junction adds to the quality. The first cell at any depth adds 256.
const QUALITY_OF_A_JUNCTION: u64 = 64;
/// A change may lose up to one part in this many of the quality, to escape a local maximum.
const TOLERANCE: u64 = 100;

/// How good a draft is. Depth is compared first, and quality breaks a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    depth: usize,
    quality: u64,
}

/// A draft that is changed step by step until it needs `min_folds` folds.
pub(super) struct HillClimb {
    draft: Draft,
    score: Score,
    min_folds: usize,
}

impl HillClimb {
    pub(super) fn new(draft: Draft, min_folds: usize) -> Self {
        let score = score(&draft.paper, min_folds);
        Self { draft, score, min_folds }
    }

    /// The folds that the farthest region needs, up to `min_folds`. It never falls.
    pub(super) fn depth(&self) -> usize {
        self.score.depth
    }

    pub(super) fn paper(&self) -> &Paper {
        &self.draft.paper
    }

    /// Makes a random change, and takes it back unless it is worth keeping.
    pub(super) fn step(&mut self, random: &mut Random) {
        let start = self.paper().sheet().start();
        let toggled = self.change(random);
        let score = score(self.paper(), self.min_folds);
        let allowance = random.below((self.score.quality / TOLERANCE) as usize + 1) as u64;
        if (Score { quality: score.quality + allowance, ..score }) >= self.score {
            self.score = score;
        } else {
            toggled.into_iter().for_each(|gate| self.draft.toggle(gate));
            self.draft.paper.set_start(start);
        }
    }

    /// Changes the draft, and returns the gates that were opened or shut.
    fn change(&mut self, random: &mut Random) -> Vec<Gate> {
        let side = if random.chance(3, 5) { Side::Front } else { Side::Back };
        match random.below(10) {
            0 => {
                self.draft.move_start(random);
                Vec::new()
            }
            1..4 => {
                let doors = self.draft.any_doors(random);
                doors.iter().for_each(|&door| self.draft.toggle(door));
                doors
            }
            4 => Vec::from_iter(self.join(side, random)),
            5..7 => Vec::from_iter(self.cut(side, random)),
            _ => self.join(side, random).into_iter().chain(self.cut(side, random)).collect(),
        }
    }

    /// Opens a passage between two regions, which makes no loop.
    fn join(&mut self, side: Side, random: &mut Random) -> Option<Gate> {
        let regions = self.paper().regions();
        let passage = (0..PASSAGES_DRAWN)
            .filter_map(|_| self.draft.any_passage(side, random))
            .find(|passage| regions.at(passage.rooms[0]) != regions.at(passage.rooms[1]))?;
        self.draft.toggle(passage.gate);
        Some(passage.gate)
    }

    /// Shuts a passage, unless that cuts off a tiny region, which would look like noise.
    fn cut(&mut self, side: Side, random: &mut Random) -> Option<Gate> {
        let area = self.paper().sheet().size().area();
        let smallest = (area / self.min_folds / SMALLEST_REGIONS_TO_A_FOLD).max(3);
        for _ in 0..PASSAGES_DRAWN.min(area / 4) {
            if let Some(passage) = self.draft.any_passage(side, random)
                && self.draft.is_open(passage.gate)
                && self.draft.leaves_area(passage, smallest)
            {
                self.draft.toggle(passage.gate);
                return Some(passage.gate);
            }
        }
        None
    }
}

/// Sums the square root of each depth's area, which is largest when the areas are equal.
fn score(paper: &Paper, min_folds: usize) -> Score {
    let depths = depths(paper);
    let depth = depths.values().copied().max().unwrap_or(0).min(min_folds);
    let mut areas = vec![0_u64; depth + 1];
    for (region, folds) in depths {
        if let Some(total) = areas.get_mut(folds) {
            *total += paper.regions().area(region) as u64;
        }
    }
    let spread: u64 = areas.iter().map(|area| (area << 16).isqrt()).sum();
    // Junctions only make the sheet look better, so they count once it is deep enough.
    let junctions = if depth == min_folds { paper.junctions() } else { 0 };
    Score { depth, quality: spread + QUALITY_OF_A_JUNCTION * junctions as u64 }
}
