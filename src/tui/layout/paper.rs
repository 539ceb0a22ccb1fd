//! Arranging the Front, the Back and the Table, and leaving what is left to the side panels.
//!
//! Every arrangement is tried at every scale that might fit, and the best [`Plan::score`] wins.

use std::iter::successors;

use ratatui::layout::Rect;

use super::pane::Margins;
use super::{Frame, Needs, Pane, PanelRoom, Slot, cut_bottom, cut_left, cut_right, cut_top, size};
use crate::maze::{Kind, Side};
use crate::tui::paint::{Point, Scale};

const SLOTS: [Slot; 3] = [Slot::Side(Side::Front), Slot::Side(Side::Back), Slot::Table];
/// The least room in which a side panel is worth showing.
const PANEL: Point = Point { x: 25, y: 5 };
/// The width that a panel gets when the paper must give way for it.
pub(super) const DEMANDED_WIDTH: u16 = 32;
/// The smallest scale at which a cell holds its cost.
const NUMBERED: Scale = Scale::Full(2);

/// The middle of the screen.
#[derive(Clone, Debug, Default)]
pub(super) struct Body {
    pub(super) panes: Vec<Pane>,
    pub(super) panels: Rect,
}

impl Body {
    /// How well the paper can be read, whatever its size. The greater the better.
    pub(super) fn detail(&self) -> impl Ord + use<> {
        let scales = || self.panes.iter().map(|pane| pane.scale);
        let (least, most) = (scales().min(), scales().max());
        detail(least.unwrap_or(Scale::DOTS), most.unwrap_or(Scale::DOTS), self.panes.len())
    }
}

