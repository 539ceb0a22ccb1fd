//! The list of lessons and mazes, and a preview that shows no route.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Surface, dialog};
use crate::input::{Collection, Source};
use crate::maze::{Face, Tiling};
use crate::playback::Scene;
use crate::scores::Score;
use crate::tui::app::{Entry, Group, Picker, Preview, Row, Target};
use crate::tui::layout::picker_areas;
use crate::tui::look::Role;
use crate::tui::paint::{Stage, View, paint};
use crate::tui::puzzle::Document;
use crate::words::{count, printable, wrap};

pub(super) fn draw(surface: &mut Surface<'_>, page: Rect, picker: &Picker) {
    let [header, list, preview] = picker_areas(page);
    let mut title = vec![surface.span(" mazetui ", Role::Accent).bold()];
    if picker.is_filtering {
        title.push(surface.span(" Filter: ", Role::Muted));
        let indent = title.iter().map(Span::width).sum::<usize>() as u16;
        let field = Rect { x: header.x + indent, width: header.width - indent, ..header };
        dialog::focused_field(surface, field, &picker.filter);
    } else {
        title.push(Span::raw(" Choose a lesson or a maze").bold());
        let legend = surface.span("✓ done  ★ a best route with no hint ", Role::Muted);
        if title.iter().chain([&legend]).map(Span::width).sum::<usize>() < header.width.into() {
            surface.line(header, Line::from(legend).right_aligned());
        }
    }
    surface.line(header, title);
    entries(surface, list, picker);
    if let Some(entry) = picker.entry() {
        show(surface, preview, entry, picker);
    }
}

fn entries(surface: &mut Surface<'_>, area: Rect, picker: &Picker) {
    let inner = surface.frame(area, &["Contents"], Role::Border);
    let rows = picker.rows(inner.height.into());
    for (area, row) in inner.rows().zip(&rows) {
        let (name, columns) = match *row {
            Row::Heading(group) => heading(surface, group, picker),
            Row::Entry(index, it) => entry(surface, it, index == picker.chosen, picker),
        };
        // The name matters more than the columns.
        if name.width() + columns.chars().count() <= area.width.into() {
            surface.line(area, Line::from(surface.span(columns, Role::Muted)).right_aligned());
        }
        surface.line(area, name);
    }
    if rows.is_empty() {
        surface.line(inner, surface.span(" No name matches.", Role::Muted));
    }
    match rows.get(usize::from(inner.height)) {
        Some(Row::Entry(_, Entry { group: Group::Folder, .. })) => {
            surface.more_below(inner, "more")
        }
        Some(_) => surface.more_below(inner, "this folder"),
        None => {}
    }
}

/// A group's name, and the titles of its columns.
fn heading(surface: &Surface<'_>, group: Group, picker: &Picker) -> (Line<'static>, String) {
    let folder = picker.folder().file_name().unwrap_or(picker.folder().as_os_str());
    let (name, titles) = match group {
        Group::Recovered => ("Recovered edits".to_owned(), String::new()),
        Group::OwnLesson => ("Your lesson".to_owned(), String::new()),
        Group::Course => ("Course: learn graph search".to_owned(), String::new()),
        Group::Bundled(Collection::FirstPuzzles) => {
            ("First puzzles".to_owned(), columns("size", "folds"))
        }
        Group::Bundled(Collection::Puzzles) => ("Puzzles".to_owned(), String::new()),
        Group::Bundled(Collection::Examples) => ("Published examples".to_owned(), String::new()),
        Group::Bundled(Collection::Terrain) => ("Terrain".to_owned(), String::new()),
        Group::Bundled(Collection::WallMazes) => ("Wall mazes".to_owned(), String::new()),
        Group::Folder => (format!("In {}", printable(&folder.to_string_lossy())), String::new()),
    };
    (surface.span(format!(" {name}"), Role::Muted).into(), titles)
}

