//! `solve`, `prompt`, `sweep` and `check`, as a script meets them.
//!
//! Their usual output is in `docs/commands.md`, whose examples `cases.rs` runs.

#![cfg(test)]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn run_in(folder: &Path, arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let mut command = cargo_bin_cmd!("mazetui");
    let output = command.current_dir(folder).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Runs a command line in an empty folder.
fn run(line: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), &line.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn the_status_is_the_highest_of_all_answers() {
    let found = run("solve example0 example1 example2 example3 --quiet", "");
    assert_eq!((found.status, &*found.out, &*found.err), (0, "5\n9\n6\n20\n", ""));
    let mixed = run("solve example4 --penalty off --penalty 2 --quiet", "");
    assert_eq!((mixed.status, &*mixed.out), (1, "-1\n6\n"));
}

#[test]
fn one_bad_file_does_not_hold_back_the_others() {
    let run = run("solve example0 exampel3 example4 --quiet", "");
    assert_eq!((run.status, &*run.out), (2, "5\n-1\n"));
    assert_eq!(
        run.err,
        "error: exampel3: no such file\n  = help: did you mean the bundled maze `example3`?\n"
    );
}

#[test]
fn a_file_wins_over_a_bundled_name_and_a_folder_says_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("example3"), "SE").unwrap();
    let run = run_in(folder.path(), &["solve", "example3", ".", "--quiet"], "");
    assert_eq!((&*run.out, &*run.err), ("1\n", "error: .: this is a folder, not a maze file\n"));
}

#[test]
fn with_no_route_the_numbers_are_null() {
    let expected = json!({
        "file": "-", "kind": "grid", "rows": 1, "cols": 3, "penalty": null, "solved": false,
        "cost": null, "steps": null, "travel": null, "walls": null, "folds": null, "route": null,
        "algorithm": "dijkstra", "expanded": 1, "optimal": null,
        "warnings": [{"line": 1, "message": "skipped the title `Stuck`"}],
    });
    let run = run("solve - --json", "Stuck\nS#E");
    assert_eq!((run.status, run.json()), (1, expected));
    assert_eq!(run.err, "warning: <stdin>: line 1: skipped the title `Stuck`\n");
}

#[test]
fn knocking_is_suggested_only_where_it_would_help() {
    assert!(run("solve -", "S#E").out.contains("there is one with knocking on"));
    // No flap of a sheet three columns wide turns up the middle of the back.
    for command in ["solve -", "solve - --penalty 0", "sweep -"] {
        let run = run(command, "S..\n\n.E.");
        assert!(run.status == 1 && run.out.contains("even through walls"), "{run:?}");
    }
}

#[test]
fn a_bad_option_says_what_a_good_one_is() {
    for (line, hint) in [
        ("solve knock4x4 --penalty -3", "a whole number from 0 to 1000000000"),
        ("check knock4x4 E --penalty -3", "a whole number from 0 to 1000000000"),
        ("solve knock4x4 --penalty 1000000001", "a whole number from 0 to 1000000000"),
        ("solve knock4x4 --penalty 1,000", "without commas, such as 1000"),
        ("sweep knock4x4 --from -1,0", "such as 2,15"),
        ("solve knock4x4 --to 4,0", "from 0,0 to 3,3"),
        ("check knock4x4 ESX", "move 3 is \"X\""),
        ("check - -", "not both"),
    ] {
        let run = run(line, "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(hint), "{run:?}");
    }
}

#[test]
fn an_error_in_a_long_line_shows_only_its_surroundings() {
    let row = ".".repeat(5000);
    let run = run("solve -", format!("S{row}é{row}#E"));
    assert!(run.err.contains("--> <stdin>:1:5002\n") && run.err.len() < 700, "{}", run.err);
    let column_of =
        |mark| run.err.lines().skip(2).find_map(|line| line.chars().position(|c| c == mark));
    assert_eq!(column_of('^'), column_of('é'));
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len((512 << 20) + 1).unwrap();
    let run = run_in(folder.path(), &["solve", "huge"], "");
    assert_eq!(run.err, "error: huge: the input is too big: the limit is 512 MiB\n");
}

#[cfg(unix)]
#[test]
fn control_characters_reach_neither_the_terminal_nor_the_json() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "a\x1b[2J\u{9b}\n\"😀");
    for text in ["\x1b]0;title\x07\n1 2\n0 0 \x1b[31m", "S\x1b[31m....E"] {
        fs::write(folder.path().join(name), text).unwrap();
        for arguments in [&["solve", name][..], &["sweep", name], &["check", name, "E", "--json"]] {
            let run = run_in(folder.path(), arguments, "");
            let said = format!("{}{}", run.out, run.err);
            assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{run:?}");
            if arguments.contains(&"--json") && run.status != 2 {
                assert_eq!(run.json()["file"], name);
            }
        }
    }
}

#[test]
fn a_closed_pipe_is_no_error_and_keeps_the_exit_status() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hidden"), "S..\n\n.E.").unwrap();
    for (line, status) in [
        ("solve example3", 0),
        ("solve example3 example4 --json", 1),
        ("solve example3 example4 --csv", 1),
        ("sweep example3", 0),
        ("sweep hidden", 1),
        ("check knock4x4 ESENESSWWSEE", 0),
        ("check example3 S", 1),
        ("export example4 -o route.svg", 1),
        ("example4", 1),
        ("man", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazetui"));
        command.current_dir(&folder).args(line.split(' ')).stdin(Stdio::null()).stdout(writer);
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(status), &[][..]), "{line}");
    }
}

