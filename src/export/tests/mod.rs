//! What must hold of the drawings of any maze, and of the export as a whole.

mod moments;
mod print;
#[cfg(feature = "cli")]
mod worksheets;

use std::fs;

use proptest::prelude::*;

use super::drawing::{Drawing, Page, Point, Rect, Shape};
use super::*;
use crate::maze::{Cell, Fold, Kind, Pos, Size, parse_moves};
use crate::progress::{Progress, Unwatched};
use crate::search::Algorithm;
use crate::testing::{any_knocking, any_maze, seeded};

fn blank(kind: Kind, rows: usize, cols: usize) -> Maze {
    Maze::blank(kind, Size::new(rows, cols)).unwrap()
}

fn pages(maze: &Maze, paper: Paper) -> Vec<Page> {
    scene::pages(
        &Subject::new(maze, "maze", Knocking::Off, &Options::default(), &Outcome::Hidden),
        paper,
    )
}

/// Every point of a drawing, with both ends of each text.
fn points(drawing: &Drawing) -> Vec<Point> {
    let of_shape = |(shape, _): &(Shape, _)| match shape {
        Shape::Blocks(rects) => rects.iter().flat_map(|rect| [rect.min, rect.max]).collect(),
        Shape::Polygons(lines) | Shape::Lines(lines, _) => lines.concat(),
        Shape::Disc { centre, radius } => Rect::square(*centre, *radius).outline(),
        Shape::Text(text) => {
            let origin = font::origin(text);
            vec![origin, origin.moved(font::width(&text.content, text.size), 0.0)]
        }
    };
    drawing.shapes.iter().flat_map(of_shape).collect()
}

fn assert_nothing_is_cut_off(algorithm: Algorithm, maze: &Maze, knocking: Knocking) {
    let options = Options { algorithm: Some(algorithm), ..Options::default() };
    let outcome = Outcome::solve(algorithm, maze, knocking, &Unwatched).unwrap();
    let subject = Subject::new(maze, &"a long name ".repeat(20), knocking, &options, &outcome);
    let search = RecordedSearch::new(algorithm, maze, knocking, &Unwatched).unwrap();

    let mut drawings = vec![scene::overview(&subject)];
    if let (Kind::Sheet, Some(trail)) = (maze.kind(), &subject.trail) {
        drawings.push(scene::strip(&subject, trail));
    }
    drawings.extend(scene::pages(&subject, Paper::Letter).into_iter().map(|page| page.drawing));
    let frames: Vec<_> = scene::frames(&subject, &search).map(|frame| frame.drawing).collect();
    assert!(frames.iter().all(|frame| frame.extent == frames[0].extent));
    drawings.extend(frames);
    let slide = scene::search_slide(
        &subject,
        &search,
        Moment::Search(search.trace.last_step() / 2),
        maze.folds().last(),
    );
    drawings.extend([scene::picture_page(slide.clone(), Paper::A4).drawing, slide]);
    drawings.extend(
        subject
            .trail
            .iter()
            .map(|trail| scene::route_slide(&subject, trail, 3, maze.folds().last())),
    );
    drawings.iter().for_each(assert_all_is_within);
}

