//! `mazetui generate`, run as a user runs it.
#![cfg(test)]

use std::fs;
use std::process::{Command, Output, Stdio};

fn mazetui(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazetui"));
    command.args(arguments.split_whitespace());
    command
}

fn printed(arguments: &str) -> String {
    let Output { status, stdout, stderr } = mazetui(arguments).output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn refusal(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), stdout.len()), (Some(2), 0));
    String::from_utf8(stderr).unwrap()
}

/// Runs the command in the first line of a maze.
fn made_again(maze: &str) -> String {
    printed(maze.lines().next().unwrap().strip_prefix("// mazetui ").unwrap())
}

#[test]
fn a_maze_with_a_random_seed_opens_and_can_be_made_again() {
    for arguments in [
        "generate fold --size 7X9 --min-folds 1",
        "generate fold --size 7x9 --min-folds 1 --contest",
        "generate walls --size 9×7",
        "generate walls --size 1x1 -o -",
        "generate walls --size 9x7 --algorithm Backtracker --loops 30%",
        "generate walls --size 9x7 --penalty 2 --min-knocks 1 --unique",
        "generate grid --size 9x7",
        "generate grid --size 9x7 --walls 45% --terrain",
    ] {
        let text = printed(arguments);
        assert_eq!(made_again(&text), text);
        let maze = mazetui::read(text.as_bytes()).unwrap().into_maze();
        assert!(mazetui::solve(&maze, mazetui::Knocking::Off).is_some(), "{text}");
    }
}

#[test]
fn plain_and_contest_change_how_a_maze_is_written_and_not_the_maze() {
    let maze = |text: &str| mazetui::read(text.as_bytes()).unwrap().into_maze();
    let fold = "generate fold --size 5x7 --min-folds 1 --seed 3";
    for arguments in [fold, "generate walls --size 4x5 --seed 3"] {
        let usual = printed(arguments);
        assert_eq!(printed(&format!("{arguments} --plain")), usual.split_once('\n').unwrap().1);
    }
    let lists = printed(&format!("{fold} --contest --plain"));
    assert!(lists.starts_with("{\"") && lists.ends_with("\"}\n"), "{lists}");
    assert_eq!(maze(&lists), maze(&printed(fold)));
}

#[test]
fn a_grid_of_any_shape_opens_with_the_costs_that_were_written() {
    for size in ["1x2", "1x9", "9x1", "2x2", "4x4", "12x14"] {
        let text = printed(&format!("generate grid --size {size} --walls 0 --terrain --plain"));
        let maze = mazetui::read(text.as_bytes()).unwrap().into_maze();
        let written = text.lines().flat_map(str::chars).map(|it| it.to_digit(10).unwrap_or(1));
        assert!(maze.cells().map(|cell| u32::from(maze.cost(cell))).eq(written), "{text}");
    }
}

#[test]
fn the_bundled_mazes_are_what_their_commands_make() {
    let mut checked = 0;
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        if let Some(command) = text.find("// mazetui generate") {
            assert_eq!(made_again(&text[command..]), text[command..].replace('\r', ""));
            checked += 1;
        }
    }
    assert_eq!(checked, 13);
}

#[test]
fn a_file_is_replaced_only_by_a_whole_maze() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze");
    let arguments = "generate walls --size 5x5 --seed 7";
    let output = mazetui(arguments).arg("-o").arg(&file).output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty());
    refusal(mazetui("generate fold --size 5x2 -o").arg(&file));
    assert_eq!(fs::read_to_string(&file).unwrap(), printed(arguments));

    let message = refusal(mazetui(arguments).arg("-o").arg(folder.path().join("no/maze")));
    assert!(message.contains("cannot write") && message.contains("folder does not exist"));
}

#[test]
fn a_bad_request_says_what_is_allowed() {
    for (arguments, advice) in [
        ("walls --size 40", "ROWSxCOLS, such as 12x16"),
        ("walls --size 0x5", "at least 1 row"),
        ("walls --size 6000x6000", "25,000,000"),
        ("walls --size 4x4 --loops 101", "from 0 to 100"),
        ("walls --size 4x4 --seed -1", "a seed is a whole number"),
        ("walls --size 4x4 --algorithm prim", "kruskal, wilson, backtracker"),
        ("walls --size 5x5 --min-knocks 1", "needs a --penalty"),
        ("walls --size 5x5 -p 3 --min-knocks 6", "no 5×5 maze can need 6 knocks"),
        ("walls --size 1x9 -p 0 --min-knocks 1", "no 1×9 maze can need 1 knock"),
        ("walls --size 2x2 --loops 100 --unique", "with only one best route"),
        ("walls --size 0x5 --unique", "at least 1 row"),
        ("walls --size 600x600 --unique", "up to 250,000 squares"),
        ("walls --size 5x5 --names - -o -", "-o must name a folder"),
        ("grid --size 6000x6000", "25,000,000"),
        ("grid --size 4x4 --walls -1", "from 0 to 100"),
        ("grid --size 10x10 --walls 82", "at most 81% walls"),
        ("fold --size 4x2", "at least 3 columns"),
        ("fold --size 8x8 --min-folds 0", "from 1"),
        ("fold --size 8x8 --min-folds -1", "from 1"),
    ] {
        let message = refusal(&mut mazetui(&format!("generate {arguments}")));
        assert!(message.contains(advice), "{arguments}: {message}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = mazetui("generate walls --size 9x9");
    let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
