//! The search on single cells: who waits, at what cost, and the arrows to the parents.

use ratatui::style::{Color, Modifier, Style};

use super::glyphs::{ARROWS, FOLD, GROUND, JUST_TAKEN, NEXT, WAITING};
use super::ground::texture;
use super::ink::Ink;
use super::painter::Painter;
use super::paper::WALL_UNDER_SEARCH;
use super::{Patch, Point, Scale};
use crate::maze::{Dir, Pos, Side};
use crate::playback::{Ground, Mark, Pointer, Search, Status};
use crate::tui::look::{Depth, Look, Medium, Rgb, Role};

/// The colour of a cell that the search has marked.
fn status_colour(look: &Look, status: Status) -> Rgb {
    match status {
        Status::Done => look.rgb(Role::Near),
        Status::JustTaken => look.rgb(Role::Far),
        Status::Waiting => look.rgb(Role::Frontier),
        Status::Next => look.next_in_queue(),
        Status::OnRoute => look.rgb(Role::Route),
    }
}

/// The style of a text that stands for such a cell.
pub(crate) fn status_style(look: &Look, status: Status) -> Style {
    let colour = status_colour(look, status);
    look.in_colour_or(Style::new().bg(colour.into()).fg(colour.ink().into()), Style::new()).bold()
}

/// What stands for that colour on a terminal that has none.
pub(crate) fn status_glyph(status: Status) -> Option<char> {
    match status {
        Status::Done | Status::OnRoute => None,
        Status::JustTaken => Some(JUST_TAKEN),
        Status::Waiting => Some(WAITING),
        Status::Next => Some(NEXT),
    }
}

/// What a cell of some size has room to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellDetail {
    /// Whether the cells that are done show their costs. Those that wait always try to.
    pub(crate) costs: bool,
    pub(crate) arrows: bool,
}

impl CellDetail {
    pub(crate) fn of(search: &Search<'_>, view: &super::View) -> Self {
        let Scale::Full(width) = view.scale else { return Self { costs: false, arrows: false } };
        if search.figure.is_some() {
            return Self { costs: true, arrows: false };
        }
        let arrows = search.shows_arrows;
        // In a single row, the arrow takes the number's place, unless there is a gap to stand in.
        let is_one_row = view.cell_patch(Pos::default()).ys.len() == 1;
        let has_room_for_both = !is_one_row || view.tiling.is_thin() && width >= 4;
        let digits = search.trace.highest_cost().to_string().len();
        Self { costs: digits < width && (has_room_for_both || !arrows), arrows }
    }
}

