//! Animations, slides, and routes that are given.

use super::*;

fn example3() -> Maze {
    crate::read(include_bytes!("../../../mazes/example3")).unwrap().into_maze()
}

fn frames(maze: &Maze, knocking: Knocking) -> Vec<Drawing> {
    let algorithm = Algorithm::default();
    let outcome = Outcome::solve(algorithm, maze, knocking, &Unwatched).unwrap();
    let search = RecordedSearch::new(algorithm, maze, knocking, &Unwatched).unwrap();
    let subject = Subject::new(maze, "", knocking, &Options::default(), &outcome);
    scene::frames(&subject, &search).map(|frame| frame.drawing).collect()
}

#[test]
fn the_folds_appear_with_the_search_and_the_answer_comes_last() {
    let frames = frames(&example3(), Knocking::Off);
    for (step, folds) in [(0, 0), (1, 3), (5, 3), (6, 4), (20, 4)] {
        let name = format!("Search {step}/20");
        let texts = frames.iter().map(texts).rfind(|texts| texts.contains(&name.as_str())).unwrap();
        assert_eq!(texts.iter().filter(|text| text.starts_with("Folded")).count(), folds);
        assert!(texts.contains(&"take the oldest state in the queue"));
        assert_eq!(texts[1].contains("20 steps"), step == 20);
    }
}

/// The texts of an SVG of `example3`, each between bars.
fn svg_texts(options: Options) -> String {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.svg");
    export(&example3(), "", Knocking::Off, options, &out, &Progress::default()).unwrap();
    fs::read_to_string(out)
        .unwrap()
        .lines()
        .filter(|line| !line.starts_with('<'))
        .map(|line| format!("|{line}|"))
        .collect()
}

fn given(moves: &str) -> RouteChoice {
    RouteChoice::Given(example3().replay(&parse_moves(moves).unwrap(), Knocking::Off).route)
}

#[test]
fn a_given_route_is_drawn_with_what_is_wrong_with_it() {
    for (moves, summary) in [
        ("", "cost 0 = 0 steps (stops short of the end)"),
        ("SSSER3E", "cost 6 = 6 steps (stops short of the end) · 1 fold"),
        (
            "SNSSSER3ENENNNWNWUEL1WSS",
            "cost 22 = 22 steps (not a best route: the best costs 20) · 2 folds",
        ),
        ("SSSER3ENENNNWNWUEL1WSS", "cost 20 = 20 steps · 2 folds"),
    ] {
        let algorithm = Some(Algorithm::AStar);
        let texts = svg_texts(Options { route: given(moves), algorithm, ..Options::default() });
        assert!(texts.contains(&format!("|folding maze 6×8 · {summary}|")), "{texts}");
    }
}

#[test]
fn any_moment_is_drawn_in_the_fold_that_is_asked_for() {
    let at =
        |moment, fold| Options { layout: Layout::Moment { moment, fold }, ..Options::default() };
    let dfs = Options { algorithm: Some(Algorithm::Dfs), ..at(Moment::START, None) };
    for (options, wanted) in [
        (at(Moment::Search(9), None), ["Folded R3", "R2 (4,4)", "Search 9/20"]),
        (at(Moment::State(2), None), ["Folded R3", "flat (4,0)", "Search 1/20"]),
        (at(Moment::Search(9), Some(Fold::nth(5, 8))), ["Table · R2", "R2 (4,4)", "Search 9/20"]),
        (at(Moment::END_OF_SEARCH, None), ["Folded L1", "a", "Search 20/20"]),
        (at(Moment::Route(8), Some(Fold::Flat)), ["Table · flat", "Front", "Move 8/20"]),
        (
            Options { route: given("SSSER2"), ..at(Moment::END, None) },
            ["Table · R2", "Front", "Move 5/5"],
        ),
        (dfs, ["DFS loop", "Stack", "flat (2,0)"]),
    ] {
        let texts = svg_texts(options);
        assert!(
            wanted.iter().all(|text| texts.contains(&format!("|{text}|"))),
            "{wanted:?}: {texts}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_cost_chooses_the_last_step_before_a_costlier_state(
        maze in any_maze(9),
        knocking in any_knocking(),
        cost in 0..12_u64,
    ) {
        for &algorithm in Algorithm::ALL {
            let search = RecordedSearch::new(algorithm, &maze, knocking, &Unwatched).unwrap();
            let trace = &search.trace;
            let highest = |step| (0..trace.step(step).end).map(|rank| trace.price(rank).cost).max();
            match search.step_at_cost(cost) {
                Ok(step) if step == trace.last_step() => prop_assert_eq!(highest(step), Some(cost)),
                Ok(step) => prop_assert!(highest(step) <= Some(cost) && highest(step + 1) > Some(cost)),
                Err(_) => prop_assert!(highest(trace.last_step()) < Some(cost)),
            }
        }
    }
}
