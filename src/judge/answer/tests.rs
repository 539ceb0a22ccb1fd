use super::*;
use crate::testing::penalty;

fn bundled(name: &str) -> Maze {
    let text = crate::input::BUNDLED.iter().find(|maze| maze.name == name).unwrap().text;
    crate::read(text.as_bytes()).unwrap().into_maze()
}

fn show(answer: Result<Answer, AnswerError>) -> String {
    // The right count of steps or folds is the same claim as the route, so it is left out here.
    let show = |mut answer: Answer| {
        answer
            .counts
            .retain(|it| !matches!(it, (Count::Steps | Count::Length, 6 | 20) | (Count::Folds, 2)));
        answer.to_string()
    };
    answer.map_or_else(|error| format!("error: {error}"), show)
}

/// Reads each text, and lists those that are not understood as `expected`.
#[track_caller]
fn assert_reads(name: &str, knocking: Knocking, expected: &str, texts: &[&str]) {
    let maze = bundled(name);
    let read = |text: &&'_ str| (text.to_string(), show(Answer::read(text, &maze, knocking, None)));
    let wrong: Vec<_> = texts.iter().map(read).filter(|(_, found)| found != expected).collect();
    assert!(wrong.is_empty(), "expected {expected:?}: {wrong:#?}");
}

#[track_caller]
fn assert_walls_read(expected: &str, texts: &[&str]) {
    assert_reads("knock4x4", penalty(2), expected, texts);
}

#[test]
fn a_route_may_be_letters_words_arrows_or_places() {
    assert_walls_read(
        "route ESSSEE",
        &[
            "East, South, South, South, East, East",
            "['east', 'south', 'south', 'south', 'east', 'east']",
            "E -> S -> S -> S -> E -> E",
            "E → S → S → S → E → E",
            "E-S-S-S-E-E",
            "→↓↓↓→→",
            ">vvv>>",
            "RDDDRR",
            "r d d d r r",
            "right down down down right right",
            "(0,0) (0,1) (1,1) (2,1) (3,1) (3,2) (3,3)",
            "[[0,0],[0,1],[1,1],[2,1],[3,1],[3,2],[3,3]]",
            "[(0, 1), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3)]",
            "(1,1) (1,2) (2,2) (3,2) (4,2) (4,3) (4,4)",
            "0,0 -> 0,1 -> 1,1 -> 2,1 -> 3,1 -> 3,2 -> 3,3",
            "0 0\n0 1\n1 1\n2 1\n3 1\n3 2\n3 3",
            "Path: esssee.",
            "Path:\n  E\n  S (wall)\n  S\n  S\n  E\n  E",
            "We see a way from S to E\nESSSEE",
            "1. East\n2. South\n3. South\n4. South\n5. East\n6. East",
            "Step 1: go E to (0,1)\nStep 2: go S to (1,1)\nStep 3: go S to (2,1)\nStep 4: go S to (3,1)\nStep 5: go E to (3,2)\nStep 6: go E to (3,3)",
            "Penalty: 2\nESSSEE in 6 steps\nTime: 3 s",
            "\x1b[1;32mESSSEE\x1b[0m",
            "> > ESSSEE",
        ],
    );
}

