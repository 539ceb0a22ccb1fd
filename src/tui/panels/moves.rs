//! A route in words: one line for each run of equal moves, with its place and the cost so far.

use std::iter::successors;
use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::maze::{Knocking, Maze, Move};
use crate::playback::{Walk, narration};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::surface::Surface;
use crate::words::cell_name;

/// A longer run is cut, so that a frame never follows a corridor to its end.
const LONGEST_RUN: usize = 500;

pub(crate) struct MovesPanel<'a> {
    pub(crate) title: &'static str,
    pub(crate) maze: &'a Maze,
    pub(crate) knocking: Knocking,
    pub(crate) walk: Walk<'a>,
}

/// Stops that the same move leads to, one after the other. Stop 0 is a run of its own.
type Run = RangeInclusive<usize>;

impl Panel for MovesPanel<'_> {
    fn size(&self, _width: u16) -> PanelSize {
        PanelSize::new(4, 2 + self.runs(20).0.len())
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let inner = surface.title(area, self.title);
        let has_heading = inner.height > 2;
        let height = usize::from(inner.height) - usize::from(has_heading);
        let (runs, present) = self.runs(height + scroll.0.get().unsigned_abs());
        let window = scroll.window(runs.len(), height, present);
        let shown = &runs[window.clone()];

        let cells: Vec<_> = shown.iter().map(|run| self.cells(run)).collect();
        let heading = ["move", "", "to", "cost"].map(str::to_owned);
        let all = || has_heading.then_some(&heading).into_iter().chain(&cells);
        let [a, b, c, d] = [0, 1, 2, 3]
            .map(|column| all().map(|row| row[column].chars().count()).max().unwrap_or(0));
        let room = usize::from(inner.width).saturating_sub(1);
        // The words keep their width while the list scrolls, as far as there is room.
        let b = b.max(room.saturating_sub(a + c + d + 6).min(24));
        let text = |[numbers, words, place, cost]: &[String; 4]| match room {
            _ if a + b + c + d + 6 <= room => {
                format!("{numbers:>a$}  {words:b$}  {place:c$}  {cost:>d$}")
            }
            _ if a + b + d + 4 <= room => format!("{numbers:>a$}  {words:b$}  {cost:>d$}"),
            _ => format!("{numbers:>a$} {words}"),
        };
        let heading =
            has_heading.then(|| surface.span(format!(" {}", text(&heading)), Role::Muted).into());
        let rows = shown.iter().zip(&cells).map(|(run, cells)| {
            let pointer = if run.contains(&self.walk.made) { "▶" } else { " " };
            Line::from(vec![
                Span::raw(pointer),
                Span::styled(text(cells), self.style(surface, run)),
            ])
        });
        let lines: Vec<_> = heading.into_iter().chain(rows).collect();
        surface.lines(inner, lines);
        if shown.last().is_some_and(|run| *run.end() < self.walk.trail.len()) {
            surface.more_below(inner, "more");
        }
    }
}

impl MovesPanel<'_> {
    /// Up to `reach` runs on each side of the present one, and where among them that is.
    fn runs(&self, reach: usize) -> (Vec<Run>, usize) {
        let present = self.run_at(self.walk.made);
        let earlier = |run: &Run| run.start().checked_sub(1).map(|stop| self.run_at(stop));
        let later =
            |run: &Run| (*run.end() < self.walk.trail.len()).then(|| self.run_at(run.end() + 1));
        let mut runs: Vec<_> = successors(earlier(&present), earlier).take(reach).collect();
        runs.reverse();
        let index = runs.len();
        runs.extend(successors(Some(present), later).take(reach + 1));
        (runs, index)
    }

    fn run_at(&self, stop: usize) -> Run {
        let first = (0..=stop).rev().find(|&stop| !self.continues(stop)).unwrap_or(0);
        first..=(stop + 1..).find(|&stop| !self.continues(stop)).map_or(stop, |next| next - 1)
    }

    /// Whether the move to `stop` is one more of what led to the stop before.
    fn continues(&self, stop: usize) -> bool {
        let trail = self.walk.trail;
        let is_plain = |stop: usize| {
            !trail.knocks_at(stop) && narration::change_of_side(trail, stop, self.maze).is_none()
        };
        !stop.is_multiple_of(LONGEST_RUN)
            && trail.move_to(stop).is_some_and(|by| Some(by) == trail.move_to(stop - 1))
            && is_plain(stop)
            && is_plain(stop - 1)
    }

    fn cells(&self, run: &Run) -> [String; 4] {
        let (trail, first, last) = (self.walk.trail, *run.start(), *run.end());
        let words = narration::short_move(trail, last, self.maze);
        let (numbers, words) = match last - first + 1 {
            _ if last == 0 => (String::new(), words),
            1 => (last.to_string(), words),
            times => (format!("{first}–{last}"), format!("{words} ×{times}")),
        };
        let place = cell_name(self.maze.cell_under(trail.state(last)), self.maze);
        [numbers, words, place, trail.cost_at(last, self.knocking).to_string()]
    }

    fn style(&self, surface: &Surface<'_>, run: &Run) -> Style {
        let style = match self.walk.trail.move_to(*run.end()) {
            _ if self.walk.trail.knocks_at(*run.end()) => surface.look.text(Role::Error),
            Some(Move::Fold(_) | Move::Unfold) => surface.look.text(Role::Accent),
            _ if *run.start() > self.walk.made => surface.look.text(Role::Muted),
            _ => Style::new(),
        };
        if run.contains(&self.walk.made) { style.bold() } else { style }
    }
}
