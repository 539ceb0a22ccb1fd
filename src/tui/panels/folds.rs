//! How many states the search has reached in each fold, and how many of them are new.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll, framed};
use crate::maze::{Flap, Fold, Maze};
use crate::search::Trace;
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::surface::Surface;
use crate::words::{count, grouped};

pub(crate) struct FoldsPanel<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) trace: &'a Trace,
    pub(crate) newest: Range<usize>,
    /// The fold on the Table.
    pub(crate) table: Fold,
}

/// The states of one fold.
#[derive(Clone, Copy)]
struct Tally {
    fold: Fold,
    all: usize,
    new: usize,
}

/// The characters that each part of a line takes.
#[derive(Clone, Copy)]
struct Widths {
    name: usize,
    all: usize,
    new: usize,
    bar: usize,
    /// The number of states that fills the bar.
    full: usize,
    /// Whether there is room to say things in words.
    is_wordy: bool,
}

impl Panel for FoldsPanel<'_> {
    fn size(&self) -> PanelSize {
        PanelSize { least: 1, wanted: framed(self.maze.fold_count()) }
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let [before, now] =
            [self.newest.start, self.newest.end].map(|taken| self.trace.count_by_fold(taken));
        let tally =
            |(fold, (&all, &old)): (Fold, (&usize, &usize))| Tally { fold, all, new: all - old };
        let tallies: Vec<_> = self.maze.folds().zip(now.iter().zip(&before)).map(tally).collect();
        if area.height < 3 {
            return strip(surface, area, &tallies);
        }
        let reached = tallies.iter().filter(|tally| tally.all > 0).count();
        let long =
            format!("States reached in each fold · {reached} of {}", count(tallies.len(), "fold"));
        let titles = [&long, "States reached in each fold (+ new)", "States in each fold"];
        let inner = surface.frame(area, &titles, Role::Border);

        // With too few rows for all, the left folds stand beside the right ones.
        let is_paired = tallies.len() > inner.height.into() && inner.width >= 36;
        let widths =
            self.widths(&tallies, usize::from(inner.width) / if is_paired { 2 } else { 1 });
        let widest = Flap::widest(self.maze.cols());
        let (rows, present) = match is_paired {
            true => (widest + 1, self.table.flap().map_or(0, |flap| flap.columns.into())),
            false => (tallies.len(), self.table.index(self.maze.cols())),
        };
        let window = scroll.window(rows, inner.height.into(), present);
        for (area, row) in inner.rows().zip(window.clone()) {
            surface.line(area, self.line(surface, tallies[row], widths));
            if is_paired {
                let half =
                    Rect { x: area.x + area.width / 2, width: area.width - area.width / 2, ..area };
                let right = match row {
                    0 if widths.is_wordy => Line::default(),
                    0 => surface.span("(R2 = right 2 over)", Role::Muted).into(),
                    _ => self.line(surface, tallies[widest + row], widths),
                };
                surface.line(half, right);
            }
        }
        if window.end < rows {
            surface.more_below(inner, "more");
        }
    }
}

impl FoldsPanel<'_> {
    /// They depend on the whole search alone, so that nothing shifts while it plays.
    fn widths(&self, tallies: &[Tally], room: usize) -> Widths {
        let full = self.trace.count_by_fold(self.trace.len()).into_iter().max().unwrap_or(1);
        let name = tallies.last().map_or(0, |tally| tally.fold.to_string().len()).max(4);
        let (all, is_wordy) = (grouped(full).len(), room >= 48);
        let new = all.min(5) + if is_wordy { 6 } else { 2 };
        let name = name + if is_wordy { 13 + name - 2 } else { 0 };
        Widths { name, all, new, bar: room.saturating_sub(name + all + new + 3), full, is_wordy }
    }

    fn line(
        &self,
        surface: &Surface<'_>,
        Tally { fold, all, new }: Tally,
        widths: Widths,
    ) -> Line<'static> {
        let words = match fold.flap() {
            Some(flap) if widths.is_wordy => {
                format!("{flap}: {} {} over", flap.edge.name(), flap.columns)
            }
            _ => fold.to_string(),
        };
        let name =
            format!("{}{words:1$} ", if fold == self.table { "▶" } else { " " }, widths.name);
        let mut line = Line::from(match (fold == self.table, all) {
            (true, _) => surface.span(name, Role::Accent).bold(),
            (false, 0) => surface.span(name, Role::Muted),
            (false, _) => Span::raw(name),
        });
        line.push_span(surface.span(format!("{:>1$} ", grouped(all), widths.all), Role::Muted));
        let length = (all * widths.bar).div_ceil(widths.full);
        let tip = (new * widths.bar).div_ceil(widths.full).min(length);
        let news = if widths.is_wordy {
            format!(" {} new", grouped(new))
        } else {
            format!("+{}", grouped(new))
        };
        line.extend([
            surface.span(surface.look.either("▬", "=").repeat(length - tip), Role::Good),
            surface.span(surface.look.either("▬", "#").repeat(tip), Role::Warning),
        ]);
        if new > 0 && length + news.len() <= widths.bar + widths.new {
            line.push_span(surface.span(news, Role::Warning).bold());
        }
        line
    }
}

/// The folds that have been reached, as many as fit on one line.
fn strip(surface: &mut Surface<'_>, area: Rect, tallies: &[Tally]) {
    let mut line = Line::from(Span::raw(" States").bold());
    for Tally { fold, all, new } in tallies.iter().filter(|tally| tally.all > 0) {
        let news = if *new > 0 { format!(" ({new} new)") } else { String::new() };
        let entry = [
            surface.span(format!("  {fold} "), Role::Accent),
            grouped(*all).into(),
            surface.span(news, Role::Warning),
        ];
        if line.width() + entry.iter().map(Span::width).sum::<usize>() + 2 > area.width.into() {
            line.push_span(surface.span(" …", Role::Muted));
            break;
        }
        line.extend(entry);
    }
    surface.line(Rect { height: 1, ..area }, line);
}
