use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::course::COURSE;
use crate::input::BUNDLED;
use crate::storage::Disk;
use crate::testing::penalty;

/// As each version of the format has it. These files must never change.
const VERSION_1: &str = include_str!("../../tests/cases/stored/progress-1.json");
const VERSION_2: &str = include_str!("../../tests/cases/stored/progress-2.json");

fn id(text: &str) -> MazeId {
    MazeId::of(&crate::read(text.as_bytes()).unwrap().into_maze())
}

fn bundled(name: &str) -> MazeId {
    id(BUNDLED.iter().find(|maze| maze.name == name).unwrap().text)
}

fn one(maze: MazeId, knocking: Knocking, cost: u64, star: bool) -> Scores {
    let mut scores = Scores::default();
    scores.add(maze, knocking, Score { cost, star });
    scores
}

/// A progress file whose folder does not exist yet.
fn fresh() -> (TempDir, ScoreFile, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("state/mazetui");
    (home, ScoreFile::in_folder(Arc::new(Disk), folder.clone()), folder.join("progress.json"))
}

fn holding(bytes: &[u8]) -> (TempDir, ScoreFile, PathBuf) {
    let (home, file, path) = fresh();
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    (home, file, path)
}

#[test]
fn a_maze_is_known_by_its_content_alone() {
    assert_eq!(id("S.#\n..E"), id("// A title\r\n\r\ns.#\r\n..e\r\n"));
    let others =
        ["S.#\n..E", "S..\n..E", ".S#\n..E", "S.#\n.E.", "S.\n#.\n.E", "S.#\n..E\n\n...\n..."];
    assert_eq!(std::collections::BTreeSet::from(others.map(id)).len(), others.len());
}

#[test]
fn every_version_is_read_and_the_latest_is_written() {
    let mut scores = one(bundled("first-fold"), Knocking::Off, 11, true);
    scores.merge(&one(bundled("knock4x4"), Knocking::Off, 14, false));
    scores.merge(&one(bundled("knock4x4"), penalty(2), 8, true));
    for text in [VERSION_1.to_owned(), format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))] {
        assert_eq!(holding(text.as_bytes()).1.load().unwrap(), scores);
    }
    let (_home, file, path) = holding(VERSION_1.as_bytes());
    let mut finished = Scores::default();
    COURSE[..2].iter().for_each(|lesson| finished.finish(lesson));
    file.add(&finished).unwrap();
    scores.merge(&finished);
    assert_eq!(holding(VERSION_2.as_bytes()).1.load().unwrap(), scores);
    assert_eq!(fs::read_to_string(path).unwrap(), VERSION_2.replace("\r\n", "\n"));
}

#[test]
fn reading_creates_nothing() {
    let (home, file, _) = fresh();
    assert_eq!(file.load().unwrap(), Scores::default());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_worse_result_replaces_no_better_one() {
    let ((_home, file, _), maze) = (fresh(), MazeId(7));
    let add = |cost, star| {
        file.add(&one(maze, Knocking::Off, cost, star)).unwrap();
        file.load().unwrap().get(maze, Knocking::Off).map(|score| (score.cost, score.star))
    };
    assert_eq!([add(30, false), add(40, false)], [Some((30, false)); 2]);
    assert_eq!([add(20, true), add(20, false)], [Some((20, true)); 2]);
    assert_eq!(file.load().unwrap().get(maze, penalty(0)), None);
}

#[test]
fn writers_at_once_lose_nothing_of_each_others() {
    let (_home, file, _) = fresh();
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let file = &file;
            scope.spawn(move || {
                for price in 0..8 {
                    file.add(&one(MazeId(writer), penalty(price), 1, false)).unwrap();
                    file.load().unwrap();
                }
            });
        }
    });
    assert_eq!(file.load().unwrap().results.len(), 32);
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone() {
    let changed = |from, to| VERSION_1.replacen(from, to, 1).into_bytes();
    for (bytes, cause) in [
        (Vec::new(), "damaged (EOF"),
        (VERSION_1.as_bytes()[..VERSION_1.len() / 2].to_vec(), "damaged (EOF"),
        (vec![0; 200], "damaged"),
        (b"{}".to_vec(), "missing field `version`"),
        (changed("11", "-11"), "line 7"),
        (changed("\"star\"", "\"note\": 1, \"star\""), "unknown field `note`"),
        (changed("\"maze\": \"", "\"maze\": \"0"), "16 hexadecimal digits"),
        (changed("\"version\": 1", "\"version\": 0"), "no version 0"),
        (changed("\"version\": 1", "\"version\": 4"), "newer mazetui (format 4"),
        (br#"{"version": 3, "results": "elsewhere"}"#.to_vec(), "newer mazetui (format 3"),
    ] {
        let (_home, file, path) = holding(&bytes);
        for outcome in [file.load(), file.add(&one(MazeId(1), Knocking::Off, 1, true))] {
            let message = outcome.unwrap_err().to_string();
            assert!(message.contains("progress.json: ") && message.contains(cause), "{message}");
        }
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn a_place_that_cannot_hold_the_file_is_reported() {
    let (home, file, path) = fresh();
    fs::write(home.path().join("state"), "").unwrap();
    assert!(file.add(&one(MazeId(1), Knocking::Off, 1, true)).is_err());

    fs::remove_file(home.path().join("state")).unwrap();
    fs::create_dir_all(path).unwrap();
    assert!(file.load().unwrap_err().to_string().ends_with("it is no plain file"));
}