fn assert_all_is_within(drawing: &Drawing) {
    let (across, down) = (0.0..=drawing.extent.width, 0.0..=drawing.extent.height);
    for at in points(drawing) {
        assert!(across.contains(&at.x) && down.contains(&at.y), "{at:?}, {:?}", drawing.extent);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn nothing_is_cut_off(
        algorithm in prop::sample::select(Algorithm::ALL),
        maze in any_maze(7),
        knocking in any_knocking(),
    ) {
        assert_nothing_is_cut_off(algorithm, &maze, knocking);
    }
}

#[test]
fn nothing_is_cut_off_a_thin_maze() {
    for kind in [Kind::Sheet, Kind::Grid, Kind::Walls] {
        for (rows, cols) in [(1, 1), (1, 140), (140, 1)] {
            assert_nothing_is_cut_off(
                Algorithm::default(),
                &blank(kind, rows, cols),
                Knocking::Off,
            );
        }
    }
}

#[test]
fn every_end_is_marked_and_the_rules_allow_any() {
    let mut maze = blank(Kind::Grid, 3, 3);
    maze.set_ends((0..3).map(|col| Cell::front(Pos::new(2, col))).collect());
    let count = |drawing: &Drawing, start: &str| {
        let starts =
            |shape: &Shape| matches!(shape, Shape::Text(t) if t.content.starts_with(start));
        drawing.shapes.iter().filter(|(shape, _)| starts(shape)).count()
    };
    let outcome = Outcome::solve(Algorithm::Dijkstra, &maze, Knocking::Off, &Unwatched).unwrap();
    assert_eq!(
        count(
            &scene::overview(&Subject::new(
                &maze,
                "",
                Knocking::Off,
                &Options::default(),
                &outcome
            )),
            "E"
        ),
        3
    );
    let page = &pages(&maze, Paper::A4)[0].drawing;
    assert_eq!((count(page, "E"), count(page, "Walk from S to any E")), (3, 1));
}

fn texts(drawing: &Drawing) -> Vec<&str> {
    let shapes = drawing.shapes.iter();
    shapes
        .filter_map(|(shape, _)| match shape {
            Shape::Text(text) => Some(text.content.as_str()),
            _ => None,
        })
        .collect()
}

#[test]
fn a_long_walk_is_written_out_under_its_table() {
    let maze = blank(Kind::Sheet, 98, 3);
    let options = Options::default();
    let outcome = Outcome::solve(Algorithm::Dijkstra, &maze, Knocking::Off, &Unwatched).unwrap();
    let subject = Subject::new(&maze, "tall", Knocking::Off, &options, &outcome);
    let trail = subject.trail.as_ref().unwrap();
    let drawing = scene::strip(&subject, trail);
    assert_all_is_within(&drawing);
    let written = texts(&drawing).concat().replace(' ', "");
    assert!(trail.len() > 90 && written.contains(&trail.route().to_string()), "{written}");
}

#[test]
fn a_refusal_names_the_limit_and_the_types_that_would_serve() {
    let refusal = |file_type, kind, rows, cols| {
        limits::check_size(file_type, &blank(kind, rows, cols)).err().map(|why| why.to_string())
    };
    assert_eq!(refusal(FileType::Gif, Kind::Sheet, 300, 140), None);
    assert_eq!(
        refusal(FileType::Gif, Kind::Sheet, 10, 141).unwrap(),
        "a 10×141 folding maze is too big for GIF: the limit is 300 rows and 140 columns; \
         .svg, .png or .pdf would serve"
    );
    assert_eq!(refusal(FileType::Png, Kind::Walls, 2000, 2000), None);
    assert_eq!(
        refusal(FileType::Png, Kind::Walls, 2001, 2000).unwrap(),
        "a 2001×2000 wall maze is too big for PNG: the limit is 8,000 rows, 8,000 columns and \
         4,000,000 squares; .svg would serve"
    );
    let too_long = refusal(FileType::Svg, Kind::Grid, 1, 1_000_001).unwrap();
    assert!(too_long.ends_with("no file type would serve"));
}

#[test]
fn a_strip_of_big_tables_has_fewer_of_them() {
    let allows = |file_type, side, tables| {
        limits::check_tables(file_type, &blank(Kind::Sheet, side, side), tables).is_ok()
    };
    assert!(allows(FileType::Png, 50, 100) && !allows(FileType::Png, 50, 101));
    assert!(allows(FileType::Png, 500, 16) && !allows(FileType::Png, 500, 17));
}

#[test]
fn an_animation_that_is_too_big_is_told_the_largest_scale_that_fits() {
    let extent = drawing::Extent::new(1000.0, 500.0);
    assert_eq!(
        limits::check_frame(extent, 5.0).unwrap_err().to_string(),
        "the animation would be 5000×2500 pixels, and the limit for GIF is 8 megapixels; \
         --scale 4 would serve"
    );
    assert!(limits::check_frame(extent, 4.0).is_ok());
}

/// Cancels the work once more than a share of it is done, and counts the reports from then on.
struct CancelAfter {
    share: f32,
    refused: std::cell::Cell<usize>,
}

impl Monitor for CancelAfter {
    type Stop = Cancelled;

    fn report(&self, share: f32) -> Result<(), Cancelled> {
        if share <= self.share {
            return Ok(());
        }
        assert!(share < 1.0, "the work was over before it could be cancelled");
        self.refused.set(self.refused.get() + 1);
        Err(Cancelled)
    }
}

#[test]
fn an_export_that_is_cancelled_midway_stops_at_once_and_leaves_only_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let maze = blank(Kind::Sheet, 2, 3);
    for file_type in FileType::ALL {
        let out = folder.path().join("old").with_extension(file_type.extension());
        fs::write(&out, "old").unwrap();
        for share in [0.2, 0.5] {
            let monitor = CancelAfter { share, refused: 0.into() };
            let result = export(&maze, "maze", Knocking::Off, Options::default(), &out, &monitor);
            assert!(matches!(result, Err(ExportError::Cancelled(_))), "{file_type}");
            assert_eq!((monitor.refused.get(), fs::read(&out).unwrap()), (1, b"old".into()));
        }
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), FileType::ALL.len());
}
