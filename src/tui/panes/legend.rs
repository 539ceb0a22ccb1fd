//! What the colours and the marks mean: on one line for those that show now, and in full for the help.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Surface;
use crate::maze::{Kind, Side};
use crate::playback::{HeatLevel, Shade};
use crate::tui::look::{Charset, Look, Medium, Rgb, Role};
use crate::tui::modes::TimelinePlace;
use crate::tui::paint::glyphs::*;
use crate::tui::paint::{Scale, floor_colour};
use crate::tui::workspace::Page;

/// Something that needs explaining, the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entry {
    Floor,
    Wall,
    New,
    Reached,
    Again,
    Reachable,
    Crease,
    NeverShows,
    Waiting,
    BehindWall,
    Mistake,
    Finish,
    Knock,
    Fold,
    Tick,
    Ghost,
    Walker,
    Route,
    KnockBeneath,
}

impl Entry {
    pub(super) const ALL: [Self; 19] = {
        use Entry::*;
        [
            Floor,
            Wall,
            New,
            Reached,
            Again,
            Reachable,
            Crease,
            NeverShows,
            Waiting,
            BehindWall,
            Mistake,
            Finish,
            Knock,
            Fold,
            Tick,
            Ghost,
            Walker,
            Route,
            KnockBeneath,
        ]
    };

    /// The meaning in brief, and at length.
    pub(super) fn words(self) -> [&'static str; 2] {
        match self {
            Self::Floor => ["floor", "floor"],
            Self::Wall => ["wall", "wall"],
            Self::New => ["new", "new at this step"],
            Self::Reached => ["reached", "reached before"],
            Self::Again => ["again in another fold", "reached again, in another fold"],
            Self::Reachable => ["reachable", "can be reached from S"],
            Self::Crease => ["crease", "crease of fold 1"],
            Self::NeverShows => ["never shows", "never faces up"],
            Self::Waiting => ["waiting", "waiting, at this cost so far"],
            Self::BehindWall => ["behind a wall", "waiting behind a wall"],
            Self::Mistake => ["mistake", "first mistake"],
            Self::Finish => ["done", "one racer is done"],
            Self::Knock => ["knock", "knocked wall"],
            Self::Fold => ["fold/unfold", "fold or unfold"],
            Self::Tick => ["penalty changes route", "penalty where the route changes"],
            Self::Ghost => ["other route", "the other route"],
            Self::Walker => ["walker", "walker"],
            Self::Route => ["route", "route: walked, ahead"],
            Self::KnockBeneath => ["knocked beneath", "knocked wall, beneath"],
        }
    }

