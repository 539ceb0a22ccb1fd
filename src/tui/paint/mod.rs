//! Painting a maze straight into the buffer, at a cost that depends on the window alone.

mod draft;
mod flap;
pub(crate) mod glyphs;
mod ground;
mod ink;
mod knocks;
mod marks;
mod painter;
mod paper;
mod route;
mod sampler;
mod scale;
mod search;
mod stage;
mod view;

use ratatui::buffer::Buffer;

pub(crate) use ground::ground_sample;
pub(crate) use knocks::beneath_style;
use painter::Painter;
pub(crate) use paper::{DIMMING, WALL_UNDER_SEARCH};
pub(crate) use route::Stroke;
pub(crate) use scale::{Patch, Point, Scale};
pub(crate) use search::{CellDetail, status_glyph, status_style};
pub(crate) use stage::Stage;
pub(crate) use view::{Focus, View};

use super::look::{Look, Medium};
use crate::maze::{Face, Fold, State};
use crate::playback::Turn;

/// Paints one view of a stage, from the paper up.
pub(crate) fn paint(stage: &Stage<'_>, view: View, look: &Look, buffer: &mut Buffer) {
    let (scene, mut painter) = (&stage.scene, Painter::new(stage, view, look, buffer));
    painter.paper();
    let search = scene.search.as_ref().filter(|_| !stage.is_draft);
    let has_whole_cells = painter.is_full();
    if stage.is_draft {
        painter.unseen_columns();
    }
    if !has_whole_cells {
        painter.waiting_pixels();
    }
    if let Some(ghost) = scene.ghost {
        painter.ghost(ghost.trail);
    }
    if let Some(walk) = scene.walk {
        painter.route(walk);
        if stage.is_draft {
            painter.creases(walk.trail);
        }
    }
    if let Some(parents) = search.and_then(|search| search.parents)
        && (!has_whole_cells || look.medium() == Medium::Glyph)
    {
        painter.line_of_parents(parents);
    }
    painter.ends();
    // After the lines, so that none runs through a digit.
    if let Some(search) = search.filter(|_| has_whole_cells) {
        painter.marks(search);
    }
    if let Some((trail, stops)) = scene.knocking_route() {
        painter.knocks(trail, stops);
    }
    if let Some(walker) = scene.walker {
        painter.walker(walker);
    }
    if let Some(state) = scene.mistake {
        painter.mistake(state);
    }
    if let Some(cursor) = stage.cursor {
        stage.corner.into_iter().for_each(|corner| painter.selection(cursor, corner));
        painter.cursor(cursor);
    }
}

/// Paints no more than it takes to find one's way.
pub(crate) fn paint_map(stage: &Stage<'_>, view: View, look: &Look, buffer: &mut Buffer) {
    let mut painter = Painter::new(stage, view, look, buffer);
    painter.paper();
    if let Some(walk) = stage.scene.walk {
        painter.route(walk);
    }
    painter.ends();
}

/// Paints a table while its flap turns.
pub(crate) fn paint_turn(
    stage: &Stage<'_>,
    view: View,
    turn: Turn,
    look: &Look,
    buffer: &mut Buffer,
) {
    let (width, fold) = (stage.scene.maze.cols(), Fold::Over(turn.flap));
    let walker = stage.scene.walker.filter(|it| fold.uncovered(width).contains(&it.pos.col));
    let is_own_maze = stage.scene.keeps_folds_apart && stage.scene.search.is_some();
    let mut flat = stage.clone();
    flat.scene.walker = walker.map(|walker| State { fold: Fold::Flat, ..walker });
    flat.scene.search.take_if(|_| is_own_maze);
    let flat_view = View { face: Face::Table(Fold::Flat), ..view };
    paint(&flat, flat_view.cut_to(turn.still_columns(width)), look, buffer);
    // A fold that is a maze of its own has its own states from the start, and not the flat sheet's.
    if is_own_maze {
        paint(stage, view.cut_to(fold.uncovered(width)), look, buffer);
    }
    Painter::new(&flat, flat_view, look, buffer).turning_flap(turn);
}
