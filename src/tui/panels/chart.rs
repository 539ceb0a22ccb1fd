//! Cost and walls against the penalty, on the slider's scale.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Panel;
use crate::maze::{Knocking, Penalty};
use crate::search::{PenaltyRange, Sweep};
use crate::tui::layout::{Track, log_share, penalty_at};
use crate::tui::look::Role;
use crate::tui::paint::glyphs::braille;
use crate::tui::puzzle::Solver;
use crate::tui::surface::{Surface, percent};

pub(crate) struct ChartPanel<'a>(pub(crate) &'a Solver);

impl Panel for ChartPanel<'_> {
    fn draw(&self, surface: &mut Surface<'_>, area: Rect) {
        let (solver, top) = (self.0, self.0.top());
        let inner = surface.frame(area, &["Cost and walls by penalty", "By penalty"], Role::Border);
        let inner = inner.inner(Margin::new(1, 0));
        let note = match solver.sweep() {
            Some(Sweep { ranges }) if ranges.len() == 1 && ranges[0].route().walls() == 0 => {
                "No wall is worth knocking, at any penalty.".to_owned()
            }
            Some(sweep) if !sweep.ranges.is_empty() => {
                return plot(surface, inner, sweep, solver.knocking(), top);
            }
            Some(_) => "No penalty gives a route.".to_owned(),
            None => solver
                .sweep_share()
                .map_or("Move the slider to work this out.".to_owned(), |share| {
                    format!("Solving for every penalty: {}", percent(share))
                }),
        };
        surface.paragraph(inner, surface.span(note, Role::Muted));
    }
}

/// Cost is a dotted line against the left axis, and walls are stairs against the right one.
fn plot(surface: &mut Surface<'_>, area: Rect, sweep: &Sweep, knocking: Knocking, top: Penalty) {
    let at = |penalty| {
        let route = sweep.route(Knocking::On(penalty));
        route.map_or((0, 0), |route| (route.cost(Knocking::On(penalty)), route.walls()))
    };
    let ((least, most_walls), (most, _)) = (at(Penalty::ZERO), at(top));
    let left = most.to_string().len().max(4) as u16 + 1;
    let right = most_walls.to_string().len().max(5) as u16 + 1;
    if area.height < 4 || area.width < left + right + 8 {
        return;
    }
    let plot = Rect {
        x: area.x + left,
        width: area.width - left - right,
        height: area.height - 1,
        ..area
    };
    let (dots_across, dots_up) = (2 * usize::from(plot.width), 4 * usize::from(plot.height));
    let share = |dot: usize| dot as f64 / (dots_across - 1) as f64;
    // Between whole penalties too, so that the line has no stairs.
    let height = |dot| {
        let penalty = (share(dot) * f64::from(top.get()).ln_1p()).exp_m1();
        let routes = sweep.ranges.iter().map(PenaltyRange::route);
        let costs = routes.map(|route| route.steps() as f64 + penalty * route.walls() as f64);
        let above_least = costs.fold(f64::MAX, f64::min) - least as f64;
        (above_least / (most - least).max(1) as f64 * (dots_up - 1) as f64).round() as usize
    };
    let heights: Vec<_> = (0..dots_across).map(height).collect();
    let track = Track(plot);
    let marked = knocking.penalty().map(|penalty| track.column(log_share(penalty, top)));
    let level = |index: usize| {
        let walls = at(penalty_at(share(2 * index + 1), top)).1;
        (walls * usize::from(plot.height - 1)).div_ceil(most_walls.max(1))
    };

    for (index, x) in (plot.left()..plot.right()).enumerate() {
        let (before, now) = (level(index.saturating_sub(1)), level(index));
        for (up, y) in (plot.top()..plot.bottom()).rev().enumerate() {
            let cost = braille(|row, col| {
                let dot = 2 * index + col;
                (heights[dot.saturating_sub(1)]..=heights[dot]).contains(&(4 * up + 3 - row))
            });
            let (glyph, role) = match (up == before, up == now) {
                _ if cost != ' ' => (surface.look.either(cost, '*'), Role::Good),
                (true, true) => ('─', Role::Error),
                (true, false) => ('╮', Role::Error),
                (false, true) => ('╰', Role::Error),
                _ if (now..before).contains(&up) => ('│', Role::Error),
                _ if marked == Some(x) => ('┊', Role::Accent),
                _ => continue,
            };
            surface.glyph(x, y, glyph, surface.look.text(role));
        }
    }

    let mut label = |x, y, width, text: String, role, is_left: bool| {
        let line = Line::from(surface.span(text, role));
        surface.line(Rect::new(x, y, width, 1), if is_left { line } else { line.right_aligned() });
    };
    let bottom = plot.bottom() - 1;
    for (y, cost, walls) in [
        (plot.y, most.to_string(), most_walls.to_string()),
        (plot.y + 1, "cost".to_owned(), "walls".to_owned()),
        (bottom, least.to_string(), "0".to_owned()),
    ] {
        label(area.x, y, left - 1, cost, Role::Good, false);
        label(plot.right() + 1, y, right - 1, walls, Role::Error, true);
    }
    label(plot.x, plot.bottom(), 1, "0".to_owned(), Role::Muted, true);
    let (x, pointer, top) =
        (marked.unwrap_or(plot.right() + 1), format!("▲{knocking}"), top.to_string());
    if marked.is_none() || usize::from(plot.right() - x) > pointer.chars().count() + top.len() {
        label(plot.x, plot.bottom(), plot.width, top, Role::Muted, false);
    }
    let pointer = surface.span(pointer, Role::Accent).bold();
    surface.line(Rect::new(x, plot.bottom(), area.right() - x, 1), pointer);
}
