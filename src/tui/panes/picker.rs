//! The list of mazes, and a preview that shows no route.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Surface, dialog};
use crate::input::Source;
use crate::maze::{Face, Tiling};
use crate::playback::Snapshot;
use crate::tui::app::{Entry, Group, Picker, Preview, Row, Target};
use crate::tui::layout::picker_areas;
use crate::tui::look::Role;
use crate::tui::paint::{Scene, View, paint};
use crate::tui::puzzle::Document;
use crate::words::printable;

pub(super) fn draw(surface: &mut Surface<'_>, page: Rect, picker: &Picker) {
    let [header, list, preview] = picker_areas(page);
    let mut title = vec![surface.span(" mazetui ", Role::Accent).bold()];
    if picker.is_filtering {
        title.push(surface.span(" Filter: ", Role::Muted));
        let indent = title.iter().map(Span::width).sum::<usize>() as u16;
        let field = Rect { x: header.x + indent, width: header.width - indent, ..header };
        dialog::focused_field(surface, field, &picker.filter);
    } else {
        title.push(Span::raw(" Choose a maze").bold());
    }
    surface.line(header, title);
    entries(surface, list, picker);
    if let Some(entry) = picker.entry() {
        show(surface, preview, entry, &picker.preview);
    }
}

fn entries(surface: &mut Surface<'_>, area: Rect, picker: &Picker) {
    let inner = surface.frame(area, &["Mazes"], Role::Border);
    let folder = picker.folder.file_name().unwrap_or(picker.folder.as_os_str()).to_string_lossy();
    let rows = picker.rows(inner.height.into());
    let line = |row: &Row<'_>| -> Line<'static> {
        match *row {
            Row::Heading(Group::Recovered) => surface.span(" Recovered edits", Role::Muted),
            Row::Heading(Group::Bundled) => surface.span(" Bundled", Role::Muted),
            Row::Heading(Group::Folder) => {
                surface.span(format!(" In {}", printable(&folder)), Role::Muted)
            }
            Row::Entry(index, entry) if index == picker.chosen => {
                surface.span(format!(" ▶ {}", entry.name), Role::Accent).bold()
            }
            Row::Entry(_, entry) => Span::raw(format!("   {}", entry.name)),
        }
        .into()
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    if lines.is_empty() {
        lines.push(surface.span(" No name matches.", Role::Muted).into());
    }
    surface.lines(inner, lines);
    match rows.get(usize::from(inner.height)) {
        Some(Row::Entry(_, Entry { group: Group::Folder, .. })) => {
            surface.more_below(inner, "more")
        }
        Some(_) => surface.more_below(inner, "this folder"),
        None => {}
    }
}

fn show(surface: &mut Surface<'_>, area: Rect, entry: &Entry, preview: &Preview) {
    let inner = surface.frame(area, &[&entry.name], Role::Border).inner(Margin::new(1, 0));
    let (text, role) = match preview {
        Preview::Maze(document) => return show_maze(surface, inner, document, description(entry)),
        Preview::Failed(error) => (error.as_str(), Role::Warning),
        Preview::Wanted | Preview::Loading(_) => ("Reading…", Role::Muted),
        Preview::None => ("A folder.", Role::Muted),
    };
    surface.paragraph(inner, surface.span(text, role));
}

fn show_maze(surface: &mut Surface<'_>, area: Rect, document: &Document, description: &str) {
    let maze = document.maze();
    let [text, paper] =
        area.layout(&Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]));
    let facts = surface.span(format!("{} {}", maze.kind().name(), maze.size()), Role::Muted);
    surface.paragraph(text, vec![facts.into(), Line::from(description)]);
    let sides = maze.kind().sides();
    let rooms =
        Layout::horizontal(sides.iter().map(|_| Constraint::Fill(1))).spacing(2).split(paper);
    let scene = Scene::new(Snapshot::bare(maze), document.density());
    for (&side, &room) in sides.iter().zip(rooms.iter()) {
        // Both sides get the same width, so that they are drawn at the same scale.
        let room = Rect { width: rooms.iter().map(|room| room.width).min().unwrap_or(0), ..room };
        paint(
            &scene,
            View::whole(Tiling::of(maze), Face::Side(side), room),
            surface.look,
            surface.buffer,
        );
    }
}

/// A bundled maze describes itself in its first line.
fn description(entry: &Entry) -> &'static str {
    match entry.target {
        Target::Maze(Source::Bundled(maze)) => {
            maze.text.lines().next().and_then(|line| line.strip_prefix("// ")).unwrap_or_default()
        }
        _ => "",
    }
}
