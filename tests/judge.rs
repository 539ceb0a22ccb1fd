//! `mazetui judge` on real processes, and `check` on whole answers.
//!
//! Finding and shrinking bugs is tested in `src/judge/tests/`, with solvers that need no process.

#![cfg(test)]

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

const MAZETUI: &str = env!("CARGO_BIN_EXE_mazetui");

/// The exit status, standard output and standard error of `mazetui LINE REST…`.
fn run_in(folder: &Path, line: &str, rest: &[&str]) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("mazetui");
    let output = command.current_dir(folder).args(line.split(' ')).args(rest).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(line: &str, rest: &[&str]) -> (i32, String, String) {
    run_in(tempfile::tempdir().unwrap().path(), line, rest)
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn check_says_what_is_wrong_with_an_answer() {
    for (line, answer, status, phrase) in [
        ("knock4x4 -p 2", "Cost: 8\nPath: RDDDRR", 0, "read as: route ESSSEE, cost 8\n"),
        ("knock4x4 -p 2", "ESSSEE", 0, "knocks: (1,1)|(2,1)"),
        ("knock4x4 -p 2", "8", 0, "right: a best route costs 8"),
        ("knock4x4 -p 2", "9", 1, "you claim 9; a best route costs 8"),
        ("knock4x4 -p 2", "Cost: 7\nPath: ESSSEE", 1, "you claim 7; this route costs 8"),
        ("knock4x4 -p 2 --cost 8", "Cost: 7\nPath: ESSSEE", 0, "cost 8"),
        ("knock4x4 -p 2 --walls 2", "ESSSEE", 1, "you claim 2 walls; this route knocks 1"),
        (
            "knock4x4 -p 2",
            "ESENESSWWSEE",
            1,
            "move 3, E from (1,1) to (1,2), adds 2 to the cost; go S",
        ),
        ("knock4x4 -p 2", "ESSSEEWE", 1, "move 7, W from (3,3) to (3,2), adds 2 to the cost; stop"),
        (
            "knock4x4 -p 2",
            "(3,3) (3,2) (3,1) (2,1) (1,1) (0,1) (0,0)",
            1,
            "from the end to the start",
        ),
        ("knock4x4 -p 2", "(0,0) (0,1) (2,1) (3,1) (3,2) (3,3)", 1, "move 2 jumps"),
        ("knock4x4", "EESWWSSENESE", 1, "in reverse order"),
        ("knock4x4", "ESSSEE", 1, "try --penalty"),
        ("knock4x4 -p 2", "I could not finish", 2, "neither a route nor a cost"),
        ("knock4x4 -p 2 --pattern <(?<cost>.)>", "cost 3 <8>", 0, "read as: cost 8"),
        ("knock4x4 -p 2", "Cost: 8\nPath: []", 2, "no route after \"Path\"; to say where"),
        ("knock4x4 -p 2", "ESSSEE\nCost: 8\nSteps: 77", 1, "77 steps; this route has 6 steps"),
        ("knock4x4 -p 2 --require route", "8", 1, "does not give the route"),
        ("example4", "-1", 0, "right: this maze has no route"),
        ("example4", "6", 1, "you claim 6; this maze has no route"),
        ("example3", "-1", 1, "you claim that there is no route; a best route costs 20"),
    ] {
        let (found, out, err) = run(&format!("check {line}"), &[answer]);
        assert!(
            found == status && (out.clone() + &err).contains(phrase),
            "{answer}: {found} {out}{err}"
        );
    }
}

#[test]
fn mazetui_passes_its_own_judge_however_it_gets_the_problem() {
    for (kind, solver) in [
        ("walls", &["prompt"][..]),
        ("walls", &["solve", "{file}", "--penalty={penalty}", "--json"]),
        ("sheet", &["solve", "-"]),
        ("sheet", &["solve", "{file}", "--quiet"]),
    ] {
        let line = format!("judge --kind {kind} --count 30 --seed 1 --json --");
        let (status, out, err) = run(&line, &[&[MAZETUI], solver].concat());
        assert_eq!((status, &*err), (0, ""), "{solver:?} {out}");
        let found = parse(&out);
        assert_eq!([&found["passed"], &found["cases"]], [&json!(true), &json!(30)]);
        let has_route = found["judged_on"].as_array().unwrap().contains(&json!("route"));
        assert_eq!(has_route, !solver.contains(&"--quiet"), "{out}");
    }
}

#[test]
fn a_pass_says_what_was_judged() {
    for (solver, judged) in [
        (&["prompt"][..], "judged on cost, walls and route,"),
        (&["solve", "{file}", "--penalty={penalty}", "--quiet"], "judged on cost only,"),
    ] {
        let (_, out, _) = run("judge --count 5 --seed 1 --", &[&[MAZETUI], solver].concat());
        assert!(out.starts_with("passed") && out.contains(judged), "{out}");
    }
}

#[test]
fn a_failure_is_shrunk_saved_and_repeated_by_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    let ignores_the_penalty = [MAZETUI, "solve", "{file}", "--penalty", "0"];
    let judge = |options| {
        run_in(folder.path(), &format!("judge --seed 1 {options} --"), &ignores_the_penalty)
    };
    let (status, out, _) = judge("--json");
    let failure = &parse(&out)["failure"];
    assert_eq!((status, &failure["penalty"]), (1, &json!(1)), "{out}");

    let (_, text, _) = judge("-o it's");
    let saved = fs::read_to_string(folder.path().join("it's")).unwrap();
    assert!(failure["maze"] == saved && saved.lines().count() == 2, "{saved}");
    assert!(text.contains(failure["reason"].as_str().unwrap()), "{text}");
    assert!(text.contains("mazetui 'it'\\''s' --penalty 1 --route "), "{text}");
}

