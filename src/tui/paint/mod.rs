//! Painting a maze straight into the buffer, at a cost that depends on the window alone.

mod brush;
mod flap;
pub(crate) mod glyphs;
mod ground;
mod heat;
mod marks;
mod relief;
mod route;
mod scale;
mod scene;
mod survey;
mod trail;
mod view;

use ratatui::buffer::Buffer;

use brush::Brush;
pub(crate) use flap::Turn;
pub(crate) use heat::Heat;
pub(crate) use relief::Relief;
pub(crate) use scale::{Patch, Point, Scale, Tiling};
pub(crate) use scene::{Scene, Walk};
pub(crate) use trail::Trail;
pub(crate) use view::{Focus, View};

use super::look::Look;
use crate::maze::{Face, Fold, State};

/// Paints one view of a scene, from the paper up.
pub(crate) fn paint(scene: &Scene<'_>, view: View, look: &Look, buffer: &mut Buffer) {
    let mut brush = Brush { scene, view, look, buffer };
    brush.ground();
    if let Face::Table(Fold::Over(flap)) = view.face {
        brush.resting_flap(flap);
    }
    if scene.is_ruled && view.scale >= Scale::SMALLEST_FULL {
        brush.ruling();
    }
    scene.waiting.iter().for_each(|waiting| brush.waiting(waiting));
    if let Some(heat) = &scene.heat {
        brush.costs(heat);
    }
    if let Some(ghost) = scene.ghost {
        brush.ghost(ghost);
    }
    if let Some(walk) = scene.walk {
        brush.route(walk);
    }
    brush.ends();
    if let Some(walk) = scene.walk {
        brush.knocks(walk);
    }
    if let Some(walker) = scene.walker {
        brush.walker(walker);
    }
    if let Some(cursor) = scene.cursor {
        brush.cursor(cursor);
    }
}

/// Paints no more than it takes to find one's way.
pub(crate) fn paint_map(scene: &Scene<'_>, view: View, look: &Look, buffer: &mut Buffer) {
    let mut brush = Brush { scene, view, look, buffer };
    brush.ground();
    if let Some(walk) = scene.walk {
        brush.route(walk);
    }
    brush.ends();
}

/// Paints the table while a flap turns.
pub(crate) fn paint_turn(
    scene: &Scene<'_>,
    view: View,
    turn: Turn,
    look: &Look,
    buffer: &mut Buffer,
) {
    let view = View { face: Face::Table(Fold::Flat), ..view };
    let stays = Fold::Over(turn.flap).uncovered(scene.maze.cols());
    let walker = scene.walker.map(|walker| walker.pos).filter(|pos| stays.contains(&pos.col));
    let flat = Scene { walker: walker.map(State::flat), ..scene.clone() };
    paint(&flat, view, look, buffer);
    Brush { scene, view, look, buffer }.turning_flap(turn);
}
