//! The plain descriptions that a mode hands back, and that the panes draw.

use crate::maze::{Cell, Fold, Knocking, Penalty, Route};
use crate::playback::{Moment, Timeline, Trail, Turn};
use crate::search::{PenaltyRange, Weight};
use crate::tui::keys::Action;
use crate::tui::layout::{Needs, Pane};
use crate::tui::notice::Notice;
use crate::tui::paint::{Stage, View};
use crate::tui::panels::Panels;
use crate::tui::puzzle::{Solution, Solver, Speed};

/// What decides the layout of the page, and which part of the paper each pane shows.
#[derive(Clone, Debug)]
pub(crate) struct Framing {
    pub(crate) needs: Needs,
    /// The cell that a zoomed view follows.
    pub(crate) subject: Cell,
    /// Whether the arrows move the subject, so that a panned view should follow it again.
    pub(crate) arrows_move_subject: bool,
    /// The fold on the Table.
    pub(crate) table_fold: Fold,
    /// The fold that the flap turns towards. With none, the Table changes at once.
    pub(crate) animated_fold: Option<Fold>,
}

/// A mode's share of the page.
pub(crate) struct ModeView<'a> {
    pub(crate) stage: Stage<'a>,
    /// What the header says about the solution.
    pub(crate) headline: Option<String>,
    /// The side panels, the most important first.
    pub(crate) panels: Panels<'a>,
    pub(crate) caption: Notice,
    pub(crate) prompt: Option<Prompt<'a>>,
    pub(crate) timeline: Option<TimelineBar<'a>>,
    pub(crate) slider: SliderBar<'a>,
    pub(crate) hints: KeyHints,
}

/// What Learn has under the caption.
pub(crate) struct Prompt<'a> {
    /// A question, or how a task stands.
    pub(crate) text: Notice,
    pub(crate) input: Input,
    /// A program, which shows in place of the paper.
    pub(crate) listing: Option<&'a str>,
}

/// What the learner can give in reply.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Input {
    None,
    /// Only the key that confirms, which does what these words say.
    Button(&'static str),
    /// A number, of which these digits are typed.
    Number(String),
    /// A state, with the name of the one that is chosen.
    Choice(Option<String>),
}

/// One pane of paper.
pub(crate) struct PaperPane<'a> {
    pub(crate) pane: Pane,
    pub(crate) view: View,
    pub(crate) stage: Stage<'a>,
    /// The flap, while it is in the air.
    pub(crate) turn: Option<Turn>,
    /// The longest that fits is shown.
    pub(crate) titles: Vec<String>,
    pub(crate) is_highlighted: bool,
    pub(crate) is_faded: bool,
    /// Whether its place stays empty for now.
    pub(crate) is_hidden: bool,
}

impl PaperPane<'_> {
    /// The titles of a table that is called `name`.
    pub(crate) fn table_titles(name: &str, fold: Fold) -> Vec<String> {
        let mut titles = match fold.flap() {
            Some(flap) => vec![
                format!("{name} · {flap}, the paper with its {} folded over", flap.describe()),
                format!("{name} · {flap}, the paper as it lies"),
            ],
            None => vec![format!("{name} · flat, the paper as it lies")],
        };
        titles.extend([format!("{name} · {fold}"), fold.to_string()]);
        titles
    }
}

pub(crate) struct TimelineBar<'a> {
    pub(crate) place: TimelinePlace<'a>,
    pub(crate) is_playing: bool,
    pub(crate) speed: Speed,
}

#[derive(Clone, Copy)]
pub(crate) enum TimelinePlace<'a> {
    /// The search, and then the route.
    Phases {
        timeline: Timeline<'a>,
        moment: Moment,
        /// The number of the route's first wrong move.
        mistake: Option<usize>,
    },
    /// All in states taken. The length is missing while the searches run.
    Race { taken: usize, length: Option<usize>, finish: Option<usize>, problem: Option<usize> },
}

pub(crate) struct SliderBar<'a> {
    pub(crate) knocking: Knocking,
    /// The end of the scale.
    pub(crate) top: Penalty,
    /// A tick stands between each two.
    pub(crate) ranges: &'a [PenaltyRange],
    /// The route whose cost stands beside the slider.
    pub(crate) route: Option<&'a Route>,
    pub(crate) has_no_route: bool,
    /// Whether the cost is kept back, since the search has not found it yet.
    pub(crate) hides_cost: bool,
    /// How far the work on the ticks has come.
    pub(crate) sweep_share: Option<f32>,
}

