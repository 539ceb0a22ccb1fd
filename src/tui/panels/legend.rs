//! What the colours and the marks mean.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Panel, Scroll};
use crate::maze::{Dir, Kind};
use crate::playback::{Figure, PriceBand, Status};
use crate::tui::layout::PanelSize;
use crate::tui::look::{Charset, Look, Medium, Rgb, Role};
use crate::tui::paint::glyphs::*;
use crate::tui::paint::{
    DIMMING, Stroke, WALL_UNDER_SEARCH, beneath_style, ground_sample, status_glyph, status_style,
};
use crate::tui::surface::Surface;

/// The columns that the widest sample takes, with the space after it.
const SAMPLE_WIDTH: usize = 5;

/// Something that needs explaining.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Wall,
    /// A thin wall that is drawn as a line.
    ThinWall,
    /// A thin wall at a scale where it is as solid as any.
    ShrunkWall,
    Floor,
    Ground(PriceBand),
    /// What the numbers on the cells are, in a search with a heuristic.
    Number(Figure),
    /// The same in a search without one.
    Cost,
    /// The numbers of a search that counts moves, whatever they cost.
    Moves,
    Waiting,
    WaitingInWall,
    Next,
    JustTaken,
    Done,
    /// Done, with the arrow to the parent.
    Parent,
    ParentInOtherFold,
    OnRoute,
    Reachable,
    Crease,
    NeverShows,
    Mistake,
    Finish,
    Knock,
    KnockBeneath,
    /// The route that is shown for comparison, by its name.
    Ghost(&'static str),
    Walker,
    Walked,
    Ahead,
    /// A route that is not being walked.
    Route,
    Hidden,
    Tick,
}

impl Entry {
    pub(crate) fn words(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Self::Ground(band) => return format!("costs {} to enter", band.prices()).into(),
            Self::Cost => "number: cost from S",
            Self::Number(Figure::G) => "number: g, the cost from S",
            Self::Moves => "number: moves from S",
            Self::Number(Figure::H) => "number: h, the guess, rounded down",
            Self::Number(Figure::F) => "number: f = g + w×h, rounded down",
            Self::Wall | Self::ThinWall | Self::ShrunkWall => "wall",
            Self::Floor => "floor",
            Self::Waiting => "queued",
            Self::WaitingInWall => "queued, in a wall",
            Self::Next => "next",
            Self::JustTaken => "just taken",
            Self::Done => "done",
            Self::Parent => "done, points to parent",
            Self::ParentInOtherFold => "parent in another fold",
            Self::OnRoute => "route, traced back",
            Self::Route => "route",
            Self::Reachable => "can be reached",
            Self::Crease => "crease of fold 1",
            Self::NeverShows => "never faces up",
            Self::Mistake => "first mistake",
            Self::Finish => "one is done",
            Self::Knock => "knocked wall",
            Self::KnockBeneath => "knocked wall beneath",
            Self::Ghost(name) => name,
            Self::Walker => "walker",
            Self::Walked => "walked",
            Self::Ahead => "ahead",
            Self::Hidden => "hidden by the fold",
            Self::Tick => "penalty where the route changes",
        })
    }

    /// How it looks in a maze of this kind.
    pub(crate) fn sample(self, look: &Look, kind: Kind) -> Vec<Span<'static>> {
        let is_in_colour = look.medium() == Medium::Colour;
        let paper = look.rgb(Role::Front);
        let on = |paper: Rgb, ink: Rgb| Style::new().bg(paper.into()).fg(ink.into());
        let swatch = |colour: Rgb, glyph: char, role| match is_in_colour {
            true => Span::styled("  ", on(colour, colour)),
            false => Span::styled(glyph.to_string(), look.text(role)),
        };
        let stroke = |stroke: Stroke| {
            let across = stroke.glyphs()[usize::from(Dir::East.bit() | Dir::West.bit())];
            vec![Span::styled(across.to_string().repeat(2), stroke.style(look))]
        };
        let chip = |text: &str, role: Role| {
            let colour = look.rgb(role);
            let style =
                if is_in_colour { on(colour, colour.ink()) } else { Style::new().reversed() };
            vec![Span::styled(text.to_owned(), style.bold())]
        };
        let marked = |status, glyph: Option<char>| {
            let text = match glyph {
                Some(glyph) if is_in_colour => format!("{glyph} "),
                None if is_in_colour => "  ".to_owned(),
                _ => glyph.or(status_glyph(status)).unwrap_or(DONE).to_string(),
            };
            vec![Span::styled(text, status_style(look, status).not_bold())]
        };
        let sides = |front, back| [front, back].into_iter().take(kind.sides().len()).collect();
        let sign = |glyph: char, role| vec![Span::styled(glyph.to_string(), look.text(role))];
        match self {
            Self::ShrunkWall if look.charset == Charset::Ascii => vec![Span::raw("_|")],
            Self::ThinWall if !is_in_colour => vec![Span::raw("─┐")],
            Self::ThinWall => vec![Span::styled("─┐", on(paper, look.rgb(Role::FrontWall)))],
            Self::Wall | Self::ShrunkWall => sides(
                swatch(look.rgb(Role::FrontWall), FRONT_WALL, Role::Muted),
                swatch(look.rgb(Role::BackWall), BACK_WALL, Role::Accent),
            ),
            Self::Floor if !is_in_colour => sign(FLOOR, Role::Border),
            Self::Floor => sides(
                swatch(paper, FLOOR, Role::Border),
                swatch(look.rgb(Role::Back), FLOOR, Role::Border),
            ),
            Self::Ground(band) => {
                let (glyph, style) = ground_sample(look, band.ground);
                vec![Span::styled(glyph.to_string().repeat(2), style)]
            }
            Self::Number(_) | Self::Cost | Self::Moves => Vec::new(),
            Self::Waiting => marked(Status::Waiting, None),
            Self::WaitingInWall => {
                let colour =
                    look.rgb(Role::Frontier).mix(look.rgb(Role::FrontWall), WALL_UNDER_SEARCH);
                vec![swatch(colour, WAITING, Role::Warning)]
            }
            Self::Next => marked(Status::Next, Some(NEXT)),
            Self::JustTaken => marked(Status::JustTaken, None),
            Self::Done | Self::Reachable => marked(Status::Done, None),
            Self::Parent => marked(Status::Done, Some(ARROWS[3])),
            Self::ParentInOtherFold => marked(Status::Done, Some(FOLD)),
            Self::OnRoute if is_in_colour => marked(Status::OnRoute, None),
            Self::OnRoute | Self::Walked => stroke(Stroke::Walked),
            Self::Ahead | Self::Route => stroke(Stroke::Ahead),
            Self::Ghost(_) => stroke(Stroke::Ghost),
            Self::Crease => chip("1", Role::Cursor),
            Self::NeverShows => sign(NEVER_SHOWS, Role::Muted),
            Self::Mistake => chip(&MISTAKE.to_string(), Role::Knock),
            Self::Finish => sign(FINISH, Role::Good),
            Self::Knock => chip(&KNOCK.to_string(), Role::Knock),
            Self::KnockBeneath => vec![Span::styled(KNOCK.to_string(), beneath_style(look))],
            Self::Walker => chip(&WALKER.to_string(), Role::Walker),
            Self::Hidden => {
                vec![swatch(paper.mix(look.rgb(Role::Shade), DIMMING), HIDDEN_WALL, Role::Muted)]
            }
            Self::Tick => sign(TICK, Role::Accent),
        }
    }
}