#[test]
fn a_table_has_one_header_and_keeps_a_name_from_being_a_formula() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("=SUM(1,2)"), "S#E").unwrap();
    let run = run_in(folder.path(), &["solve", "=SUM(1,2)", "--csv", "-p", "off,3"], "");
    let lines: Vec<_> = run.out.lines().collect();
    assert!(lines.len() == 3 && lines[0].starts_with("file,kind,rows,cols,penalty,"), "{run:?}");
    assert!(lines[1].starts_with("\"'=SUM(1,2)\",grid,1,3,,false,,,,,"), "{run:?}");
    assert!(lines[2].starts_with("\"'=SUM(1,2)\",grid,1,3,3,true,5,2,1,0,EE"), "{run:?}");
}

#[test]
fn prompt_asks_again_after_a_bad_answer() {
    let asked = run("prompt", "\u{feff}nowhere\r\n\r\n-\r\n 'knock4x4' \r\n-3\r\nlots\r\n2");
    assert_eq!((asked.status, &asked.out), (0, &run("solve knock4x4 --penalty 2", "").out));
    let times = |question| asked.err.matches(question).count();
    assert_eq!((times("Maze file: "), times("Penalty for"), times("error: ")), (4, 3, 4));
}

#[test]
fn prompt_fails_when_the_answers_run_out() {
    let run = run("prompt", "knock4x4\n");
    assert!(
        run.status == 2 && run.err.ends_with("error: the input ended without a penalty\n"),
        "{run:?}"
    );
}

#[test]
fn check_tells_the_four_verdicts_apart() {
    for (route, status, legal, finished, cost) in [
        ("e,s,s,s,e,e", 0, true, true, 8),
        ("ESENESSWWSEE", 1, true, true, 12),
        ("ES", 1, true, false, 2),
        ("EN", 1, false, false, 1),
    ] {
        let run = run(&format!("check knock4x4 {route} --penalty 2 --json"), "");
        let problem =
            (!legal).then(|| json!({"move": 2, "message": "N: that would leave the maze"}));
        let expected = json!({
            "file": "knock4x4", "legal": legal, "finished": finished, "cost": cost, "best": 8,
            "optimal": status == 0, "problem": problem, "warnings": [], "passed": status == 0,
        });
        let found = run.json();
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(found.get(field), Some(value), "{route}: {field}");
        }
        assert_eq!((run.status, found["first_mistake"].is_null()), (status, cost != 12));
    }
}

#[test]
fn check_takes_a_route_from_standard_input_as_powershell_saves_it() {
    let text = "\u{feff}sss e r3 enennnwnw u e l1 wss\r\n";
    let run =
        run("check example3 -", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(run.status, 0, "{run:?}");
}

#[test]
fn a_range_has_no_end_only_if_no_way_round_is_left() {
    // The way round the long wall has over 100,000 cells that cost 9,999 each.
    let long =
        |first: &str, fill: &str, last: &str| format!("{first}{}{last}\n", fill.repeat(50_100));
    let detour = long("S", ".", ".") + &long("#", "#", ".");
    let last_range = |maze: String| {
        let run = run_in(Path::new("."), &["sweep", "-", "--terrain", ".=9999", "--json"], maze);
        let ranges = run.json()["ranges"].take();
        (ranges.as_array().unwrap().len(), ranges[0]["walls"].clone(), ranges[0]["to"].clone())
    };
    let highest = json!(1_000_000_000);
    assert_eq!(last_range(detour.clone() + &long("E", ".", ".")), (1, json!(1), highest.clone()));
    // Here one more wall must fall on any route.
    let walled_in = detour + &long(".", ".", ".") + &long("#", "#", "#") + &long("E", ".", ".");
    assert_eq!(last_range(walled_in), (1, json!(2), highest));
    let no_way_round = long("S", ".", ".") + &long("#", "#", "#") + &long("E", ".", ".");
    assert_eq!(last_range(no_way_round), (1, json!(1), Value::Null));
}

#[test]
fn learn_checks_a_lesson_and_says_what_to_do_with_a_maze() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = "version = 1\ntitle = 'Week 5'\n[[page]]\nmaze = 'S.E'\ntext = 'Look.'\n";
    let broken = format!("{lesson}task = 'penalty'");
    for (name, text) in [("week5.toml", lesson), ("broken.toml", &broken), ("maze", "S.E")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(run_in(folder.path(), &["learn", "week5.toml"], "").out, "Week 5\n\nLook.\n");
    for (arguments, cause) in [
        ("learn broken.toml", "broken.toml, line 6: in this maze no wall falls"),
        ("learn maze", "mazetui FILE --quiz"),
        ("learn example3", "mazetui FILE --quiz"),
        ("learn 9", "the course has the lessons 1 to 8"),
        ("maze --quiz", "export --worksheet"),
        ("maze --quiz --algorithm dfs", "not dfs"),
    ] {
        let run = run_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }
}
