//! The side panels, one file each. A mode lists those that it wants, the most important first.

mod chart;
mod moves;
mod queue;
mod text;

use ratatui::layout::Rect;

pub(crate) use chart::ChartPanel;
pub(crate) use moves::MovesPanel;
pub(crate) use queue::QueuePanel;
pub(crate) use text::TextPanel;

use super::surface::Surface;

pub(crate) trait Panel {
    /// Draws the panel with its frame.
    fn draw(&self, surface: &mut Surface<'_>, area: Rect);
}

pub(crate) type Panels<'a> = Vec<Box<dyn Panel + 'a>>;