#[test]
fn numbers_are_claims_by_the_words_beside_them() {
    assert_walls_read(
        "route ESSSEE, cost 8, 1 wall",
        &[
            "knock4x4: wall maze, 4×4, penalty 2\ncost 8 = 6 steps + 1 wall × 2\nwalls knocked down: 1\nroute: ESSSEE",
            "Maze file? Penalty? The length is 8, with 1 wall broken.\nESSSEE\nDone in 3 ms",
            "Enter file name: Enter the penalty for a wall (0-99): 8\n1\nESSSEE",
            "Enter file name: maze1.txt\nEnter penalty: 2\n8\n1\nESSSEE",
            "8 1 ESSSEE",
            "Maze: Wall cost: 8\n1\nESSSEE",
            "Enter filename Enter penalty 8\n1\nESSSEE",
            "file = penalty = 8 1\n0 0\n0 1\n1 1\n2 1\n3 1\n3 2\n3 3",
            "east (cost 1)\nsouth (cost 1)\nsouth (cost 3)\nsouth\neast\neast\nTotal cost: 8, 1 wall",
            "(8, 1, ['E', 'S', 'S', 'S', 'E', 'E'])",
            "cost 8 walls 1 path esssee",
            "cost=8.0 walls=1 moves=ESSSEE",
            r#"{"rows":4,"penalty":2,"total_cost":8,"steps":6,"walls":1,"route":"ESSSEE"}"#,
            "Path length: 6\nTotal distance: 8\nNumber of walls on the shortest path: 1\nESSSEE",
            "Wall cost: 2\nCost with the penalty: 8\nKnocked down 1 wall(s): (0,1)-(1,1)\nPath: ESSSEE",
            "Shortest path from (0,0) to (3,3) with a penalty of 2 is 8 and knocks down 1 walls: ESSSEE",
            "Maze is 4 x 4. Explored 14 nodes in 0.002 s.\nCost:\n8\nWalls:\n1\nDirections:\nESSSEE",
            "Cost = 6 steps + 1 wall * 2 = 8\nESSSEE",
        ],
    );
    assert_walls_read(
        "cost 8",
        &[
            "8",
            "File: Penalty: 8",
            "Case #1: 8",
            "Kosten: 8",
            "(0,0) -> (3,3): 8",
            "From S to E we need 8 steps",
            "From the top left to the bottom right, the cost is 8",
            "Penalty 2: cost 8",
        ],
    );
    assert_walls_read(
        "cost 8, 1 wall",
        &["6 steps, 1 wall", "Cost: 8\nWalls: 1\nWalls broken: [(0,1),(1,1)]"],
    );
    assert_walls_read(
        "cost 3000000006",
        &["Cost: 3,000,000,006", "cost 3.000000006E9", "3.000000006e+09"],
    );
    assert_walls_read("cost -1294967290", &["Cost: -1294967290"]);
    assert_walls_read("cost 2", &["Enter penalty: 2", "File? Penalty? 2"]);
}

#[test]
fn a_wrong_route_is_read_as_it_stands() {
    assert_walls_read(
        "route ESS, cost 3",
        &["Cost: 3\nPath: ESS", "3\nE\nS\nS", "(0,0) (0,1) (1,1) (2,1)\nlength 3"],
    );
    assert_walls_read("route ESSSEEW", &["Path:\nESSSEE\nW"]);
    assert_walls_read("route ES, cost 8", &["Cost: 8\nI go east here\nI go south there"]);
    assert_walls_read("route NSU", &["NSU"]);
}

#[test]
fn a_sheet_has_folds_and_may_have_no_route() {
    assert_reads("example3", Knocking::Off, "cost 20", &["The minimum time is 20 seconds"]);
    assert_reads(
        "example3",
        Knocking::Off,
        "route SSSER3ENENNNWNWUEL1WSS, cost 20",
        &[
            "20\nSSSER3ENENNNWNWUEL1WSS",
            "Steps: 20, folds: 2\nS S S E R 3 E N E N N N W N W U E L 1 W S S",
            "20 moves: down, down, down, right, fold right 3, right, up, right, up, up, up, left, up, left, unfold, right, fold(left, 1), left, down, down",
        ],
    );
    assert_reads(
        "example4",
        Knocking::Off,
        "there is no route",
        &[
            "-1",
            "Returns: -1",
            "Cost: -1\nPath: N/A",
            "No path from S to E. Explored: 12",
            "IMPOSSIBLE",
            "cost: inf",
            "example4: folding maze, 6×8, knocking off\nno route, but there is one with knocking on: try --penalty 2",
        ],
    );
}

#[test]
fn what_could_be_read_in_two_ways_or_none_is_an_error() {
    let maze = bundled("knock4x4");
    for (text, cause) in [
        ("I could not finish assignment 3", "neither a route nor a cost"),
        ("Error: no such file", "neither a route nor a cost"),
        ("Cost: 7\nCost: 8\nESSSEE", "whether the cost is 7 or 8"),
        ("Path: ESSSEE\nPath: ESENESSWWSEE", "which of the moves"),
        ("Cost: 8\nPath: E S X S E E", "\"X\" is no move"),
        ("Cost: 8\nPath: E S S X", "\"X\" is no move"),
        ("8\nESSXEE", "move 4 is \"X\""),
        ("Cost: 8\nPath: east3", "no route after \"Path\""),
    ] {
        let found = show(Answer::read(text, &maze, penalty(2), None));
        assert!(found.starts_with("error") && found.contains(cause), "{text}: {found}");
    }
}

