//! The largest maze for a host with no threads, on which every search holds the screen up.

use crate::maze::{Kind, Size};
use crate::words::grouped;

/// The most states of a maze: its squares, or rows × columns² for a sheet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit(pub(crate) Option<usize>);

impl Limit {
    /// Refuses a maze that is too big, and says what to do.
    pub(crate) fn admit(self, kind: Kind, size: Size) -> Result<(), String> {
        let Some(most) = self.0 else { return Ok(()) };
        let folds = if kind == Kind::Sheet { size.cols } else { 1 };
        if size.rows.saturating_mul(size.cols).saturating_mul(folds) <= most {
            return Ok(());
        }
        let (rule, side) = match kind {
            Kind::Sheet => {
                (format!("rows × columns² ≤ {}", grouped(most)), (most as f64).cbrt() as usize)
            }
            Kind::Grid | Kind::Walls => (format!("{} squares", grouped(most)), most.isqrt()),
        };
        Err(format!(
            "A {} of {size} is too big here: the limit is {rule}, such as {}. \
             Use mazetui in a terminal for larger ones.",
            kind.name(),
            Size::new(side, side)
        ))
    }
}
