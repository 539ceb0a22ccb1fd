//! The words that an answer may use, and what they call a number.

use std::collections::HashMap;
use std::sync::LazyLock;

use Meaning::*;

/// What a word stands for. A word may have several meanings, and most have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Total,
    Cost,
    Distance,
    Length,
    Steps,
    Walls,
    Knocked,
    /// Knocked, but only where it is said of walls.
    Gone,
    Folds,
    Squares,
    Route,
    /// A word after which nothing but a route may stand.
    Moves,
    Best,
    Penalty,
    Prompt,
    Time,
    Search,
    Input,
    Ends,
    Maze,
    Warning,
    /// A word whose number only tells it from others of its kind, as in "case 3".
    Serial,
    /// A word that begins a remark, as in "cost with walls".
    Remark,
    Without,
    Not,
    /// What "no" or "not" denies when there is no route.
    Found,
    Impossible,
    Nothing,
    Yes,
    Is,
    /// A word that may stand between two moves.
    Filler,
}

const WORDS: [(Meaning, &str); 31] = [
    (Total, "total final overall answer ans result returns score output weighted totalcost"),
    (Cost, "cost costs costing price weight totalcost mincost pathcost bestcost"),
    (Distance, "distance dist mindist travel"),
    (Length, "length len long pathlength"),
    (Steps, "step steps move moves hop hops numsteps"),
    (Walls, "wall walls barrier barriers obstacle obstacles numwalls wallcount"),
    (
        Knocked,
        "knock knocks knocked knocking knockdowns break breaks breaking broke broken smashed \
         demolished destroyed wallsknocked wallsknockeddown wallsbroken",
    ),
    (Gone, "down removed crossed passed through hit used"),
    (Folds, "fold folds"),
    (Squares, "cell cells square squares node nodes vertices rooms tiles positions size"),
    (Route, "path route directions way solution"),
    (Moves, "path route directions moves"),
    (Best, "shortest cheapest best optimal min minimum minimal fewest least lowest"),
    (Penalty, "penalty penalties p"),
    (Prompt, "enter please input type give choose provide"),
    (
        Time,
        "time elapsed runtime duration sec secs second seconds ms millis milliseconds us µs μs \
         microseconds ns nanoseconds",
    ),
    (
        Search,
        "visited visiting explored exploring expanded expanding expansions examined processed \
         processing popped popping pops pushed pushes relaxed relaxations settled generated \
         iterations comparisons operations states edges queue heap frontier memory bytes kb mb \
         current debug unfolds",
    ),
    (
        Input,
        "file filename name row rows col cols column columns width height dimensions line lines \
         seed id version author student course assignment date",
    ),
    (Ends, "start end source target goal exit entrance destination"),
    (Maze, "maze grid size rows loaded read parsed border"),
    (Warning, "warning skipping skipped ignoring ignored invalid malformed"),
    (Serial, "maze sheet case test try step move solution"),
    (Remark, "with including incl plus after in on along using and"),
    (Without, "without excluding before unless"),
    (Not, "no not cannot can't couldn't didn't doesn't false"),
    (Found, "path route way solution exit find found reach reached reachable solved solvable"),
    (Impossible, "impossible unreachable unsolvable"),
    (Nothing, "none null nil n/a inf infinity"),
    (Yes, "yes true found"),
    (Is, "is was are were of"),
    (Filler, "then and go move walk step fold knock break"),
];

/// What a number is said to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    Total,
    Cost,
    Distance,
    Length,
    Steps,
    /// The squares on the route.
    Squares,
    Folds,
    Knocked,
    /// The knocked walls, unless another number is called that.
    Walls,
    /// The penalty, a part of the cost, or else a number that stands right behind a prompt.
    Asked,
    /// No word stands beside it.
    Bare,
    /// It has the form `name: number`, with a name that is not in the table.
    Unknown,
    /// It stands in a sentence that does not say what it is.
    Loose,
    /// It is not about the answer, like a time or the maze's size.
    Aside,
}