#[test]
fn a_failure_names_its_group_and_those_that_passed() {
    let always_pays_one = [MAZETUI, "solve", "{file}", "--penalty", "1"];
    let judge =
        |options| run(&format!("judge --seed 1 --count 40 -p 0,1 {options} --"), &always_pays_one);
    let (status, out, _) = judge("--skip listing");
    assert_eq!(status, 1);
    assert!(out.contains("in the group zero-penalty: a penalty of 0\n"), "{out}");
    assert!(out.contains("groups passed: basic, search, sizes\n"), "{out}");
    assert_eq!(judge("--skip zero-penalty").0, 0);
    assert_eq!(judge("--group huge-penalty").0, 2);
}

#[test]
fn a_failing_maze_replaces_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let notes = folder.path().join("notes");
    fs::write(&notes, "print(6)\n").unwrap();
    let judge = |options, solver: &str| {
        run_in(folder.path(), &format!("judge --seed 1 {options} --"), &[MAZETUI, solver]).0
    };
    assert_eq!([judge("-o notes", "solve"), judge("-o ./notes --force", "notes")], [2, 2]);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "print(6)\n");
    assert_eq!(judge("-o notes --force", "solve"), 1);
    assert!(mazetui::read(&fs::read(&notes).unwrap()).is_ok());
}

#[test]
fn given_mazes_are_all_reported() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("=1"), "1 2\n0 1 W\n").unwrap();
    let line = "judge --maze =1 knock4x4 --penalty 0,2 9 --csv --";
    let (status, out, _) =
        run_in(folder.path(), line, &[MAZETUI, "solve", "{file}", "-p", "2", "-q"]);
    let rows: Vec<_> =
        out.lines().map(|row| row.split(',').take(7).collect::<Vec<_>>().join(" ")).collect();
    let expected = [
        "file rows cols penalty passed best cost",
        "'=1 1 2 0 false 1 3",
        "'=1 1 2 2 true 3 3",
        "'=1 1 2 9 false 10 3",
        "knock4x4 4 4 0 false 6 8",
        "knock4x4 4 4 2 true 8 8",
        "knock4x4 4 4 9 false 12 8",
    ];
    assert_eq!((status, rows), (1, expected.map(String::from).to_vec()));
}