    /// How it looks in a maze of this kind.
    pub(super) fn sample(self, look: &Look, kind: Kind) -> Vec<Span<'static>> {
        let is_in_colour = look.medium() == Medium::Colour;
        let on = |paper: Rgb, ink: Rgb| Style::new().bg(paper.into()).fg(ink.into());
        let swatch = |colour: Rgb, glyph: char, role| match is_in_colour {
            true => Span::styled("  ", on(colour, colour)),
            false => Span::styled(glyph.to_string(), look.text(role)),
        };
        let heat =
            |level, glyph, role| vec![swatch(floor_colour(look, Side::Front, level), glyph, role)];
        let line = |glyphs: &str, paper: Role, text: Role| {
            let style = if is_in_colour {
                on(look.rgb(Role::Front), look.rgb(paper))
            } else {
                look.text(text)
            };
            vec![Span::styled(glyphs.to_owned(), style)]
        };
        let chip = |glyph: char, role: Role, text: Style| {
            let style = if is_in_colour {
                on(look.rgb(role), look.rgb(role).ink())
            } else {
                text.reversed()
            };
            vec![Span::styled(glyph.to_string(), style.bold())]
        };
        let sides = |front, back| [front, back].into_iter().take(kind.sides().len()).collect();
        match self {
            Self::Floor if !is_in_colour => vec![swatch(Rgb::WHITE, FLOOR, Role::Border)],
            Self::Floor => sides(
                swatch(look.rgb(Role::Front), FLOOR, Role::Border),
                swatch(look.rgb(Role::Back), FLOOR, Role::Border),
            ),
            Self::Wall if kind == Kind::Walls => line("─┐", Role::FrontWall, Role::Muted),
            Self::Wall => sides(
                swatch(look.rgb(Role::FrontWall), FRONT_WALL, Role::Muted),
                swatch(look.rgb(Role::BackWall), BACK_WALL, Role::Accent),
            ),
            Self::New | Self::Waiting => heat(HeatLevel::New, NEW, Role::Warning),
            Self::Reached | Self::Reachable => {
                heat(HeatLevel::Reached(Shade::MIDDLE), REACHED, Role::Good)
            }
            Self::Again => heat(HeatLevel::Again(Shade::MIDDLE), AGAIN, Role::Warning),
            Self::Crease => chip('1', Role::Cursor, Style::new()),
            Self::NeverShows => {
                vec![Span::styled(NEVER_SHOWS.to_string().repeat(2), look.text(Role::Muted))]
            }
            Self::BehindWall => vec![swatch(
                look.rgb(Role::Front).mix(look.rgb(Role::Frontier), 0.45),
                BEHIND_WALL,
                Role::Warning,
            )],
            Self::Mistake => chip(MISTAKE, Role::Knock, look.text(Role::Error)),
            Self::Finish => vec![Span::styled(FINISH.to_string(), look.text(Role::Good))],
            Self::Knock => [KNOCK_AHEAD, KNOCK_PASSED]
                .into_iter()
                .flat_map(|glyph| chip(glyph, Role::Knock, look.text(Role::Error)))
                .collect(),
            Self::Fold => vec![Span::styled(FOLD.to_string(), look.text(Role::Accent))],
            Self::Tick => vec![Span::styled(look.either("┃", "|"), look.text(Role::Accent))],
            Self::Ghost => line("┄┄", Role::Ghost, Role::Muted),
            Self::Walker => chip(WALKER, Role::Walker, Style::new()),
            Self::Route => line("━┄", Role::Route, Role::Good),
            Self::KnockBeneath => vec![Span::styled(KNOCK_BENEATH, look.text(Role::Error))],
        }
    }

    fn shows_on(self, page: &Page<'_>) -> bool {
        let Some(scene) = page.papers.first().map(|paper| &paper.scene) else { return false };
        let (snapshot, folds) = (&scene.snapshot, scene.maze().fold_count() > 1);
        let routes = || page.papers.iter().filter_map(|paper| paper.scene.snapshot.walk);
        let knocks = routes().any(|walk| walk.trail.route().walls() > 0);
        let place = page.timeline.as_ref().map(|bar| bar.place);
        match self {
            Self::Floor | Self::Wall => true,
            Self::New | Self::Reached | Self::Again if scene.is_draft => false,
            Self::Reachable => scene.is_draft && snapshot.heat.is_some(),
            Self::New => snapshot.heat.is_some() && scene.waiting.is_empty(),
            Self::Reached => snapshot.heat.is_some(),
            Self::Again => snapshot.heat.is_some() && folds,
            Self::Waiting => !scene.waiting.is_empty(),
            Self::Mistake => page.papers.iter().any(|paper| paper.scene.mistake.is_some()),
            Self::Finish => matches!(place, Some(TimelinePlace::Race { finish: Some(_), .. })),
            Self::BehindWall => scene.waiting.iter().any(|waiting| waiting.behind_wall),
            Self::Crease => scene.is_draft && routes().any(|walk| walk.trail.route().folds() > 0),
            Self::NeverShows => scene.is_draft && scene.maze().kind() == Kind::Sheet,
            Self::Knock => knocks,
            Self::Fold => {
                matches!(place, Some(TimelinePlace::Phases { marked: Some(trail), .. }) if trail.route().folds() > 0)
            }
            Self::Tick => page.slider.ranges.len() > 1,
            Self::Ghost => scene.ghost.is_some(),
            Self::Walker => snapshot.walker.is_some(),
            Self::Route => routes().next().is_some(),
            Self::KnockBeneath => knocks && folds,
        }
    }
}

/// As many entries as fit, and then as many of them at length as still fit.
pub(super) fn draw(surface: &mut Surface<'_>, row: Rect, page: &Page<'_>) {
    let (look, kind) = (surface.look, page.header.maze.kind());
    // In half blocks, thin walls are as solid as any. ASCII has none, and draws strokes.
    let is_solid = kind == Kind::Walls && page.layout.smallest_scale() == Scale::HALF_BLOCKS;
    let kind = if is_solid { Kind::Grid } else { kind };
    let mut room = usize::from(row.width);
    let mut takes = |width: usize| room.checked_sub(width).map(|rest| room = rest).is_some();
    let mut entries = Vec::new();
    for entry in Entry::ALL.into_iter().filter(|entry| entry.shows_on(page)) {
        let sample = match entry {
            Entry::Wall if is_solid && look.charset == Charset::Ascii => vec![Span::raw("_|")],
            _ => entry.sample(look, kind),
        };
        if takes(sample.iter().map(Span::width).sum::<usize>() + entry.words()[0].len() + 3) {
            let [brief, long] = entry.words();
            // Only a timeline parts a route into what is walked and what lies ahead.
            let is_whole_route = entry == Entry::Route && page.timeline.is_none();
            entries.push((sample, [brief, if is_whole_route { brief } else { long }]));
        }
    }
    let mut line = Line::default();
    for (index, (sample, [brief, long])) in entries.into_iter().enumerate() {
        let words = if takes(long.len() - brief.len()) { long } else { brief };
        line.push_span(if index == 0 { " " } else { "  " });
        line.extend(sample.into_iter().chain([surface.span(format!(" {words}"), Role::Muted)]));
    }
    surface.line(row, line);
}