#[track_caller]
fn assert_errors(cause: &str, texts: &[&str]) {
    let maze = bundled("knock4x4");
    for text in texts {
        let found = show(Answer::read(text, &maze, penalty(2), None));
        assert!(found.starts_with("error") && found.contains(cause), "{text}: {found}");
    }
}

#[test]
fn a_route_that_cannot_be_read_never_leaves_the_cost_to_pass_alone() {
    assert_errors(
        "found no route after",
        &[
            "Cost: 8\nPath: []",
            "Cost: 8\nPath:",
            "Cost: 8\nMoves: [<Node object at 0x7f>]",
            "Path: \nCost: 8",
            "Cost: 8\nThe path is []",
            "Cost: 8\nPath: [0, 1, 5, 9, 13, 14, 15]",
            "Cost: 8\nShortest path (squares): 0 -> 1 -> 5",
            "Cost: 8\nPath:\nS * . .\n. * . .\n. * . .\n. * * E",
            r#"{"cost": 8, "route": ""}"#,
        ],
    );
    assert_errors("no route, and also", &["Cost: 8\nPath: None", "(8, None)"]);
    assert_errors("a list", &["8\n[]", "Cost: 8\n0 1 5 9 13 14 15"]);
    assert_walls_read("cost 8", &["Path found: True\nBest path: cost 8", "Shortest path:\n8"]);
}

#[test]
fn what_a_language_puts_around_a_value_is_dropped() {
    assert_walls_read(
        "route ES, cost 9",
        &[
            "Cost: 9\nPath: [Direction.EAST, Direction.SOUTH]",
            "Some(9)\n[Dir::E, Dir::S]",
            "9\n[<Move.RIGHT: (0, 1)>, <Move.DOWN: (1, 0)>]",
            "Cost: np.int64(9)\n[(np.int64(0), np.int64(1)), (np.int64(1), np.int64(1))]",
        ],
    );
}

#[test]
fn a_wrong_cost_beside_a_right_route_is_read_or_is_an_error() {
    let beside = |claim| {
        show(Answer::read(&format!("{claim}\nESSSEE"), &bundled("knock4x4"), penalty(2), None))
    };
    for (claim, expected) in [
        ("Total with penalty: 9", "cost 9"),
        ("Shortest path with penalty: 9", "cost 9"),
        ("Cost (steps + walls * penalty): 9", "cost 9"),
        ("Wall penalty: 2 Cost: 9", "cost 9"),
        ("minDist: 9", "cost 9"),
        ("shortestDistance=9", "cost 9"),
        ("Cost: inf", "there is no route"),
        ("Cost: None", "there is no route"),
        ("Cost: 8.5", "no whole number after \"Cost\""),
        ("Cost: nan", "no whole number after \"Cost\""),
        ("Cost: lots", "no whole number after \"Cost\""),
        ("8.5", "no whole number"),
        ("No path found", "no route, and also"),
        ("Kosten: 9", "whether 9 is the cost"),
        ("Die Kosten betragen 9.", "whether 9 is the cost"),
        ("Total time: 9", "whether 9 is the cost"),
        ("You need 9 energy", "whether 9 is the cost"),
        ("Penalty 2: 9", "cost 9"),
        ("Kosten: 8", "cost 8"),
        ("Cost: 6\nCost: 8", "whether the cost is 6 or 8"),
        ("Length: 6\nLength: 8", "whether the cost is 6 or 8"),
        ("Cost: 8\nAnswer: 9", "whether the cost is 9 or 8"),
        ("Total cost: 8\nCost: 7", "whether the cost is 8 or 7"),
    ] {
        assert!(beside(claim).contains(expected), "{claim}: {}", beside(claim));
    }
}