/// The first row whose meanings are all among the words gives the label.
const LABELS: [(&[Meaning], Label); 32] = [
    (&[Prompt], Label::Asked),
    (&[Without], Label::Loose),
    (&[Time, Route], Label::Aside),
    (&[Time, Best], Label::Distance),
    (&[Time, Total], Label::Loose),
    (&[Time], Label::Aside),
    (&[Penalty], Label::Asked),
    (&[Cost, Walls], Label::Asked),
    (&[Cost, Knocked], Label::Asked),
    (&[Cost, Steps], Label::Asked),
    (&[Cost, Total], Label::Total),
    (&[Cost, Best], Label::Total),
    (&[Cost], Label::Cost),
    (&[Search], Label::Aside),
    (&[Knocked], Label::Knocked),
    (&[Walls, Gone], Label::Knocked),
    (&[Walls], Label::Walls),
    (&[Steps], Label::Steps),
    (&[Folds], Label::Folds),
    (&[Squares, Route], Label::Squares),
    (&[Squares, Length], Label::Squares),
    (&[Squares, Distance], Label::Squares),
    (&[Squares], Label::Aside),
    (&[Input], Label::Aside),
    (&[Distance], Label::Distance),
    (&[Length, Total], Label::Distance),
    (&[Length], Label::Length),
    (&[Total], Label::Total),
    (&[Best], Label::Distance),
    (&[Route], Label::Distance),
    (&[Ends], Label::Loose),
    (&[Maze], Label::Loose),
];

/// The meanings of a claim's own noun.
pub(super) const NOUNS: [Meaning; 8] =
    [Total, Cost, Distance, Length, Steps, Walls, Knocked, Folds];

/// The meanings of one word, or of several together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Words(u32);

impl Words {
    pub(super) fn look_up(word: &str) -> Self {
        static MEANINGS: LazyLock<HashMap<&str, Words>> = LazyLock::new(|| {
            let mut meanings = HashMap::<_, Words>::new();
            for (meaning, words) in WORDS {
                for word in words.split(' ') {
                    meanings.entry(word).or_default().0 |= Words::of(meaning).0;
                }
            }
            meanings
        });
        MEANINGS.get(word.to_lowercase().as_str()).copied().unwrap_or_default()
    }

    pub(super) fn of(meaning: Meaning) -> Self {
        Self(1 << meaning as u32)
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn has(self, meaning: Meaning) -> bool {
        self.0 & Self::of(meaning).0 != 0
    }

    pub(super) fn has_any(self, meanings: &[Meaning]) -> bool {
        meanings.iter().any(|&meaning| self.has(meaning))
    }

    pub(super) fn label(self) -> Option<Label> {
        let fits = |meanings: &[Meaning]| meanings.iter().all(|&meaning| self.has(meaning));
        LABELS.iter().find(|(meanings, _)| fits(meanings)).map(|&(_, label)| label)
    }
}

/// The words that stand before a value.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Phrase<'a> {
    pub(super) words: Words,
    /// The words before a remark, if there is one.
    pub(super) head: Option<Words>,
    /// The last word other than "is" or "of".
    pub(super) last: Words,
    /// The phrase as it was printed, which is empty if it has no word.
    pub(super) text: &'a str,
    /// Whether a colon or the like has ended it.
    pub(super) is_closed: bool,
}

impl Phrase<'_> {
    pub(super) fn add(&mut self, word: Words) {
        if word.has(Remark) && self.words.label().is_some() {
            self.head.get_or_insert(self.words);
        }
        self.words = self.words.and(word);
        if !word.has(Is) {
            self.last = word;
        }
    }

    pub(super) fn head(&self) -> Words {
        self.head.unwrap_or(self.words)
    }

    /// A remark does not change what is counted: "cost with walls" is a cost, and "walls on the
    /// cheapest path" are walls.
    pub(super) fn label(&self) -> Option<Label> {
        let is_named = self.head().has_any(&NOUNS) || self.words.has(Penalty);
        if is_named && !self.words.has(Without) { self.head().label() } else { self.words.label() }
    }
}