/// The entries for what is on the screen, the most important first.
#[derive(Clone, Debug)]
pub(crate) struct LegendPanel {
    pub(crate) entries: Vec<Entry>,
    pub(crate) kind: Kind,
}

impl Panel for LegendPanel {
    fn size(&self, width: u16) -> PanelSize {
        let widths =
            self.entries.iter().map(|entry| SAMPLE_WIDTH - 2 + entry.words().chars().count());
        let wanted =
            rows_of(widths, width.into(), 5).into_iter().flatten().max().map_or(0, |last| last + 1);
        PanelSize { is_at_foot: true, ..PanelSize::new(wanted.min(1), wanted) }
    }

    fn draw(&self, surface: &mut Surface<'_>, area: Rect, _: &Scroll) {
        let line = |entry: &Entry| {
            let sample = entry.sample(surface.look, self.kind);
            let space = if sample.is_empty() { "" } else { " " };
            let words = surface.span(format!("{space}{}", entry.words()), Role::Muted);
            Line::from_iter(sample.into_iter().chain([words]))
        };
        let entries: Vec<_> = self.entries.iter().map(line).collect();
        let rows = rows_of(entries.iter().map(Line::width), area.width.into(), area.height.into());
        let mut lines = vec![Line::default(); area.height.into()];
        for (entry, row) in entries.into_iter().zip(rows) {
            let Some(line) = row.map(|row| &mut lines[row]) else { continue };
            line.extend((line.width() > 0).then(|| Span::raw("  ")).into_iter().chain(entry));
        }
        surface.lines(area, lines);
    }
}

/// For each entry, the first of `rows` rows in which it finds room, if there is one.
fn rows_of(widths: impl Iterator<Item = usize>, width: usize, rows: usize) -> Vec<Option<usize>> {
    let mut room = vec![width + 2; rows];
    let place = |needed: usize| {
        let row = room.iter().position(|&room| room >= needed + 2)?;
        room[row] -= needed + 2;
        Some(row)
    };
    widths.map(place).collect()
}
