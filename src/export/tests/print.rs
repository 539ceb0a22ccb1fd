//! Pages to print: sheets, grids and booklets.

use super::*;

fn printed(page: &Page, Point { x, y }: Point) -> Point {
    let [a, b, c, d, e, f] = page.matrix();
    Point::new(a * x + c * y + e, b * x + d * y + f)
}

/// The printed corners of the one solid cell, which is the first square to be painted.
fn solid_cell(page: &Page) -> Vec<Point> {
    let is_cell = |rect: &&Rect| (rect.extent().width - rect.extent().height).abs() < 0.01;
    let mut blocks = page.drawing.shapes.iter().filter_map(|(shape, _)| match shape {
        Shape::Blocks(rects) => rects.iter().find(is_cell),
        _ => None,
    });
    blocks.next().unwrap().outline().into_iter().map(|corner| printed(page, corner)).collect()
}

#[test]
fn front_and_back_cells_meet_through_the_paper() {
    let mut turned = 0;
    for paper in [Paper::A4, Paper::Letter] {
        for (rows, cols) in [(6, 8), (40, 5), (5, 40), (1, 3), (50, 50), (30, 61), (2, 300)] {
            for (row, col) in [(0, 0), (0, cols - 1), (rows / 2, cols / 3), (rows - 1, 1)] {
                let mut maze = blank(Kind::Sheet, rows, cols);
                maze.set_solid(Cell::front(Pos::new(row, col)), true);
                maze.set_solid(Cell::back(Pos::new(row, cols - 1 - col)), true);
                let [front, back] = &pages(&maze, paper)[..] else { panic!("not two pages") };
                assert_eq!([front.extent(), back.extent()], [paper.extent(); 2]);
                turned += usize::from(front.drawing.extent != paper.extent());

                // Flipping an upright page on its long edge swaps left and right.
                let behind = |at: &Point| Point::new(paper.extent().width - at.x, at.y);
                let on_back = solid_cell(back);
                for corner in solid_cell(front).iter().map(behind) {
                    let meets = |at: &Point| (at.x - corner.x).hypot(at.y - corner.y) < 0.01;
                    assert!(on_back.iter().any(meets), "({row},{col}) of {rows}×{cols}, {paper:?}");
                }
            }
        }
    }
    assert!(turned > 0, "no sheet was wide enough to be turned");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_booklet_has_each_sheet_on_one_leaf_and_its_answers_on_others(
        mut mazes in prop::collection::vec(any_maze(7), 1..6),
        extra in prop::sample::select(vec![(Kind::Walls, 3, 60), (Kind::Sheet, 3, 60), (Kind::Sheet, 90, 3)]),
        title in prop::option::of(prop::sample::select(vec![String::new(), "long ".repeat(60), "w".repeat(99)])),
        paper in prop::sample::select(vec![Paper::A4, Paper::Letter]),
        knocking in any_knocking(),
    ) {
        mazes.insert(mazes.len() / 2, blank(extra.0, extra.1, extra.2));
        let solve = |maze| Outcome::solve(Algorithm::Dijkstra, maze, knocking, &Unwatched).unwrap();
        let (outcomes, options): (Vec<_>, _) = (mazes.iter().map(solve).collect(), Options::default());
        let subjects = |name: &str| -> Vec<_> {
            let subject = |index: usize| {
                Subject::new(&mazes[index], &format!("{name}{index}"), knocking, &options, &outcomes[index])
            };
            (0..mazes.len()).map(subject).collect()
        };
        let pages = scene::booklet(title.as_deref(), &subjects("puzzle"), &subjects("answer"), paper);

        let page_of = |heading: String| pages.iter().rposition(|page| texts(&page.drawing).contains(&heading.as_str())).unwrap();
        for (index, maze) in mazes.iter().enumerate() {
            let (puzzle, answer) = (page_of(format!("puzzle{index}")), page_of(format!("answer{index}")));
            if maze.kind() == Kind::Sheet {
                let sides = [puzzle - 1, puzzle].map(|page| &texts(&pages[page].drawing)[1][..4]);
                prop_assert_eq!((puzzle % 2, sides), (1, ["fron", "back"]));
            }
            prop_assert!(puzzle / 2 < page_of("answer0".to_owned()) / 2);
            if title.is_some() {
                let cover = texts(&pages[0].drawing);
                let line = cover.iter().position(|text| *text == format!("puzzle{index}")).unwrap();
                let first = puzzle + 2 - maze.kind().sides().len();
                prop_assert_eq!(&cover[line + 2..line + 4], [first, answer + 1].map(|page| page.to_string()));
            }
        }
        for (index, page) in pages.iter().enumerate() {
            prop_assert_eq!(page.extent(), paper.extent());
            let number = format!("page {} of {}", index + 1, pages.len());
            prop_assert_eq!(texts(&page.drawing).pop(), Some(number.as_str()));
            assert_all_is_within(&page.drawing);
        }
    }
}

#[test]
fn a_wall_mazes_page_numbers_its_rows_and_columns() {
    let page = &pages(&blank(Kind::Walls, 2, 3), Paper::A4)[0];
    assert_eq!(texts(&page.drawing)[2..7], ["0", "1", "0", "1", "2"]);
}