/// The Table is kept unless that blurs the sides, or leaves no pane as clear as two would be.
fn detail(sides: Scale, largest: Scale, panes: usize) -> impl Ord {
    (sides.detail().min(Scale::HALF_BLOCKS), largest.detail(), panes, sides.detail())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Arrangement {
    /// The sides one over the other, then the Table, then the panels.
    Stacked,
    /// All panes in a row, over the panels.
    RowOverPanels,
    RowBesidePanels,
    /// The sides in a row over the panels, and the Table beside both.
    LargeTable,
}

#[derive(Clone, Copy, Debug)]
struct Plan {
    arrangement: Arrangement,
    frame: Frame,
    margins: Margins,
    panes: usize,
    sides: Scale,
    table: Scale,
}

/// The room of each pane in the order of [`SLOTS`], and that of the panels.
type Rooms = ([Rect; 3], Rect);

pub(super) fn arrange(room: Rect, needs: &Needs) -> Body {
    let body = match needs.zoom {
        Some(scale) => zoomed(room, needs, scale),
        None => fitted(room, needs),
    };
    if needs.panels != PanelRoom::Demanded
        || holds_panel(body.panels)
        || room.width < 2 * DEMANDED_WIDTH
    {
        return body;
    }
    let (rest, panels) = cut_right(room, DEMANDED_WIDTH);
    Body { panels, ..arrange(rest, &Needs { panels: PanelRoom::None, ..*needs }) }
}

fn zoomed(room: Rect, needs: &Needs, scale: Scale) -> Body {
    let count = most_panes(needs).min(if room.width >= 72 { 3 } else { 2 });
    let each = Frame::Box.around(needs.tiling, scale).x.min(if count == 1 { 80 } else { 50 });
    let has_panels =
        needs.panels != PanelRoom::None && usize::from(room.width) >= count * each + 38;
    let (paper, panels) = cut_right(room, if has_panels { 38 } else { 0 });
    // One pane needs no title, and every row counts where the paper is cut off.
    let frame = if count == 1 && !has_panels { Frame::None } else { Frame::Box };
    let pane = |(slot, outer)| Pane::new(slot, scale, frame, outer, needs.tiling);
    Body {
        panes: SLOTS.into_iter().zip(columns(paper, count)).take(count).map(pane).collect(),
        panels,
    }
}

fn fitted(room: Rect, needs: &Needs) -> Body {
    let fitting = plans(room, needs).filter_map(|plan| Some((plan, plan.rooms(room, needs)?)));
    let Some((plan, (rooms, panels))) =
        fitting.max_by_key(|(plan, (_, panels))| plan.score(*panels))
    else {
        return zoomed(room, needs, needs.tiling.fit(size(room)));
    };
    let pane = |(slot, outer)| {
        let scale = if slot == Slot::Table { plan.table } else { plan.sides };
        Pane::new(slot, scale, plan.frame, outer, needs.tiling)
    };
    Body { panes: SLOTS.into_iter().zip(rooms).take(plan.panes).map(pane).collect(), panels }
}

fn most_panes(needs: &Needs) -> usize {
    if needs.tiling.kind == Kind::Sheet { 2 + usize::from(needs.table) } else { 1 }
}

fn plans(room: Rect, needs: &Needs) -> impl Iterator<Item = Plan> {
    use Arrangement::*;
    let (tiling, most) = (needs.tiling, most_panes(needs));
    let frames = [Frame::Box, if most == 1 { Frame::None } else { Frame::Title }];
    let mut plans = Vec::new();
    for (frame, panes) in
        frames.into_iter().flat_map(|frame| (most.min(2)..=most).map(move |n| (frame, n)))
    {
        // Past half blocks, a smaller scale shows no less, so only the largest that fits is tried.
        let scales = |across: usize, down: usize| {
            let share = |length: u16, parts: usize| {
                (usize::from(length) / parts).saturating_sub(frame as usize)
            };
            let largest =
                tiling.fit(Point { x: share(room.width, across), y: share(room.height, down) });
            successors(Some(largest), |scale| {
                (*scale > Scale::HALF_BLOCKS).then(|| scale.smaller())
            })
        };
        let mut add = |arrangement, sides, table| {
            let plan = |margins| Plan { arrangement, frame, margins, panes, sides, table };
            plans.extend([Margins::All, Margins::AboveAndBelow, Margins::None].map(plan));
        };
        for scale in scales(panes, 1) {
            add(RowOverPanels, scale, scale);
            add(RowBesidePanels, scale, scale);
        }
        for table in scales(1, 1).filter(|_| panes == 3) {
            scales(3, 1)
                .filter(|&sides| sides < table)
                .for_each(|sides| add(LargeTable, sides, table));
            scales(2, 2)
                .filter(|&sides| sides <= table)
                .for_each(|sides| add(Stacked, sides, table));
        }
    }
    plans.into_iter()
}

impl Plan {
    /// Detail comes first, then panels and margins, and only then larger cells.
    fn score(self, panels: Rect) -> impl Ord + use<> {
        let Self { arrangement, frame, margins, panes, sides, table } = self;
        let detail = detail(sides, table, panes);
        let is_framed = frame == Frame::Box;
        let comfort = (holds_panel(panels), margins, is_framed);
        (detail, comfort, sides.min(NUMBERED), table, sides, arrangement)
    }

    /// Where everything stands, if it fits.
    fn rooms(self, room: Rect, needs: &Needs) -> Option<Rooms> {
        let [side, table] = [self.sides, self.table]
            .map(|scale| self.frame.with(self.margins, needs.tiling, scale));
        let spare = |wanted: Point| {
            let Point { x, y } = size(room);
            Some(Point { x: x.checked_sub(wanted.x)?, y: y.checked_sub(wanted.y)? })
        };
        let wants_panels = needs.panels != PanelRoom::None;
        let beside = |spare: Point| {
            let share = usize::from(room.width / 3).clamp(38, 60);
            cut_right(
                room,
                if wants_panels && spare.x >= PANEL.x { spare.x.min(share) as u16 } else { 0 },
            )
        };
        // Even one row is of use below the paper, since a panel can shrink to a line.
        let below = |room: Rect, spare: usize, most: usize| {
            let is_kept = wants_panels && (self.margins != Margins::None || spare >= PANEL.y);
            cut_bottom(room, if is_kept { spare.min(most) as u16 } else { 0 })
        };
        match self.arrangement {
            Arrangement::RowOverPanels | Arrangement::RowBesidePanels => {
                let spare = spare(Point { x: self.panes * side.x, y: side.y })?;
                let (paper, panels) = match self.arrangement {
                    Arrangement::RowBesidePanels if spare.x >= PANEL.x => beside(spare),
                    Arrangement::RowBesidePanels => return None,
                    _ => below(room, spare.y, usize::from(room.height * 2 / 5).max(14)),
                };
                Some((columns(paper, self.panes), panels))
            }
            Arrangement::LargeTable => {
                let spare = spare(Point { x: 2 * side.x + table.x, y: table.y })?;
                let (left, table) = cut_left(room, (2 * (side.x + spare.x / 3)) as u16);
                let (sides, panels) = below(left, usize::from(room.height) - side.y, usize::MAX);
                let [front, back, _] = columns(sides, 2);
                Some(([front, back, table], panels))
            }
            Arrangement::Stacked => {
                let spare = spare(Point { x: side.x + table.x, y: table.y.max(2 * side.y) })?;
                let (paper, panels) = beside(spare);
                let spare = spare.x - usize::from(panels.width);
                let (sides, table) = cut_left(paper, (side.x + spare / 3) as u16);
                let (front, back) = cut_top(sides, sides.height / 2);
                Some(([front, back, table], panels))
            }
        }
    }
}

fn holds_panel(room: Rect) -> bool {
    usize::from(room.width) >= PANEL.x && usize::from(room.height) >= PANEL.y
}

/// `count` equal columns of `room`, and empty ones after them.
fn columns(room: Rect, count: usize) -> [Rect; 3] {
    let edge = |index: usize| (usize::from(room.width) * index.min(count) / count) as u16;
    [0, 1, 2].map(|index| Rect {
        x: room.x + edge(index),
        width: edge(index + 1) - edge(index),
        ..room
    })
}
