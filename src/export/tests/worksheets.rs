//! Worksheets and their keys.

use super::*;
use crate::export::hand_trace::HandTrace;
use crate::review::check_log;
use crate::testing::{any_ground, penalty};

/// The rows of the tables on some pages, as a student would type them: from the state to the parent.
fn typed(pages: &[Page], columns: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for page in pages {
        let texts = page.drawing.shapes.iter().filter_map(|(shape, _)| match shape {
            Shape::Text(text) => Some(text),
            _ => None,
        });
        let table: Vec<_> = texts.skip_while(|text| !text.content.is_empty()).collect();
        for row in
            table.chunk_by(|a, b| (a.at.y - b.at.y).abs() < 5.0).filter(|row| row.len() > columns)
        {
            let cells: Vec<_> = row[1..=columns].iter().map(|text| text.content.as_str()).collect();
            rows.push(cells.join(" "));
        }
    }
    rows
}

fn assert_all_is_on_the_page(pages: &[Page]) {
    for page in pages {
        assert_all_is_within(&page.drawing);
        for (shape, _) in &page.drawing.shapes {
            assert!(
                !matches!(shape, Shape::Text(text) if !(1.0..20.0).contains(&text.size)),
                "{shape:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_key_passes_the_check_as_it_is_printed(
        maze in any_ground(8),
        knocking in any_knocking(),
        algorithm in prop::sample::select(&["dijkstra", "bfs", "astar", "astar:h=euclid:weight=1.5"]),
        (most_rows, is_letter) in (1..90_usize, any::<bool>()),
    ) {
        let algorithm = algorithm.parse().unwrap();
        let paper = if is_letter { Paper::Letter } else { Paper::A4 };
        let traces = [HandTrace::new(&maze, &"name ".repeat(40), algorithm, knocking, most_rows).unwrap()];
        let pages = scene::worksheets(Some("Week 3"), &traces, true, paper);
        assert_all_is_on_the_page(&pages);
        let worksheet = scene::worksheets(None, &traces, false, paper).len();

        let [trace] = &traces;
        prop_assert!(trace.trace.len() <= trace.most_states);
        let columns = 4 + usize::from(maze.kind() == Kind::Sheet) + 2 * usize::from(trace.is_astar());
        let given = typed(&pages[..worksheet], columns);
        prop_assert_eq!(given.iter().filter(|row| !row.ends_with("parent")).count(), 1);
        let log = typed(&pages[worksheet..], columns).join("\n");
        let first = if trace.is_cut() { trace.rows } else { usize::MAX };
        let verdict = check_log(Some(first), algorithm, &maze, knocking, log.as_bytes(), &Unwatched);
        prop_assert_eq!(verdict.unwrap(), Ok(trace.len()), "{}", log);
    }
}

#[test]
fn the_largest_mazes_fit_on_the_shorter_paper() {
    for maze in [blank(Kind::Walls, 20, 25), blank(Kind::Grid, 20, 25), blank(Kind::Sheet, 9, 9)] {
        let trace = HandTrace::new(&maze, "maze", Algorithm::AStar, penalty(1_000_000_000), 200);
        assert_all_is_on_the_page(&scene::worksheets(None, &[trace.unwrap()], true, Paper::Letter));
    }
}

#[test]
fn a_table_has_room_for_every_order_of_ties() {
    // The key goes straight to the end in 5 states, but all 9 have the same f.
    let maze = crate::read(b"S..\n...\n..E").unwrap().into_maze();
    let trace = HandTrace::new(&maze, "maze", Algorithm::AStar, Knocking::Off, 40).unwrap();
    assert_eq!((trace.len(), trace.most_states, trace.rows), (5, 9, 10));
    assert_eq!([trace.is_tie(0), trace.is_tie(1)], [false, true]);
}
