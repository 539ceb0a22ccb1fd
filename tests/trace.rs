//! `trace` and `solve --algorithm`, as a script meets them.
//!
//! Their usual output is in `docs/algorithms.md`, whose examples `cases.rs` runs.

#![cfg(test)]

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use mazetui::Algorithm;
use serde_json::{Value, json};

/// The exit status and the output of a command line, with its errors after it.
fn run(line: &str, input: &str) -> (i32, String) {
    let done = cargo_bin_cmd!("mazetui").args(line.split(' ')).write_stdin(input).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

fn objects(line: &str, input: &str) -> Vec<Value> {
    run(line, input).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_counts_the_lines_of_each_trace() {
    for maze in ["example3", "example4", "origami", "knock4x4 -p 5"] {
        let answers = objects(&format!("solve {maze} --algorithm all --json"), "");
        assert_eq!(answers.len(), Algorithm::ALL.len());
        assert_eq!(answers[..1], objects(&format!("solve {maze} --json"), ""));
        for (algorithm, answer) in Algorithm::ALL.iter().zip(&answers) {
            let (status, lines) = run(&format!("trace {maze} --algorithm {algorithm}"), "");
            assert_eq!(answer["algorithm"], algorithm.name());
            assert_eq!(answer["expanded"], lines.lines().count());
            assert_eq!(answer["solved"], status == 0);
            let is_best = (status == 0).then(|| answer["cost"] == answers[0]["cost"]);
            assert_eq!(answer["optimal"], json!(is_best));
        }
    }
}

#[test]
fn a_cost_that_is_not_the_least_says_so_also_when_quiet() {
    let (status, output) = run("solve - -p 10 --algorithm A*,bfs --quiet", "S#E\n...");
    let warning = "warning: <stdin>: BFS's route is not a best one, which costs 4\n";
    assert_eq!((status, output), (0, format!("4\n12\n{warning}")));
}

#[test]
fn a_parent_is_taken_before_its_child() {
    for algorithm in Algorithm::ALL {
        let mut taken = HashSet::new();
        let name = |state: &Value| format!("{} {} {}", state["fold"], state["row"], state["col"]);
        for visit in objects(&format!("trace example3 --json --algorithm {algorithm}"), "") {
            assert_eq!(visit["parent"].is_null(), visit["cost"] == 0);
            assert!(visit["parent"].is_null() || taken.contains(&name(&visit["parent"])));
            assert!(taken.insert(name(&visit)));
        }
    }
}

#[test]
fn the_table_goes_past_the_end_and_has_a_grid_for_each_fold() {
    assert_eq!(run("trace - --table", "SE.\n##.\n.#."), (0, "0 1 2\n# # 3\n. # 4\n".into()));
    let folds = "flat\n0 1 #\n\nL1\n- . #\n\nR1\n1 2 -\n";
    assert_eq!(run("trace - --table", "S.#\n\nE.."), (0, folds.into()));
}

#[test]
fn the_posthoc_trace_is_one_document_that_shows_an_improvement() {
    let trace: Value = serde_json::from_str(&run("trace knock4x4 -p 5 --posthoc", "").1).unwrap();
    let events = trace["events"].as_array().unwrap();
    assert_eq!(trace["version"], "1.4.0");
    assert_eq!([&events[0]["type"], &events[events.len() - 1]["type"]], ["source", "end"]);
    let improved = json!({
        "type": "updating", "id": "(1,0)", "pId": "(1,1)", "x": 0, "y": 1, "row": 1, "col": 0, "g": 3
    });
    assert!(events.contains(&improved));
}

#[test]
fn the_parents_of_posthocs_end_lead_back_along_the_route() {
    for maze in ["example3", "knock4x4 -p 5"] {
        for algorithm in Algorithm::ALL {
            let search = format!("{maze} --algorithm {algorithm}");
            let text = run(&format!("trace {search} --posthoc"), "").1;
            let trace: Value = serde_json::from_str(&text).unwrap();
            assert_eq!(trace["pivot"]["x"], "${{ $.x + 0.5 }}");
            let events = trace["events"].as_array().unwrap();
            let end = events.iter().position(|event| event["type"] == "end");
            assert_eq!(end, Some(events.len() - 1), "{search}");
            let latest: HashMap<_, _> = events.iter().map(|it| (it["id"].as_str(), it)).collect();
            let back =
                std::iter::successors(events.last(), |it| latest.get(&it["pId"].as_str()).copied());
            let way: Vec<_> = back.take(events.len()).collect();
            assert_eq!(way[way.len() - 1]["id"], events[0]["id"], "{search}");
            assert_eq!(objects(&format!("solve {search} --json"), "")[0]["steps"], way.len() - 1);
        }
    }
}

#[test]
fn a_log_that_was_made_with_a_penalty_is_told_which() {
    let (_, log) = run("trace knock4x4 -p 5", "");
    let (status, output) = run("trace knock4x4 --check -", &log);
    assert!(status == 1 && output.ends_with("would be right with --penalty 5\n"), "{output}");
}

#[test]
fn a_trace_passes_its_own_check_and_bfs_fails_dijkstras() {
    for search in ["example3", "example4", "knock4x4 -p 5", "knock4x4 -p 5 --algorithm bfs"] {
        let (_, log) = run(&format!("trace {search}"), "");
        let verdict = &objects(&format!("trace {search} --check - --json"), &log)[0];
        assert_eq!(
            (&verdict["problem"], &verdict["states"]),
            (&Value::Null, &json!(log.lines().count()))
        );
    }
    let (_, log) = run("trace knock4x4 -p 5 --algorithm bfs", "");
    assert_eq!(run("trace knock4x4 -p 5 --check -", &log).0, 1);
    assert_eq!(objects("trace knock4x4 -p 5 --check - --json", &log)[0]["problem"]["line"], 3);
}

#[test]
fn a_table_and_the_first_states_pass_their_own_checks() {
    for maze in ["example3", "example4", "bridge", "knock4x4 -p 5"] {
        for algorithm in ["dijkstra", "bfs", "astar", "astar:h=euclid"] {
            for part in ["--table", "--first 4"] {
                let search = format!("trace {maze} --algorithm {algorithm} {part}");
                let (status, verdict) = run(&format!("{search} --check -"), &run(&search, "").1);
                assert_eq!(status, 0, "{search}: {verdict}");
            }
        }
    }
    let (_, start) = run("trace knock4x4 --first 4", "");
    assert_eq!((start.lines().count(), run("trace knock4x4 --check -", &start).0), (4, 1));
    let table = "0 1 4 5\n3 2 3 6\n9 8 8 8\n10 9 10 11";
    let verdict = &objects("trace knock4x4 -p 5 --check - --table --json", table)[0];
    assert_eq!((&verdict["states"], &verdict["problem"]["line"]), (&json!(15), &json!(3)));
}

#[test]
fn a_log_that_cannot_be_judged_is_an_error() {
    for (line, cause) in [
        ("trace - --check -", "the maze or the log, but not both"),
        ("trace knock4x4 --check no-such-log", "cannot read no-such-log"),
        ("trace knock4x4 --check - --algorithm greedy", "dijkstra, bfs or astar"),
        ("trace knock4x4 --check - --table --algorithm astar:weight=2", "check a log instead"),
        ("trace knock4x4 --check - --first 0", "from 1 up"),
        ("trace knock4x4 --table --json", "only with --check"),
    ] {
        let (status, output) = run(line, "");
        assert!(status == 2 && output.contains(cause), "{output}");
    }
}

#[test]
fn a_reader_may_leave_after_one_line() {
    let mut trace = Command::new(env!("CARGO_BIN_EXE_mazetui"));
    let mut trace =
        trace.args(["trace", "demolition", "--posthoc"]).stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(trace.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().contains("1.4.0"));
    assert!(trace.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error_and_no_abort() {
    let row = |first, last| format!("{first}{}{last}\n", ".".repeat(510));
    let side = |start, end| row(start, '.') + &row('.', '.').repeat(510) + &row('.', end);
    let sheet = format!("{}\n{}", side('S', 'E'), side('.', '.'));
    for command in ["trace", "trace --algorithm astar", "solve", "sweep"] {
        let script = format!("ulimit -v 400000; exec \"$0\" {command} -");
        let mut shell = assert_cmd::Command::new("sh");
        let done = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_mazetui")])
            .write_stdin(&*sheet)
            .assert();
        done.code(2).stderr("error: there is too little memory for the search\n");
    }
}