impl<'a> SliderBar<'a> {
    /// With the ticks, and the cost of the best route.
    pub(super) fn of(solver: &'a Solver) -> Self {
        Self {
            knocking: solver.knocking(),
            top: solver.top(),
            ranges: solver.sweep().map_or(&[], |sweep| &sweep.ranges),
            route: solver.trail().map(Trail::route),
            has_no_route: matches!(solver.solution(), Solution::NoRoute),
            hides_cost: false,
            sweep_share: solver.sweep_share(),
        }
    }

    /// With nothing that tells of the best route, not even where the scale ends.
    pub(super) fn blind(knocking: Knocking) -> Self {
        Self {
            knocking,
            top: Penalty::saturating(100),
            ranges: &[],
            route: None,
            has_no_route: false,
            hides_cost: true,
            sweep_share: None,
        }
    }

    /// The ranges at whose first penalty a tick stands. They show only while knocking is on.
    pub(crate) fn ticks(&self) -> &'a [PenaltyRange] {
        self.ranges.get(1..).filter(|_| self.knocking != Knocking::Off).unwrap_or_default()
    }

    /// Keeps the answer back unless it `is_due`.
    pub(super) fn with_cost_if(self, is_due: bool) -> Self {
        if is_due {
            self
        } else {
            Self { route: None, ranges: &[], has_no_route: false, hides_cost: true, ..self }
        }
    }
}

/// The slider for the weight of A*'s heuristic.
pub(crate) struct WeightBar {
    pub(crate) weight: Weight,
    pub(crate) may_overestimate: bool,
    /// Missing while the search runs, or while its cost is kept back.
    pub(crate) outcome: Option<WeightOutcome>,
}

/// What the whole search comes to at some weight.
#[derive(Clone, Copy)]
pub(crate) struct WeightOutcome {
    pub(crate) states: usize,
    pub(crate) cost: Option<u64>,
    pub(crate) best: Option<u64>,
}

impl WeightBar {
    pub(crate) fn of(solver: &Solver, hides_cost: bool) -> Option<Self> {
        let (job, algorithm) = solver.weighted()?;
        let cost = |trail: &Trail| trail.route().cost(solver.knocking());
        let outcome = job.trace().filter(|_| !hides_cost).map(|trace| WeightOutcome {
            states: trace.len(),
            cost: solver.route_of(job).map(cost),
            best: solver.trail().map(cost),
        });
        let may_overestimate = !algorithm.is_exact(solver.knocking());
        Some(Self { weight: algorithm.weight()?, may_overestimate, outcome })
    }
}

/// What the layout means for a mode, and the keys of every mode that deserve a place in the footer.
pub(crate) struct CommonHints {
    pub(crate) urgent: Vec<Action>,
    pub(crate) last: Vec<Action>,
    /// Whether the whole maze shows.
    pub(crate) is_whole: bool,
    /// Whether each fold that the search reaches is a maze of its own.
    pub(crate) keeps_folds_apart: bool,
}

impl CommonHints {
    /// A mode's `first` and `later` keys, with these in their places.
    pub(super) fn among(&self, first: &[Action], later: &[Action]) -> KeyHints {
        KeyHints::of(&[first, &self.urgent, later, &self.last].concat())
    }
}

/// One action of each binding for the footer, the most useful first.
#[derive(Debug, Default)]
pub(crate) struct KeyHints {
    pub(crate) actions: Vec<Action>,
    words: Vec<(Action, &'static str)>,
}

impl KeyHints {
    pub(crate) fn of(actions: &[Action]) -> Self {
        Self { actions: actions.to_vec(), words: Vec::new() }
    }

    /// Drops `action` unless it is of use.
    pub(crate) fn only_if(mut self, action: Action, is_useful: bool) -> Self {
        self.actions.retain(|&other| other != action || is_useful);
        self
    }

    /// Gives `action` another word than the table of bindings has, if that one `applies`.
    pub(crate) fn worded(mut self, action: Action, word: &'static str, applies: bool) -> Self {
        self.words.extend(applies.then_some((action, word)));
        self
    }

    pub(crate) fn word(&self, action: Action) -> Option<&'static str> {
        self.words.iter().find(|(other, _)| *other == action).map(|&(_, word)| word)
    }
}