impl Painter<'_> {
    /// Paints the waiting states where a character holds several cells.
    pub(super) fn waiting_pixels(&mut self) {
        let (Some(search), Scale::Shrunk(tiles)) =
            (self.scene.search_on(self.view.face), self.view.scale)
        else {
            return;
        };
        for (pos, Mark { status, .. }) in search.waiting() {
            let tile = self.view.tiling.tile_of(pos);
            match (self.look.medium(), status_glyph(status)) {
                (Medium::Glyph, Some(glyph)) => {
                    let ink = Ink { glyph, style: self.look.text(Role::Warning).bold() };
                    self.put(self.view.patch(tile).middle(), ink);
                }
                // Braille walls stay, on a background of the state's colour.
                _ if self.view.scale == Scale::DOTS => {
                    let colour = status_colour(self.look, status);
                    if let Some(character) = self.at(self.view.patch(tile).middle()) {
                        character.set_bg(colour.into());
                    }
                }
                _ => self.pixel(tile, tiles, status_colour(self.look, status), 1.0),
            }
        }
    }

    /// Paints every mark of the search on whole cells. S and E keep their letters.
    pub(super) fn marks(&mut self, search: &Search<'_>) {
        let Some(on_face) = self.scene.search_on(self.view.face) else { return };
        let (detail, (rows, cols)) = (CellDetail::of(search, &self.view), self.view.cells());
        let is_wide = self.view.cell_patch(Pos::default()).xs.len() > 1;
        for (pos, mark) in on_face.marks(rows, cols) {
            let letter = self.scene.letter_at(self.view.face, pos);
            let is_settled = matches!(mark.status, Status::Done | Status::OnRoute);
            if !(is_settled && letter.is_some()) {
                self.colour_cell(pos, mark);
            }
            if self.is_chequered() && (pos.row + pos.col) % 2 == 1 && letter.is_none() {
                let Patch { xs, ys } = self.view.cell_patch(pos);
                for point in ys.flat_map(|y| xs.clone().map(move |x| Point { x, y })) {
                    self.recolour(point, |colour| colour.mix(Rgb::BLACK, 0.16));
                }
            }
            let shows_cost = detail.costs || !is_settled && is_wide;
            let has_text = self.label(pos, mark, letter, shows_cost);
            if let Some(pointer) =
                mark.pointer.filter(|_| detail.arrows || mark.status == Status::OnRoute)
            {
                self.arrow(pos, pointer, mark.status, has_text);
            }
        }
    }

    /// Whether every other cell is darker. That parts the numbers where each fills its cell.
    fn is_chequered(&self) -> bool {
        self.scene.search.as_ref().is_some_and(|search| search.figure.is_some())
            && self.view.scale == Scale::Full(2)
            && !self.view.tiling.is_thin()
            && self.look.medium() == Medium::Colour
            && self.look.depth > Depth::Basic
    }

    fn colour_cell(&mut self, pos: Pos, Mark { status, pointer, .. }: Mark) {
        if self.look.medium() == Medium::Glyph || status == Status::Done {
            return;
        }
        let mut colour = status_colour(self.look, status);
        if let Some(cell) = self.cell_at(pos).filter(|&cell| self.scene.maze.is_solid(cell))
            && status == Status::Waiting
            && self.look.depth > Depth::Basic
        {
            let wall = if cell.side == Side::Front { Role::FrontWall } else { Role::BackWall };
            colour = colour.mix(self.look.rgb(wall), WALL_UNDER_SEARCH);
        }
        let ground = self.cell_at(pos).map(|cell| Ground::of(self.scene.maze, cell));
        let mut ink =
            texture(self.look, ground.unwrap_or_default(), colour).unwrap_or(Ink::blank(colour));
        if status == Status::OnRoute && ink.glyph != ' ' {
            ink = Ink::on(ink.glyph, colour.mix(colour.ink(), 0.7), colour);
        }
        self.fill(&self.view.cell_patch(pos), |_| ink);
        // Among thin walls, the route also fills the gap that leads to the parent.
        if let (Status::OnRoute, Some(Pointer::Towards(dir))) = (status, pointer)
            && let Some(gap) = self.gap(pos, dir)
        {
            self.fill(&gap, |_| Ink::blank(colour));
        }
    }

    /// Writes a cell's letters or its cost, and says whether there was anything to write.
    fn label(&mut self, pos: Pos, mark: Mark, letter: Option<char>, shows_cost: bool) -> bool {
        let letters: String =
            letter.into_iter().chain(mark.crossings.into_iter().flatten()).collect();
        let text = if letters.is_empty() && shows_cost { mark.number.to_string() } else { letters };
        let is_in_colour = self.look.medium() == Medium::Colour;
        let sign =
            status_glyph(mark.status).filter(|_| !is_in_colour || mark.status == Status::Next);
        let sign = sign.map(String::from).unwrap_or_default();
        // Without colour, a wall's glyph is all that tells it from floor.
        let is_solid = self.cell_at(pos).is_some_and(|cell| self.scene.maze.is_solid(cell));
        if !is_in_colour && is_solid && sign.is_empty() {
            return true;
        }
        let both = format!("{sign}{text}");
        // Without colour, the sign matters more than the number.
        let choices =
            if is_in_colour || letter.is_some() { [both, text, sign] } else { [both, sign, text] };
        let is_bold = mark.status != Status::Done || letter.is_some();
        choices.iter().any(|text| !text.is_empty() && self.write(pos, text, is_bold))
    }

    /// Writes in the middle of a cell, whole or not at all, and never up against another number.
    fn write(&mut self, pos: Pos, text: &str, is_bold: bool) -> bool {
        let (patch, length) = (self.view.cell_patch(pos), text.chars().count());
        let Some(spare) = patch.xs.len().checked_sub(length) else { return false };
        let (left, y) = (patch.xs.start + spare / 2, patch.middle().y);
        let is_digit = |glyph: char| glyph.is_ascii_digit();
        let follows_number = text.starts_with(is_digit)
            && self
                .at(Point { x: left.wrapping_sub(1), y })
                .is_some_and(|it| it.symbol().starts_with(is_digit));
        let is_cut = [left, left + length - 1]
            .iter()
            .any(|&x| self.view.on_screen(Point { x, y }).is_none());
        if follows_number && !self.is_chequered() || is_cut {
            return false;
        }
        // Beside a number, a wave would be read as "about".
        for x in patch.xs {
            if let Some(character) = self.at(Point { x, y })
                && character.symbol().starts_with(GROUND)
            {
                character.set_char(' ');
            }
        }
        for (x, glyph) in (left..).zip(text.chars()) {
            self.overwrite(Point { x, y }, glyph, is_bold);
        }
        true
    }

    /// Points from a cell to its parent, from whatever room the cell's text has left.
    fn arrow(&mut self, pos: Pos, pointer: Pointer, status: Status, has_text: bool) {
        let patch = self.view.cell_patch(pos);
        let (middle, Patch { xs, ys }) = (patch.middle(), &patch);
        let (dir, glyph) = match pointer {
            Pointer::Towards(dir) => (Some(dir), ARROWS[dir as usize]),
            Pointer::OtherFold => (None, FOLD),
        };
        let point = match (dir, ys.len()) {
            _ if !has_text => Some(middle),
            (Some(Dir::North), 3..) => Some(Point { y: ys.start, ..middle }),
            (Some(Dir::West), 3..) => Some(Point { x: xs.start, ..middle }),
            (Some(Dir::East), 3..) => Some(Point { x: xs.end - 1, ..middle }),
            (_, 2..) => Some(Point { y: ys.end - 1, ..middle }),
            _ if xs.len() < 3 => None,
            _ => dir.and_then(|dir| self.gap(pos, dir)).map(|gap| gap.middle()),
        };
        // Without colour, the route is a line, which says as much.
        let is_line = status == Status::OnRoute && self.look.medium() == Medium::Glyph;
        if let Some(point) = point.filter(|_| !is_line) {
            self.overwrite(point, glyph, status == Status::OnRoute);
        }
    }

    /// The characters between a square and its neighbour, if no thin wall stands there.
    fn gap(&self, pos: Pos, dir: Dir) -> Option<Patch> {
        let tiling = self.view.tiling;
        let is_open = tiling.is_thin() && !self.scene.maze.has_line(pos, dir);
        let gap = tiling.neighbour(tiling.tile_of(pos), dir).filter(|_| is_open)?;
        Some(self.view.patch(gap))
    }

    /// Writes a glyph in an ink that can be read on the colour that is there.
    fn overwrite(&mut self, point: Point, glyph: char, is_bold: bool) {
        let share = self.look.tint_share(if is_bold { 1.0 } else { 0.7 });
        let Some(character) = self.at(point) else { return };
        let ink = Rgb::of(character.bg)
            .map_or(Color::Reset, |paper| paper.mix(paper.ink(), share).into());
        character.set_char(glyph).set_style(Style::new().fg(ink)).modifier =
            if is_bold { Modifier::BOLD } else { Modifier::empty() };
    }
}