#[test]
fn a_solver_that_cannot_start_or_be_read_is_an_error() {
    for (solver, cause) in
        [(&["no-such-solver"][..], "cannot start"), (&[MAZETUI, "--version"], "--pattern")]
    {
        let (status, out, err) = run("judge --", solver);
        assert!(status == 2 && out.is_empty() && err.contains(cause), "{err}");
    }
}

#[cfg(unix)]
mod unruly {
    use std::process::{Command, Stdio};
    use std::thread;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process, test_kill_process};

    use super::*;

    fn reason(options: &str, script: &str) -> String {
        let (status, out, err) =
            run(&format!("judge --maze knock4x4 -p 2 --json {options} -- sh -c"), &[script]);
        assert_eq!(status, 1, "{out}{err}");
        parse(&out)["failure"]["reason"].as_str().unwrap().to_owned()
    }

    /// Waits for a solver to write a process's id and a line break to `file`.
    fn pid_in(file: &Path) -> Pid {
        let read =
            || Pid::from_raw(fs::read_to_string(file).ok()?.strip_suffix('\n')?.parse().ok()?);
        (0..6000)
            .find_map(|_| {
                read().or_else(|| {
                    thread::sleep(Duration::from_millis(10));
                    None
                })
            })
            .unwrap()
    }

    #[test]
    fn a_crash_a_time_out_and_a_flood_are_failures() {
        assert_eq!(reason("--timeout 60", "echo 8; exit 1"), "crash: exit status 1");
        assert!(reason("--timeout 60", "kill -ABRT $$").contains("SIGABRT"));
        assert_eq!(reason("--timeout 0.1", "sleep 600"), "time-out: still running after 0.1 s");
        assert!(reason("--timeout 60", "yes").starts_with("too much output"));
    }

    #[test]
    fn a_solver_s_output_cannot_command_the_terminal() {
        let (status, out, _) =
            run("judge --seed 1 -- sh -c", &["printf '\\033[2Jboom' >&2; exit 3"]);
        assert!(status == 1 && out.contains("boom") && !out.contains('\x1b'), "{out}");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn children_are_gone_after_the_run_even_in_a_session_of_their_own() {
        let folder = tempfile::tempdir().unwrap();
        let script = "sleep 600 & echo $! >child
            setsid sh -c 'echo $$ >daemon; exec sleep 600' &
            until [ -s daemon ]; do sleep 0.01; done; echo 8";
        let (status, out, _) =
            run_in(folder.path(), "judge --maze knock4x4 -p 2 --timeout 60 -- sh -c", &[script]);
        assert_eq!(status, 0, "{out}");
        for name in ["child", "daemon"] {
            assert!(test_kill_process(pid_in(&folder.path().join(name))).is_err(), "{name}");
        }
    }

    #[test]
    fn a_hang_up_that_is_ignored_does_not_stop_the_run() {
        let script = r#"trap '' HUP; exec "$0" judge --maze knock4x4 -p 2 -- sh -c 'kill -HUP $PPID; sleep 0.1; echo 8'"#;
        let output = Command::new("sh").args(["-c", script, MAZETUI]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    #[test]
    fn ctrl_c_stops_the_solver_and_removes_its_maze() {
        let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let mut judge = Command::new(MAZETUI);
        judge.args([
            "judge",
            "--timeout",
            "600",
            "--",
            "sh",
            "-c",
            "trap '' INT; echo $$ >pid; exec sleep 600",
        ]);
        let mut judge = judge
            .current_dir(&folder)
            .env("TMPDIR", temporary.path())
            .stdin(Stdio::null())
            .spawn()
            .unwrap();
        let solver = pid_in(&folder.path().join("pid"));
        let files = || fs::read_dir(&temporary).unwrap().count();
        assert_eq!(files(), 1);
        kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert!(test_kill_process(solver).is_err() && files() == 0);
    }
}
