//! Whether a wrong log would be right if it were read in another way: with the cost first on each
//! line, or with another penalty. A hint is given only once the whole log has passed that way.

use std::io::{self, Read};

use super::LogError;
use super::checker::{Checker, Reading};
use super::line::{Columns, Entry};
use crate::maze::{Knocking, Penalty};
use crate::progress::Monitor;

/// A longer log is not kept, and so gets no hint.
const MOST_KEPT_BYTES: usize = 1 << 26;

/// A stream that can be read again from its start. Each pass reads on only as far as it must.
pub(super) struct Rewindable<R> {
    source: R,
    kept: Vec<u8>,
    /// How many bytes this pass has read.
    position: usize,
    is_too_long: bool,
    /// A terminal would wait for more if it were read again after its end.
    has_ended: bool,
}

impl<R: Read> Rewindable<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, kept: Vec::new(), position: 0, is_too_long: false, has_ended: false }
    }

    fn rewound(&mut self) -> Option<&mut Self> {
        self.position = 0;
        (!self.is_too_long).then_some(self)
    }
}

impl<R: Read> Read for Rewindable<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = if self.position < self.kept.len() || self.has_ended {
            self.kept.get(self.position..).unwrap_or_default().read(buffer)?
        } else {
            let length = self.source.read(buffer)?;
            self.has_ended = length == 0 && !buffer.is_empty();
            self.is_too_long |= self.kept.len() + length > MOST_KEPT_BYTES;
            if !self.is_too_long {
                self.kept.extend(&buffer[..length]);
            }
            length
        };
        self.position += length;
        Ok(length)
    }
}

/// "the log would be right with --penalty 5", for a log that is wrong as it was `asked` to be read.
pub(super) fn find(
    asked: Reading<'_>,
    log: &mut Rewindable<impl Read>,
    monitor: &impl Monitor,
) -> Result<Option<String>, LogError> {
    for columns in [Columns::CostLast, Columns::CostFirst] {
        // Up to its first knock, a log with any penalty is also one with knocking off. So that
        // reading fails at the first knock, which shows the penalty.
        let mut settings = vec![asked.knocking, Knocking::Off];
        let mut tried = Vec::new();
        while let Some(&knocking) = settings.iter().find(|it| !tried.contains(*it)) {
            tried.push(knocking);
            let Some(log) = log.rewound() else { return Ok(None) };
            let reading = Reading { columns, knocking, ..asked };
            let mut checker = Checker::new(reading)?;
            checker.read(log, monitor, Checker::has_problem)?;
            if !checker.has_problem() {
                return Ok(Some(describe(reading, asked)));
            }
            if knocking == Knocking::Off {
                settings.extend(penalties_that_fit(&checker).map(Knocking::On));
            }
        }
    }
    Ok(None)
}

/// The penalties at which the first wrong line could be a step through a wall.
fn penalties_that_fit(checker: &Checker<'_>) -> impl Iterator<Item = Penalty> + use<> {
    let fitting = || {
        let (Entry { state, cost, .. }, builder) = (checker.wrong_entry?, &checker.builder);
        let taken = checker.problem.as_ref()?.taken;
        let free = Knocking::On(Penalty::ZERO);
        let knocks = checker.reading.maze.predecessors(state, free).filter(|step| step.knocks);
        let unpenalised = knocks.filter_map(|step| {
            let rank = builder.rank(step.to).filter(|&rank| rank < taken)?;
            Some(builder.visit(rank).1 + step.cost)
        });
        let unpenalised = unpenalised.min()?;
        // A line without a cost is taken to cost as much as the line before it, or one more.
        let before = builder.visit(taken - 1).1;
        let costs = match cost {
            Some(cost) => vec![u64::try_from(cost).ok()?],
            None => vec![before, before + 1],
        };
        let penalty =
            move |cost: u64| Penalty::new(cost.checked_sub(unpenalised)?.try_into().ok()?).ok();
        Some(costs.into_iter().filter_map(penalty))
    };
    fitting().into_iter().flatten()
}

fn describe(right: Reading<'_>, asked: Reading<'_>) -> String {
    let mut changes = Vec::new();
    if right.columns != asked.columns {
        changes.push("with the cost last on each line, not first".to_owned());
    }
    if right.knocking != asked.knocking {
        changes.push(format!("with --penalty {}", right.knocking));
    }
    format!("the log would be right {}", changes.join(", and "))
}
