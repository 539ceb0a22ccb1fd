//! The route in words, one move a line.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Panel;
use crate::maze::{Kind, Maze, Move};
use crate::playback::{Walk, narration};
use crate::tui::look::Role;
use crate::tui::surface::Surface;

pub(crate) struct MovesPanel<'a> {
    pub(crate) title: &'static str,
    pub(crate) maze: &'a Maze,
    pub(crate) walk: Walk<'a>,
}

impl Panel for MovesPanel<'_> {
    fn draw(&self, surface: &mut Surface<'_>, area: Rect) {
        let inner = surface.frame(area, &[self.title], Role::Border);
        moves(surface, inner, self.walk, self.maze);
    }
}

fn moves(surface: &mut Surface<'_>, area: Rect, Walk { trail, made }: Walk<'_>, maze: &Maze) {
    let rows = usize::from(area.height);
    let first = made.saturating_sub(rows / 2).min((trail.len() + 1).saturating_sub(rows));
    let digits = trail.len().to_string().len();
    let letters =
        if maze.kind() == Kind::Sheet { 1 + (maze.cols() / 2).to_string().len() } else { 1 };
    let line = |stop: usize| {
        let by = trail.move_to(stop);
        let style = match by {
            _ if trail.knocks_at(stop) => surface.look.text(Role::Error),
            Some(Move::Fold(_) | Move::Unfold) => surface.look.text(Role::Accent),
            _ if stop > made => surface.look.text(Role::Muted),
            _ => Style::new(),
        };
        let by = by.map(|by| by.to_string()).unwrap_or_default();
        let words = format!("{by:letters$}  {}", narration::move_on(trail, stop, maze));
        Line::from(vec![
            surface.span(if stop == made { "▶" } else { " " }, Role::Good),
            surface.span(format!("{stop:>digits$}  "), Role::Muted),
            if stop == made {
                Span::styled(words, style).bold()
            } else {
                Span::styled(words, style)
            },
        ])
    };
    let lines: Vec<_> = (first..=trail.len()).take(rows).map(line).collect();
    surface.lines(area, lines);
}