#[test]
fn other_numbers_claim_nothing() {
    for text in [
        "Maze has 9 walls\nCost: 8",
        "Loaded 4x4, 9 walls\n8",
        "Enter penalty (>= 0): 8",
        "Enter penalty >= 0: 8",
        "File: Penalty (0-99, default: 5): 8",
        "File: Penalty: 2\n8",
        "maze.txt\n2\n8",
        "Penalty set to 2\n8",
        "Each wall costs 2\n8",
        "Cost for maze 1: 8",
        "dist[n-1][m-1]: 8",
        "Cost with a 2 step penalty: 8",
        "Maze path: /tmp/maze.txt\n8",
        "Total with walls: 8",
        "Wall penalty total: 2\nTotal: 8",
        "Cost of the walls: 2\nCost without walls: 6\nCost: 8",
        "No path without knocking\nNo walls on the border\nCost: 8",
    ] {
        assert_walls_read("cost 8", &[text]);
        assert_walls_read("route ESSSEE, cost 8", &[&format!("{text}\nESSSEE")]);
    }
    assert_walls_read("cost 8, 1 wall", &["(8, 1)", "Walls: 9\nCost: 8\nWalls broken: 1"]);
    assert_walls_read("route ESSSEE, cost 8, 1 wall", &["File: Penalty: (8, 1)\nESSSEE"]);
    assert_reads("knock4x4", penalty(12), "cost 12, 0 walls", &["12\n0", "12\n12\n0"]);
}

#[test]
fn a_drawing_has_no_moves() {
    for drawing in [
        "S * . .\n. * . .\n. * . .\n. * * E",
        "File: Penalty: S*..\n.*..\n.*..\n.**E",
        "+-+-+-+-+\n|S  |   |\n+ + +-+ +\n|      E|\n+-+-+-+-+",
        "┌───┬───┐\n│ S → ↓ │\n│     E │\n└───┴───┘",
        "|E S|W W|\n+-+ +-+-+\n|N S E S|\n+ + +-+ +\n|E S W S|\n|E E E X|",
        "> v < <\n^ v > v\n> v < v\n> > > E",
        "['E', 'S', 'W', 'W']\n['N', 'S', 'E', 'S']\n['E', 'S', 'W', 'S']\n['E', 'E', 'E', 'X']",
    ] {
        assert_walls_read("cost 8", &[&format!("{drawing}\n8"), &format!("Cost: 8\n{drawing}")]);
        assert_walls_read("route ESS, cost 3", &[&format!("{drawing}\nESS\nCost: 3")]);
    }
    let sheet = crate::judge::Case::given(bundled("example3"), "", false).unwrap();
    assert_reads("example3", Knocking::Off, "cost 20", &[&format!("{sheet}20")]);
}

#[test]
fn a_route_of_one_or_two_moves_is_no_heading_and_no_drawing() {
    let read = |maze: &str, text| {
        show(Answer::read(
            text,
            &crate::read(maze.as_bytes()).unwrap().into_maze(),
            penalty(2),
            None,
        ))
    };
    for text in ["[(0, 0), (0, 1)]", "(0,0) -> (0,1)", "(0, 1)", "Go: E.", "S E\nPath: E"] {
        assert_eq!(read("1 2\n0 0 E", text), "route E", "{text}");
    }
    assert_eq!(read("2 2\n0 0 E", "2\n* S\n* E"), "route SE, cost 2");
    assert_walls_read("a list of places, cost 8", &["8\n[(0,0),(3,3)]", "8\n(0,0) -> (3,3)"]);
}

#[test]
fn places_on_a_sheet_are_followed_with_the_folds_that_they_need() {
    let maze = bundled("example3");
    let best = crate::solve(&maze, Knocking::Off).unwrap();
    let places: Vec<_> = best.cells(&maze).map(|cell| cell.pos.to_string()).collect();
    let passes = |places: &[String]| {
        let text = format!("Cost: 20\nPath: {}", places.join(" "));
        let answer = Answer::read(&text, &maze, Knocking::Off, None).unwrap();
        let monitor = &crate::progress::Unwatched;
        crate::judge::Grade::new(&maze, Knocking::Off, answer, monitor).unwrap().passed()
    };
    assert!(passes(&places));
    assert!(!passes(&places[..4]) && !passes(&[&places[..3], &places[4..]].concat()));
}

