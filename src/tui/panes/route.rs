//! The route in words, one move a line.

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Surface, narration};
use crate::maze::{Kind, Maze, Move};
use crate::tui::desk::{Answer, Desk, Mode, Probe};
use crate::tui::look::Role;
use crate::tui::paint::Walk;

pub(super) fn draw(surface: &mut Surface<'_>, area: Rect, desk: &Desk) {
    let (watch, solver) = (desk.watch(), desk.solver());
    let (title, walk) = match (desk.mode(), watch.probe.as_ref().and_then(Probe::trail)) {
        (Mode::Watch, Some(trail)) => {
            ("Route to the cursor", Some(Walk { trail, made: trail.len() }))
        }
        (Mode::Watch, None) if watch.has_given_route() => ("Given route", watch.revealed(solver)),
        (Mode::Watch, None) => ("Route", watch.revealed(solver)),
        (Mode::Play, _) => {
            ("Your route", Some(Walk { trail: &desk.play().trail, made: desk.play().trail.len() }))
        }
        (Mode::Edit, _) => ("Best route", solver.trail().map(|trail| Walk { trail, made: 0 })),
    };
    let inner = surface.frame(area, &[title], Role::Border);
    match walk {
        Some(walk) if desk.is_solved() => {
            let text = narration::notation(walk.trail.route(), inner.area() as usize);
            surface.paragraph(inner.inner(Margin::new(1, 0)), surface.span(text, Role::Good));
        }
        Some(walk) => moves(surface, inner, walk, desk.maze()),
        None => {
            let text = surface.span(in_place_of_moves(desk), Role::Muted);
            surface.paragraph(inner.inner(Margin::new(1, 0)), text);
        }
    }
}

/// While the search plays, the pane has room to say what the puzzle is.
fn in_place_of_moves(desk: &Desk) -> &'static str {
    let (watch, solver) = (desk.watch(), desk.solver());
    let is_over = desk.mode() == Mode::Edit || watch.stepper.is_at_end(watch.reel(solver));
    match (solver.answer(), desk.maze().kind()) {
        (Answer::Pending, _) if is_over => "",
        (Answer::NoRoute, _) if is_over => "No route leads from S to E.",
        (_, Kind::Sheet) => {
            "The maze is drawn on both sides of one sheet. Walking, folding an edge over and \
             unfolding each take one step. The search tries them all, and spreads from S until it \
             meets E."
        }
        (_, Kind::Grid | Kind::Walls) => {
            "Each step costs 1. With knocking on, a step through a wall costs the penalty on top. \
             The search spreads from S, cheapest first, until it meets E."
        }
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
