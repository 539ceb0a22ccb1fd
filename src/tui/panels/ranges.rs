//! The best route of each range of penalties, and what each would cost at the present one.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::maze::{Knocking, Penalty};
use crate::search::{PenaltyRange, Sweep};
use crate::tui::layout::PanelSize;
use crate::tui::look::Role;
use crate::tui::puzzle::Solver;
use crate::tui::surface::{Surface, percent};

pub(super) struct RangesPanel<'a> {
    pub(super) solver: &'a Solver,
    pub(super) penalty: Penalty,
}

impl Panel for RangesPanel<'_> {
    fn size(&self, _width: u16) -> PanelSize {
        let ranges = self.solver.sweep().map_or(0, |sweep| sweep.ranges.len());
        PanelSize::new(4, 2 + ranges)
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, scroll: &Scroll) {
        let inner = surface.title(area, "Best route by penalty");
        let note = match (self.solver.sweep(), self.solver.sweep_share()) {
            (Some(sweep), _) if !sweep.ranges.is_empty() => {
                return self.table(surface, inner, sweep, scroll);
            }
            (Some(_), _) => "No penalty gives a route.".to_owned(),
            (None, Some(share)) => format!("Solving for every penalty: {}", percent(share)),
            (None, None) => "Move the slider to work this out.".to_owned(),
        };
        surface.paragraph(inner, surface.span(note, Role::Muted));
    }
}

impl RangesPanel<'_> {
    fn table(&self, surface: &mut Surface<'_>, area: Rect, sweep: &Sweep, scroll: &Scroll) {
        let ranges = &sweep.ranges;
        let present = ranges.partition_point(|range| range.last() < self.penalty);
        let window = scroll.window(ranges.len(), usize::from(area.height) - 1, present);
        let cells = |range: &PenaltyRange| {
            let (first, route) = (range.first(), range.route());
            let penalties = match sweep.end_of(range) {
                None => format!("{first} up"),
                Some(last) if first == last => first.to_string(),
                Some(last) => format!("{first}–{last}"),
            };
            let cost = route.cost(Knocking::On(self.penalty));
            [penalties, route.travel().to_string(), route.walls().to_string(), cost.to_string()]
        };
        let rows: Vec<_> = ranges[window.clone()].iter().map(cells).collect();
        let table = |(heading, gap): ([&str; 4], usize), columns: usize| -> Vec<String> {
            let heading = heading.map(str::to_owned);
            let all = || [&heading].into_iter().chain(&rows);
            let width =
                |column: usize| all().map(|row| row[column].chars().count()).max().unwrap_or(0);
            let line = |row: &[String; 4]| {
                let numbers =
                    (1..columns).map(|column| format!("{:>1$}", row[column], width(column) + gap));
                format!("{:1$}", row[0], width(0)) + &numbers.collect::<String>()
            };
            all().map(line).collect()
        };
        let cost_at = format!("cost at {}", self.penalty);
        let is_on_terrain = ranges.iter().any(|it| it.route().travel() > it.route().steps() as u64);
        let travel = if is_on_terrain { "travel" } else { "steps" };
        let headings = [
            (["penalty", travel, "walls", &cost_at], 2),
            (["penalty", travel, "walls", "cost now"], 1),
            (["P", travel, "walls", "cost"], 1),
        ];
        // A number that is cut short would lie, so a column that does not fit is left out.
        let fitting = headings
            .into_iter()
            .map(|heading| table(heading, 4))
            .find(|lines| lines[0].len() < area.width.into());
        let mut lines = fitting.unwrap_or_else(|| table(headings[2], 3)).into_iter();
        let heading = lines.next().map(|line| surface.span(format!(" {line}"), Role::Muted));
        let rows = window.clone().zip(lines).map(|(index, line)| match index == present {
            true => surface.span(format!("▶{line}"), Role::Accent).bold(),
            false => Span::raw(format!(" {line}")),
        });
        let lines: Vec<_> = heading.into_iter().chain(rows).map(Line::from).collect();
        surface.lines(area, lines);
        if window.end < ranges.len() {
            surface.more_below(area, &format!("{} more", ranges.len() - window.end));
        }
    }
}