/// Whether the answer passes on `knock4x4` at a penalty of 2, or none if it cannot be read.
fn verdict(text: &str, pattern: Option<&Pattern>) -> Option<bool> {
    let maze = bundled("knock4x4");
    let answer = Answer::read(text, &maze, penalty(2), pattern).ok()?;
    let grade = crate::judge::Grade::new(&maze, penalty(2), answer, &crate::progress::Unwatched);
    Some(grade.unwrap().passed())
}

#[test]
fn nothing_wrong_passes_beside_a_right_cost_or_route() {
    let wrong = [
        "Steps: 77",
        "It took 77 moves",
        "hops=77",
        "Path length: 99 cells",
        "Cells in path: 99",
        "No walls knocked down",
        "We did not break any walls",
        "Solved without knocking down any walls",
        "Walls knocked down: none",
        "Walls knocked down: []",
        "Walls knocked down: many",
        "Knocked down two walls",
        "Walls removed from the maze: 5",
        "Walls on the lowest cost path: 5",
        "Mauern: 5",
        "3 were knocked down",
        "Total distance: 9",
        "Answer: 7",
        "77",
        "Path: (0,0) (9,9)",
        "Cells: (0,0) (0,1) (0,2)",
        "Path: ESSSE\nWe reached E",
        "Path: [0, 1, 2, 3]",
        "Route: ESSXEE",
        "east east east south south south",
        "Go east.\nGo east.\nGo east.",
        r#"{"path": [{"row":0,"col":0},{"row":9,"col":9}]}"#,
        r#"{"path": [{"i":0,"j":0},{"i":9,"j":9}]}"#,
        "[Point(x=0, y=0), Point(x=9, y=9)]",
        "[(0,0,0), (9,9,0)]",
    ];
    let mut passed = Vec::new();
    for claim in wrong {
        for text in [format!("Cost: 8\n{claim}"), format!("{claim}\nCost: 8\nPath: ESSSEE")] {
            passed.extend((verdict(&text, None) == Some(true)).then_some(text));
        }
    }
    assert!(passed.is_empty(), "{passed:#?}");
}

