//! Which cases a run has.

use super::case::Case;
use super::cases;
use super::group::Group;
use crate::generate::Random;
use crate::maze::{Kind, Knocking};

/// Enough for the rare bugs of the tests, and half a minute for a solver that starts in 0.15 s.
const USUAL_COUNT: usize = 200;
/// How many mazes the group `speed` has at most.
pub(super) const MOST_TIMED: usize = 9;

/// Everything that decides the mazes of a run.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// A sheet or a wall maze.
    pub(crate) kind: Kind,
    pub(crate) seed: u64,
    /// The penalties to choose from. With none, a wall maze gets any, and a sheet none.
    pub(crate) penalties: Vec<Knocking>,
    /// The groups in their order, each with its number of cases. That of `speed` is 0, since it
    /// depends on the solver.
    pub(crate) groups: Vec<(Group, usize)>,
}

impl Plan {
    /// A plan of those groups that are `chosen` and can have a case.
    ///
    /// A `count` is shared out among them. Without one, a group has the same cases whichever
    /// others are chosen, so that its failure can be repeated alone.
    pub(crate) fn new(
        kind: Kind,
        seed: u64,
        penalties: Vec<Knocking>,
        count: Option<usize>,
        chosen: impl Fn(Group) -> bool,
    ) -> Self {
        let mut plan = Self { kind, seed, penalties, groups: Vec::new() };
        let mut shares = Group::shares(kind).to_vec();
        shares.retain(|&(group, _)| plan.has_penalty_for(group));
        shares.retain(|&(group, _)| count.is_none() || chosen(group));
        // Bad lines come on top of the usual cases.
        let is_extra = |group| count.is_none() && group == Group::BadLines;
        let whole: usize = shares.iter().filter(|it| !is_extra(it.0)).map(|it| it.1).sum();
        // Each group gets one case first, if a given count is enough for that.
        let counted = shares.iter().filter(|it| it.1 > 0).count();
        let least = usize::from(count >= Some(counted));
        let rest = count.unwrap_or(USUAL_COUNT) - least * counted;
        // Rounding the running total up favours the first groups, and loses no case.
        let cases_up_to = |sum: usize| (sum * rest).div_ceil(whole.max(1));
        let mut sum = 0;
        for (group, share) in shares {
            let cases = least.min(share) + cases_up_to(sum + share) - cases_up_to(sum);
            sum += if is_extra(group) { 0 } else { share };
            if chosen(group) && (cases > 0 || group == Group::Speed) {
                plan.groups.push((group, cases));
            }
        }
        plan
    }

    /// How many cases there are, but for those of `speed`.
    pub(crate) fn count(&self) -> usize {
        self.groups.iter().map(|it| it.1).sum()
    }

    /// How much of the run is done after so many cases, from 0 to 1.
    pub(crate) fn share_done(&self, cases: usize) -> f32 {
        let has_speed = self.groups.iter().any(|it| it.0 == Group::Speed);
        (cases as f32 / (self.count() + if has_speed { MOST_TIMED } else { 0 }) as f32).min(1.0)
    }

    fn has_penalty_for(&self, group: Group) -> bool {
        !matches!(group, Group::ZeroPenalty | Group::HugePenalty)
            || self.penalties.is_empty()
            || self.penalties.iter().any(|&it| Group::of_penalty(it) == Some(group))
    }

    /// Those of the given penalties that belong in `group`, or all of them if none does.
    pub(super) fn penalties_of(&self, group: Group) -> Vec<Knocking> {
        let extreme = matches!(group, Group::ZeroPenalty | Group::HugePenalty).then_some(group);
        let mut own = self.penalties.clone();
        own.retain(|&it| self.kind == Kind::Sheet || Group::of_penalty(it) == extreme);
        if own.is_empty() { self.penalties.clone() } else { own }
    }

    pub(super) fn random(&self, group: Group) -> Random {
        Random::new(self.seed ^ (group as u64) << 56)
    }

    /// The cases of a group, small ones first.
    pub(super) fn cases(&self, group: Group) -> impl Iterator<Item = Case> {
        let count = self.groups.iter().find(|it| it.0 == group).map_or(0, |it| it.1);
        let (mut random, penalties) = (self.random(group), self.penalties_of(group));
        (0..count).filter_map(move |index| {
            let knocking = random.pick(&penalties);
            cases::make(self.kind, group, cases::Turn { index, count }, knocking, &mut random)
        })
    }
}