/// A maze's name with its marks, and its columns.
fn entry(
    surface: &Surface<'_>,
    entry: &Entry,
    is_chosen: bool,
    picker: &Picker,
) -> (Line<'static>, String) {
    let mark = match &entry.target {
        Target::Lesson(lesson) => picker.scores.has_finished(lesson).then_some('✓'),
        _ => entry.facts.and_then(|facts| picker.score(facts)).map(Score::mark),
    };
    let name = format!(" {}", entry.name);
    let line = Line::from(vec![
        surface.span(if is_chosen { "▶ " } else { "  " }, Role::Accent),
        surface.span(mark.unwrap_or(' '), Role::Good).bold(),
        if is_chosen { surface.span(name, Role::Accent).bold() } else { Span::raw(name) },
    ]);
    let facts = entry.facts.map(|facts| {
        let folds = facts.fewest_folds.map_or("–".to_owned(), |folds| folds.to_string());
        columns(&facts.size.to_string(), &folds)
    });
    (line, facts.unwrap_or_default())
}

fn columns(size: &str, folds: &str) -> String {
    format!(" {size} {folds:>5} ")
}

fn show(surface: &mut Surface<'_>, area: Rect, entry: &Entry, picker: &Picker) {
    let inner = surface.frame(area, &[&entry.name], Role::Border).inner(Margin::new(1, 0));
    let (text, role) = match &picker.preview {
        Preview::Maze(document, id) => {
            let results = results(picker.scores.of(*id));
            return show_maze(surface, inner, document, entry, results);
        }
        Preview::Lesson(document) => {
            return show_maze(surface, inner, document, entry, String::new());
        }
        Preview::Failed(error) => (error.as_str(), Role::Warning),
        Preview::Loading(_) => ("Reading…", Role::Muted),
        Preview::None => ("A folder.", Role::Muted),
    };
    surface.paragraph(inner, surface.span(text, role));
}

fn show_maze(
    surface: &mut Surface<'_>,
    area: Rect,
    document: &Document,
    entry: &Entry,
    results: String,
) {
    let maze = document.maze();
    let facts = match &entry.target {
        Target::Lesson(lesson) => format!("a lesson of {}", count(lesson.pages.len(), "page")),
        _ => format!("{} {}", maze.kind().name(), maze.size()),
    };
    let wrapped = |text| wrap(text, area.width.into()).into_iter();
    let mut lines = vec![Line::from(surface.span(facts, Role::Muted))];
    lines.extend(wrapped(description(entry)).map(Line::from));
    lines.extend(wrapped(&results).map(|line| surface.span(line, Role::Good).into()));
    let height = Constraint::Length(lines.len().max(4) as u16);
    let [text, paper] = area.layout(&Layout::vertical([height, Constraint::Fill(1)]));
    surface.lines(text, lines);
    let sides = maze.kind().sides();
    let rooms =
        Layout::horizontal(sides.iter().map(|_| Constraint::Fill(1))).spacing(2).split(paper);
    let stage = Stage::new(Scene::bare(maze), document.density());
    for (&side, &room) in sides.iter().zip(rooms.iter()) {
        // Both sides get the same width, so that they are drawn at the same scale.
        let room = Rect { width: rooms.iter().map(|room| room.width).min().unwrap_or(0), ..room };
        paint(
            &stage,
            View::whole(Tiling::of(maze), Face::Side(side), room),
            surface.look,
            surface.buffer,
        );
    }
}

/// "★ cost 8 at penalty 2 · ✓ cost 14".
fn results(scores: impl Iterator<Item = (Option<u32>, Score)>) -> String {
    let result = |(penalty, score): (Option<u32>, Score)| {
        let at = penalty.map(|penalty| format!(" at penalty {penalty}")).unwrap_or_default();
        format!("{} cost {}{at}", score.mark(), score.cost)
    };
    scores.map(result).collect::<Vec<_>>().join(" · ")
}

/// A bundled maze describes itself in its first line.
fn description(entry: &Entry) -> &str {
    match &entry.target {
        Target::Lesson(lesson) => &lesson.summary,
        Target::Maze(Source::Bundled(maze)) => {
            maze.text.lines().next().and_then(|line| line.strip_prefix("// ")).unwrap_or_default()
        }
        _ => "",
    }
}
