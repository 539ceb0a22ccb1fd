//! Painting a maze straight into the buffer, at a cost that depends on the window alone.

mod draft;
mod flap;
pub(crate) mod glyphs;
mod knocks;
mod marks;
mod painter;
mod paper;
mod route;
mod sampler;
mod scale;
mod scene;
mod search;
mod view;

use ratatui::buffer::Buffer;

pub(crate) use flap::Turn;
use painter::Painter;
pub(crate) use paper::floor_colour;
pub(crate) use scale::{Patch, Point, Scale};
pub(crate) use scene::Scene;
pub(crate) use view::{Focus, View};

use super::look::Look;
use crate::maze::{Face, Fold, State};

/// Paints one view of a scene, from the paper up.
pub(crate) fn paint(scene: &Scene<'_>, view: View, look: &Look, buffer: &mut Buffer) {
    let mut painter = Painter { scene, view, look, buffer };
    painter.paper();
    if let Face::Table(Fold::Over(flap)) = view.face {
        painter.resting_flap(flap);
    }
    if scene.is_draft {
        painter.unseen_columns();
    }
    if let Some(ghost) = scene.ghost {
        painter.ghost(ghost);
    }
    if let Some(walk) = scene.snapshot.walk {
        painter.route(walk);
    }
    // After the lines, so that none runs through a digit.
    painter.queue(scene.waiting);
    if let Some(walk) = scene.snapshot.walk.filter(|_| scene.is_draft) {
        painter.creases(walk.trail);
    }
    if let Some(heat) = scene.snapshot.heat.as_ref().filter(|_| !scene.is_draft) {
        painter.costs(heat);
        if scene.shows_parents {
            painter.parents(heat);
        }
    }
    painter.ends();
    if let Some(walk) = scene.snapshot.walk {
        painter.knocks(walk);
    }
    if let Some(walker) = scene.snapshot.walker {
        painter.walker(walker);
    }
    if let Some(state) = scene.mistake {
        painter.mistake(state);
    }
    if let Some(cursor) = scene.cursor {
        scene.corner.into_iter().for_each(|corner| painter.selection(cursor, corner));
        painter.cursor(cursor);
    }
}

/// Paints no more than it takes to find one's way.
pub(crate) fn paint_map(scene: &Scene<'_>, view: View, look: &Look, buffer: &mut Buffer) {
    let mut painter = Painter { scene, view, look, buffer };
    painter.paper();
    if let Some(walk) = scene.snapshot.walk {
        painter.route(walk);
    }
    painter.ends();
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
    let (width, fold) = (scene.maze().cols(), Fold::Over(turn.flap));
    let walker = scene.snapshot.walker.filter(|it| fold.uncovered(width).contains(&it.pos.col));
    let mut flat = scene.clone();
    flat.snapshot.walker = walker.map(|walker| State { fold: Fold::Flat, ..walker });
    paint(&flat, view.cut_to(fold.span(width)), look, buffer);
    Painter { scene, view, look, buffer }.turning_flap(turn);
}
