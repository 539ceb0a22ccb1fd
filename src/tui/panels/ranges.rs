//! The best route of each range of penalties, and what each would cost at the present one.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll, framed};
use crate::maze::{Knocking, Penalty};
use crate::search::PenaltyRange;
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::puzzle::Solver;
use crate::tui::surface::{Surface, percent};

pub(super) struct RangesPanel<'a> {
    pub(super) solver: &'a Solver,
    pub(super) penalty: Penalty,
}

impl Panel for RangesPanel<'_> {
    fn size(&self) -> PanelSize {
        let ranges = self.solver.sweep().map_or(0, |sweep| sweep.ranges.len());
        PanelSize { least: 5, wanted: framed(1 + ranges).max(5) }
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let inner = surface.frame(area, &["Best route by penalty", "By penalty"], Role::Border);
        let note = match (self.solver.sweep(), self.solver.sweep_share()) {
            (Some(sweep), _) if !sweep.ranges.is_empty() => {
                return self.table(surface, inner, &sweep.ranges, scroll);
            }
            (Some(_), _) => "No penalty gives a route.".to_owned(),
            (None, Some(share)) => format!("Solving for every penalty: {}", percent(share)),
            (None, None) => "Move the slider to work this out.".to_owned(),
        };
        surface.paragraph(inner.inner(Margin::new(1, 0)), surface.span(note, Role::Muted));
    }
}

impl RangesPanel<'_> {
    fn table(
        &self,
        surface: &mut Surface<'_>,
        area: Rect,
        ranges: &[PenaltyRange],
        scroll: &Scroll,
    ) {
        let present = ranges.partition_point(|range| range.last() < self.penalty);
        let window = scroll.window(ranges.len(), usize::from(area.height) - 1, present);
        let cells = |range: &PenaltyRange| {
            let (first, last, route) = (range.first(), range.last(), range.route());
            let penalties = match last {
                Penalty::MAX => format!("{first} up"),
                _ if first == last => first.to_string(),
                _ => format!("{first}–{last}"),
            };
            let cost = route.cost(Knocking::On(self.penalty));
            [penalties, route.steps().to_string(), route.walls().to_string(), cost.to_string()]
        };
        let rows: Vec<_> = ranges[window.clone()].iter().map(cells).collect();
        let table = |cost: String, gap: usize| -> Vec<String> {
            let heading = ["penalty".to_owned(), "steps".to_owned(), "walls".to_owned(), cost];
            let all = || [&heading].into_iter().chain(&rows);
            let width =
                |column: usize| all().map(|row| row[column].chars().count()).max().unwrap_or(0);
            let [a, b, c, d] = [width(0), width(1) + gap, width(2) + gap, width(3) + gap];
            all()
                .map(|[range, steps, walls, cost]| {
                    format!("{range:a$}{steps:>b$}{walls:>c$}{cost:>d$}")
                })
                .collect()
        };
        let fits = |lines: &Vec<String>| lines[0].len() < area.width.into();
        let wide = [table(format!("cost at {}", self.penalty), 2), table("cost now".to_owned(), 1)];
        let mut lines =
            wide.into_iter().find(fits).unwrap_or_else(|| table("cost".to_owned(), 1)).into_iter();
        let heading = lines.next().map(|line| surface.span(format!(" {line}"), Role::Muted));
        let rows = window.clone().zip(lines).map(|(index, line)| match index == present {
            true => surface.span(format!("▶{line}"), Role::Error).bold(),
            false => Span::raw(format!(" {line}")),
        });
        let lines: Vec<_> = heading.into_iter().chain(rows).map(Line::from).collect();
        surface.lines(area, lines);
        if window.end < ranges.len() {
            surface.more_below(area, &format!("{} more", ranges.len() - window.end));
        }
    }
}
