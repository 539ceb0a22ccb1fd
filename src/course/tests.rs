use super::*;
use crate::maze::Knocking;
use crate::testing::penalty;

const VERSION_1: &str = include_str!("../../tests/cases/stored/lesson-1.toml");

fn read(text: &str) -> Result<Lesson, String> {
    Lesson::read("week5.toml", text.as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn every_lesson_of_the_course_reads_and_has_questions_and_a_task() {
    for (name, text) in FILES {
        let pages = read(text).unwrap().pages;
        let has = |test: fn(&Activity) -> bool| pages.iter().any(|page| test(&page.activity));
        assert!(has(|it| matches!(it, Activity::Quiz(_) | Activity::Solve(..))), "{name}");
        assert!(
            has(|it| matches!(it, Activity::Walk | Activity::FindPenalty | Activity::Build(..))),
            "{name}"
        );
    }
    assert_eq!(Lesson::find("5"), Lesson::find("dijkstra"));
    assert_eq!([Lesson::find("9"), Lesson::find("")], [None, None]);
}

#[test]
fn the_first_version_reads_however_it_was_saved() {
    let lesson = read(VERSION_1).unwrap();
    let settings =
        lesson.pages.iter().map(|page| (page.setting.maze.rows(), page.setting.knocking));
    assert!(settings.skip(5).eq([(2, Knocking::Off), (4, penalty(2)), (4, Knocking::Off)]));
    assert_eq!(lesson.pages[5].activity, Activity::Build(Goal::Cost(12), Some(9)));
    let windows = format!("\u{feff}{}", VERSION_1.lines().collect::<Vec<_>>().join("\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        let saved = Lesson::read("week5.toml", bytes).unwrap();
        assert_eq!(Lesson { source: lesson.source.clone(), ..saved }, lesson);
    }
}

#[test]
fn the_manuals_example_reads() {
    let manual = include_str!("../../docs/lessons.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    assert_eq!(read(example).unwrap().pages.len(), 3);
}

#[test]
fn a_mistake_names_its_line() {
    let long = format!("text = \"{}\"", "word ".repeat(70));
    for (from, to, line, cause) in [
        ("version = 1\n", "\n", 1, "begins with `version = 1`"),
        ("version = 1\n", "version = 2\nnew = 1\n", 2, "newer mazetui (format 2"),
        (".#.E", ".#.E.", 8, "in the maze"),
        ("maze = \"\"\"\nS.5.\n.#.E\n\"\"\"\n", "", 6, "first page needs a maze"),
        ("\"bfs\"", "\"bsf\"", 11, "an algorithm is one of"),
        ("text = \"Read.\"", &long, 12, "takes 5 lines"),
        ("show = \"routes\"", "shwo = \"routes\"", 13, "unknown field `shwo`"),
        ("watch = 2", "watch = 2\ntask = \"route\"", 22, "only one of"),
        ("watch = 2", "watch = 2\nanswer = 7", 22, "unknown field `answer`"),
        ("\"found-cost\"", "\"guess\"", 25, "only astar and greedy"),
        ("\"found-cost\"", "\"walls\"", 25, "give the page a penalty"),
        ("\"astar\"", "\"dfs\"", 31, "not dfs"),
        ("[\"take\", \"cost\", \"guess\", \"parent\"]", "[]", 31, "no such question"),
        ("at-least = 12\n", "", 35, "needs a goal"),
        ("at-least = 12", "at-least = 2", 35, "before the learner"),
        ("at-least = 12", "at-least = 2000", 35, "costs so much"),
        ("task = \"cost\"\nat-least = 12", "task = \"miss\"", 35, "never misses"),
        ("price = 9", "price = 1", 37, "from 2 to 9999"),
        ("\"knock4x4\"", "\"week5.txt\"", 41, "nor the name of a bundled one"),
        ("\"knock4x4\"", "\"origami\"", 41, "at most 2,500"),
        ("\"knock4x4\"", "\"\"\"\n2 2\n7 0 E\n\"\"\"", 43, "out of range"),
        ("penalty = 2", "penalty = -2", 42, "whole number"),
        ("\"knock4x4\"", "\"S..E\"", 49, "no wall falls at any penalty"),
    ] {
        let error = read(&VERSION_1.replace("\r\n", "\n").replacen(from, to, 1)).unwrap_err();
        assert!(
            error.starts_with(&format!("week5.toml, line {line}: ")) && error.contains(cause),
            "{to}: {error}"
        );
    }
}

#[test]
fn a_teachers_text_stays_text() {
    let lesson =
        read(&VERSION_1.replace("Week 5", "\\u001b[2J").replace("print(1)", "\\u001b[2J")).unwrap();
    assert_eq!(lesson.title, "\u{fffd}[2J");
    assert_eq!(lesson.pages[1].activity, Activity::ReadCode("\u{fffd}[2J".to_owned()));
}

#[test]
fn answers_are_computed_and_the_second_miss_is_shown_the_working() {
    let Activity::Solve(problem, _) = &read(VERSION_1).unwrap().pages[3].activity else { panic!() };
    assert!(problem.mark(4, 0).text.starts_with("4 is too low. Add up its moves"));
    let working = "That route costs 3 moves × 1 + 1 move × 5 = 8.";
    assert_eq!(problem.mark(9, 1).text, format!("9 is too high. {working}"));
    assert_eq!(problem.mark(8, 0), crate::quiz::Feedback::right(format!("Right. {working}")));
}

#[test]
fn only_the_least_penalty_at_which_no_wall_falls_is_right() {
    let maze = crate::read(b"S#E\n.#.\n...").unwrap().into_maze();
    let is_right = |number| check_penalty(&maze, penalty(number)).is_right;
    assert_eq!([0, 3, 4, 5].map(is_right), [false, false, true, false]);
    assert!(!check_penalty(&maze, Knocking::Off).is_right);
}