#[test]
fn right_answers_pass_as_real_programs_print_them() {
    let places = [(0, 0), (0, 1), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3)];
    let listed = |place: &str, gap: &str| {
        let place = |(row, col): (u8, u8)| {
            place.replace('@', &row.to_string()).replace('$', &col.to_string())
        };
        places.map(place).join(gap)
    };
    let right = [
        "Shortest path (2 penalty): ESSSEE".to_owned(),
        "Shortest path (2 penalty): 8 (1 walls knocked down)\nESSSEE".to_owned(),
        "The path costs 8 and 1 wall was knocked down:\nESSSEE".to_owned(),
        "Directions (N/E/S/W): ESSSEE".to_owned(),
        "With [2 penalty] the best way breaks [1 walls] in [6 steps].\nESSSEE".to_owned(),
        "COP 4534 Assignment 3\nMaze: 4 by 4\nPath length: 7 cells\nCost: 8\nESSSEE".to_owned(),
        "Skipping line 3: 9 9 N\nNo. of walls: 1\nTotal: 8\nTook 0.01".to_owned(),
        "=== Results ===\nPenalty = 2\nShortest distance = 8 (1 wall knocked down)\nE S S S E E"
            .to_owned(),
        "The shortest path has length 8 and knocks down one wall.\nThe path is ESSSEE".to_owned(),
        "Path cost: 6\nWall cost: 2\nTotal cost: 8\nPath: ESSSEE\nNodes relaxed: 20".to_owned(),
        "Start: (0, 0)\nEnd: (3, 3)\nCost: 8\nESSSEE\nKnocked walls:\n(1,1) - (2,1)".to_owned(),
        "Go east\nGo south\nKnock down a wall to the south\nGo south\nGo east\nGo east".to_owned(),
        "E\nS\nA wall falls!\nS\nS\nE\nE\nCost: 8".to_owned(),
        "Path: (0,0) E (0,1) S (1,1) S (2,1) S (3,1) E (3,2) E (3,3)".to_owned(),
        format!("Path: ESSSEE\nCells: {}", listed("(@,$)", " ")),
        format!(r#"{{"cost": 8, "path": [{}]}}"#, listed(r#"{"row":@,"col":$}"#, ",")),
        format!("8\n[{}]", listed("Point(x=$, y=@)", ", ")),
        format!("8\n[{}]", listed("Square[x=@, y=$]", ", ")),
        format!("{}\nCost: 8", listed("Move to row @, column $", "\n")),
        format!("Visited: (0,0) (1,0) (0,1)\nPath: {}", listed("Cell(@, $)", " -> ")),
    ];
    let maze = bundled("knock4x4");
    let read = |text| (text, show(Answer::read(text, &maze, penalty(2), None)));
    let has_route = |text| read(text).1.contains("route ESSSEE") || !text.contains(['E', '(', '[']);
    let failed = right.iter().filter(|it| verdict(it, None) != Some(true) || !has_route(it));
    let failed: Vec<_> = failed.map(|it| read(it)).collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn the_pattern_that_an_error_shows_reads_the_answer() {
    for text in [
        "Cost: 8\nGroup no: 17\nPath: ESSSEE",
        "Kosten: 8\nVersuche: 17",
        "Cost: 6\nCost: 8\nWalls: 1\nESSSEE",
        "Cost: 8\nPath: [0, 1, 5, 9, 13, 14, 15]",
    ] {
        assert_eq!(verdict(text, None), None, "{text}");
        let option = pattern_to_try(text, &bundled("knock4x4"), penalty(2));
        let pattern = shell_words::split(&option).unwrap()[1].parse().unwrap();
        assert_eq!(verdict(text, Some(&pattern)), Some(true), "{option}");
        assert_eq!(verdict(&text.replace('8', "9"), Some(&pattern)), Some(false), "{option}");
    }
}

#[test]
fn no_pattern_takes_a_list_of_numbers_for_the_cost() {
    let option = pattern_to_try("Path: [0, 1, 5]", &bundled("knock4x4"), penalty(2));
    assert!(!option.contains("Path"), "{option}");
}

#[test]
fn a_pattern_knows_all_letters_and_joins_any_number_of_matches() {
    let pattern = |text: &str| text.parse::<Pattern>().unwrap();
    assert_eq!(verdict("Länge 8", Some(&pattern(r"^\w+ (?<cost>\d+)"))), Some(true));
    let text = format!("<E>{}", "ä".repeat(200)).repeat(100);
    assert_eq!(pattern(r"<(?<route>\w)>").parts(&text).route, Some("E ".repeat(100)));
}

#[test]
fn a_pattern_says_where_the_parts_are() {
    let read = |pattern: &str, text| {
        show(Answer::read(text, &bundled("knock4x4"), penalty(2), Some(&pattern.parse().unwrap())))
    };
    let all = r"^(?<walls>\d+)/(?<cost>\S+)/(?<route>\w*)$";
    assert_eq!(read(all, "cost 3\r\n1/8/RDDDRR\r\n"), "route ESSSEE, cost 8, 1 wall");
    assert_eq!(read(all, "0/-1/"), "there is no route");
    assert_eq!(read(all, "no path"), "there is no route");
    assert_eq!(read(all, "cost 8"), "error: the pattern matches no route and no cost");
    assert!(read(all, "1/lots/E").contains("\"lots\", which is no whole number"));
    assert_eq!(read(r"<(?<route>\w+)>", "<east> up <south>"), "route ES");
    for bad in ["(", r"\d+", r"(?<path>\w+)"] {
        assert!(bad.parse::<Pattern>().is_err());
    }
}

#[test]
fn the_screen_gets_the_route_whatever_else_is_said() {
    let read = |text| read_route(text, &bundled("knock4x4")).map(|moves| abridged(&moves));
    assert_eq!(read("cost 1, cost 2, path RDD"), Ok("ESS".to_owned()));
    assert_eq!(read("cost 8"), Err(AnswerError::NoRoute));
    assert_eq!(
        read("(0,0) (0,1) (2,1)").unwrap_err().to_string(),
        "move 2 jumps from (0,1) to (2,1)"
    );
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn no_text_makes_the_reader_panic(
        text in "(cost|path|walls|penalty|fold|left|step|é|→|\x1b|[-0-9(),:=?> .\nNESWLRUe]|9{30}){0,30}",
        name in "example3|knock4x4",
    ) {
        if let Ok(answer) = Answer::read(&text, &bundled(&name), penalty(2), None) {
            proptest::prop_assert!(answer.route.is_some() || answer.cost.is_some());
        }
    }
}
