//! The list of mazes, and a preview that shows no route.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Surface, dialog};
use crate::input::Source;
use crate::tui::app::{Entry, Group, Picker, Preview, Target};
use crate::tui::desk::Document;
use crate::tui::look::Role;
use crate::tui::paint::{Face, Scene, Tiling, View, paint};
use crate::words::printable;

pub(super) fn draw(surface: &mut Surface<'_>, page: Rect, picker: &Picker) {
    let [header, body] =
        page.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
    let mut title = vec![surface.span(" mazetui ", Role::Accent).bold()];
    if picker.is_filtering {
        title.push(surface.span(" Filter: ", Role::Muted));
        title.extend(dialog::value(surface, &picker.filter, true, usize::from(page.width) - 20));
    } else {
        title.push(Span::raw(" Choose a maze").bold());
    }
    surface.line(header, title);
    let list_width = if page.width < 50 { page.width } else { (page.width / 3).min(40) };
    let [list, preview] =
        body.layout(&Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)]));
    entries(surface, list, picker);
    if let Some(entry) = picker.entry() {
        show(surface, preview, entry, &picker.preview);
    }
}

fn entries(surface: &mut Surface<'_>, area: Rect, picker: &Picker) {
    let inner = surface.frame(area, &["Mazes"], Role::Border);
    let folder = picker.folder.file_name().unwrap_or(picker.folder.as_os_str()).to_string_lossy();
    let (mut lines, mut chosen_line, mut group) = (Vec::new(), 0, None);
    for (index, entry) in
        picker.entries().enumerate().take(picker.chosen + usize::from(inner.height))
    {
        if group.replace(entry.group) != Some(entry.group) {
            let heading = match entry.group {
                Group::Recovered => "Recovered edits".to_owned(),
                Group::Bundled => "Bundled".to_owned(),
                Group::Folder => format!("In {}", printable(&folder)),
            };
            lines.push(Line::from(surface.span(format!(" {heading}"), Role::Muted)));
        }
        if index == picker.chosen {
            chosen_line = lines.len();
            lines.push(surface.span(format!(" ▶ {}", entry.name), Role::Accent).bold().into());
        } else {
            lines.push(format!("   {}", entry.name).into());
        }
    }
    if lines.is_empty() {
        lines.push(surface.span(" No name matches.", Role::Muted).into());
    }
    let height = usize::from(inner.height);
    let first = chosen_line.saturating_sub(height / 2).min(lines.len().saturating_sub(height));
    surface.lines(inner, lines.into_iter().skip(first));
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
    let scene = Scene::bare(maze, document.relief());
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
