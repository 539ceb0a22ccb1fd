//! `mazetui grade` on a small class, whose solvers are shell scripts around mazetui itself.

#![cfg(test)]
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

const RIGHT: &str = r#"echo changed >solver.log; "$MAZETUI" solve "$1" --penalty "$2""#;
const NEVER_FREE: &str = r#""$MAZETUI" solve "$1" --penalty $(($2 + ($2 == 0)))"#;

/// Ann is right, "=Bob" is wrong at a penalty of 0, and Cy has handed in nothing.
fn class() -> TempDir {
    let class = tempfile::tempdir().unwrap();
    for (name, script) in [("ann", Some(RIGHT)), ("=bob", Some(NEVER_FREE)), ("cy", None)] {
        let folder = class.path().join(name);
        fs::create_dir(&folder).unwrap();
        script
            .inspect(|it| fs::write(folder.join("source"), format!("#!/bin/sh\n{it}\n")).unwrap());
    }
    class
}

/// The exit status, standard output and standard error of `mazetui grade LINE …`.
fn grade(class: &Path, line: &str) -> (i32, String, String) {
    let output = cargo_bin_cmd!("mazetui")
        .current_dir(class)
        .env("MAZETUI", env!("CARGO_BIN_EXE_mazetui"))
        .args(format!("grade {line} --seed 1 --count 8 --group basic,zero-penalty").split(' '))
        .args(["--build", "cp source solver && chmod +x solver"])
        .args(["--", "./solver", "{file}", "{penalty}"])
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn each_submission_gets_its_own_marks_and_none_is_changed() {
    let class = class();
    let log = class.path().join("ann/log");
    fs::write(&log, "mine").unwrap();
    symlink(&log, class.path().join("ann/solver.log")).unwrap();
    let (status, out, err) = grade(class.path(), "ann/ =bob cy nobody --json");
    let mut rows: Vec<Value> = out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    rows.sort_by_key(|it| it["submission"].to_string());
    let marks: Vec<_> =
        rows.iter().map(|it| json!([it["submission"], it["passed"], it["score"]])).collect();
    let expected = json!([
        ["=bob", false, 0.5],
        ["ann/", true, 1.0],
        ["cy", false, 0.0],
        ["nobody", false, 0.0]
    ]);
    assert_eq!((status, json!(marks), &*err), (1, expected, ""));
    assert_eq!(rows[0]["groups"][0], json!({"name": "basic", "passed": true, "reason": null}));
    assert_eq!(rows[2]["groups"][1]["reason"], "the build failed: exit status 1");
    assert_eq!(fs::read_to_string(log).unwrap(), "mine");
    assert!(!class.path().join("ann/solver").exists());
    assert_eq!(grade(class.path(), "ann").0, 0);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let (_, out, _) = grade(class().path(), "=bob --csv");
    let expected = "submission,passed,score,basic,zero-penalty,judged_on,seed,reason\n\
                    '=bob,false,0.5,true,false,cost route walls,1,";
    assert!(out.starts_with(expected), "{out}");
}

#[test]
fn feedback_shows_the_smallest_maze_or_the_failed_build_and_replaces_only_feedback() {
    let class = class();
    let read = |name| fs::read_to_string(class.path().join(name)).unwrap();
    for _ in 0..2 {
        assert_eq!(grade(class.path(), "=bob cy --feedback notes").0, 1);
    }
    let bob = read("notes/=bob.txt");
    assert!(bob.contains("at its smallest: wall maze, 2×2, penalty 0"), "{bob}");
    assert!(read("notes/cy.txt").contains("on standard error:\n  cp: "));

    fs::write(class.path().join("notes/ann.txt"), "Ask Ann about this.").unwrap();
    for line in ["ann --feedback notes", "ann --feedback ann/notes"] {
        let (status, out, _) = grade(class.path(), line);
        assert_eq!((status, &*out), (2, ""), "{line}");
    }
    assert_eq!(read("notes/ann.txt"), "Ask Ann about this.");
    assert!(!class.path().join("ann/notes").exists());
}

#[test]
fn gradescope_gets_a_test_for_each_group() {
    let class = class();
    let results: Value = serde_json::from_str(&grade(class.path(), "=bob --gradescope").1).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let scores: Vec<_> =
        tests.iter().map(|it| json!([it["name"], it["score"], it["max_score"]])).collect();
    assert_eq!(json!(scores), json!([["basic", 1, 1], ["zero-penalty", 0, 1]]));
    assert!(tests[1]["output"].as_str().unwrap().contains("the right answer"));
    assert_eq!(grade(class.path(), "ann =bob --gradescope").0, 2);
}
