//! Each way to write a maze, and the maze that it is.

use super::*;
use crate::maze::{Dir, Kind, Size};

const SHEET: &str = "S.#/...//#../.E.";

#[test]
fn sheets() {
    check_read(&[
        ("Front:\nS.#\n...\nBack:\n#..\n.E.", SHEET, &[]),
        ("# back side\n#..\n\n.E.\n[FRONT]\nS.#\n...", SHEET, &[]),
        ("S.#\n...\n// back\n#..\n.E.", SHEET, &[]),
        ("front  back\nS.#    #..\n...    .E.", SHEET, &[]),
        ("S.#\t#..\n...\t.E.", SHEET, &[]),
        ("2 3\nS.#\n...\n#..\n.E.", SHEET, &[]),
        ("2 3\nS.# #..\n... .E.", SHEET, &[]),
        ("2,3,\nfront\nS.#\n...\nback\n#..\n.E.", SHEET, &[]),
        ("S.#\n\n...\n\n\n\n#..\n\n.E.", SHEET, &[]),
        ("S.#\n    ...\n\n    #..\n    .E.", SHEET, &[]),
        ("```text\nS.#\n...\n```\n```\n#..\n.E.\n```", SHEET, &[]),
        ("S..\n\n..E", "S..//..E", &[]),
        ("S#\n\nE#", "S#//E#", &[]),
    ]);
}

#[test]
fn quoted_lists() {
    check_read(&[
        (r##"{"S.#","..."}{"#..",".E."}"##, SHEET, &[]),
        ("{“S.#”, “…”}\n{“#..”, “.E.”}\nReturns: 4", SHEET, &[]),
        ("3 4\n....\nf = ['S.#', # top\n '...',]\nb = ['#..', '.E.']\nok = ['.', '#']", SHEET, &[]),
        (r##"{"back": ["#..", ".E."], "name": ["first"], "front": ["S.#", "..."]}"##, SHEET, &[]),
        (
            "String[] a = {\n\"S.#\", // [0]\n\"...\"};\nString[] b = {\"#..\", \".E.\"};",
            SHEET,
            &[],
        ),
        ("f = ['S', '.']\nb = ['E', '.']", "S/.//E/.", &[]),
        ("[\n['S', '.'],\n['.', 'E']]", "S./.E", &[]),
        (r#"["S.#", "..E"]"#, "S.#/..E", &[]),
        ("// was {\"..S\"} {\"E..\"}\nS.E", "S.E", &[]),
        ("Maze [\"A\"]\nS.E", "S.E", &[1]),
    ]);
}

#[test]
fn the_program_around_the_lists_is_ignored() {
    let (front, back) = (r#""S.#", "...""#, r##""#..", ".E.""##);
    for text in [
        r#"d = {"NE", "SE"}; f = {FRONT}; b = {BACK};"#,
        "f = [FRONT]\nb = [BACK]\nprint(['...'])\nw = {'##': 1}",
        "/* was\n{\"S..\", \"...\"} */\nf = {FRONT}; // or {\"..S\", \"...\"}\nb = {BACK};",
        "f = [FRONT]  # was ['S..', '...']\nb = [BACK]",
        "f = { /* the\ntop */ FRONT /* end */ }; b = {BACK};",
        "f = [  #top\nFRONT,  #1\n]\nb = [BACK]",
        r#"vec!["S.#".to_string(), String::from("...")], [BACK]"#,
        r#"[b"S.#", b"..."], [BACK]"#,
    ] {
        check_read(&[(&text.replace("FRONT", front).replace("BACK", back), SHEET, &[])]);
    }
}

#[test]
fn text_grids() {
    check_read(&[
        ("S#\n+G", "S#/.E", &[]),
        ("S # \n    \n## E", "S.#./..../##.E", &[]),
        ("###S\n# # \n### \n    \n##E ", "###S/#.#./###./..../##E.", &[]),
        ("#S#\n   \n#E#", "#S#/.../#E#", &[]),
        ("####\n#S #\n\n#  #\n# E#\n####", "####/#S.#/#..#/#.E#/####", &[]),
        ("3 4\nS#\n\n# E", "S#../..../#.E.", &[]),
        ("2 3\n #S\n #E", ".#S/.#E", &[]),
        ("2 5\nS. ..\n## .E", "S..../##..E", &[]),
        ("2 3\n###\n#SE", "###/#SE", &[]),
        ("S,.,#\n.,.,E\n,,", "S.#/..E", &[]),
        ("S\t.\n#\tE", "S./#E", &[]),
        ("S . #\n. . E", "S.#/..E", &[]),
        ("S.\n\n..\n\n#.\n\n.E", "S./../#./.E", &[]),
        (" #S# \n # # \n #E# ", "#S#/#.#/#E#", &[]),
        (" S#\n .E", "S#/.E", &[]),
        ("SE", "SE", &[]),
        ("#\nS\n.\nE", "#/S/./E", &[]),
    ]);
}

#[test]
fn titles_and_notes() {
    check_read(&[
        ("Maze\nS..#\n...E", "S..#/...E", &[1]),
        ("# From S to E\n\nS.E", "S.E", &[1]),
        ("A to B\n======\n\nS....E", "S....E", &[1, 2]),
        ("Base\nS.E\nReturns: 2", "S.E", &[1, 3]),
        ("Maze 2 of 3\n1 3\nS.E", "S.E", &[1]),
        ("2024 10 12\n1 2\n0 0 E", "1 2/0 0 E", &[1]),
        ("Week 4\n4x4\n1 2\n0 0 E", "1 2/0 0 E", &[1, 2]),
        ("Back\n1 2", "1 2", &[1, 2]),
        ("####\n# Level\n####\n\nS..#\n.#.#\n...E", "S..#/.#.#/...E", &[1, 2, 3]),
        (
            "#########\n# Level 1\n#########\nS..#\n.#.#\n.#..\n....\n...E",
            "S..#/.#.#/.#../..../...E",
            &[1, 2, 3],
        ),
        ("#S.E\n3 4", "#S.E", &[2]),
    ]);
}

#[test]
fn wall_lists() {
    check_read(&[
        ("1 1", "1 1", &[1]),
        ("2 2\n1 1 n,w\n0 0\n0 0 NW\n1 1 N", "2 2/0 1 S/1 0 E", &[]),
        ("#####\n# S.E\n#####\n1 2\n##\n# one\n0 0 E", "1 2/0 0 E", &[]),
        ("2 2\n#######\n# nothing yet", "2 2", &[1]),
        ("\"1\",\"2\"\nrow,col,walls\n\"0\",\"0\",\"E\"\n,,", "1 2/0 0 E", &[2]),
        ("2 2\n2 2\n0 0 EX\n0 0 S 1\n0 -1 S\n0\n0 1 S", "2 2/0 1 S", &[2, 3, 4, 5, 6]),
        ("2 2 // size\n0 0 E // a wall\n0 0 S # another", "2 2/0 0 ES", &[]),
        ("```\n1 2\n0 0 E\n```", "1 2/0 0 E", &[]),
    ]);
}

#[test]
fn what_saving_would_drop_is_known() {
    for (text, loss) in [
        ("// kept\nfront\nS..\nback\nE..", None),
        ("+---+---+\n| G   S |\n+---+---+", None),
        ("Title\nS.E", Some(Loss::SurroundingText)),
        ("```\nS.E\n```", Some(Loss::SurroundingText)),
        ("Title\n1 2\n5 5 N", Some(Loss::SkippedLines)),
        ("S#+E", Some(Loss::ForeignFormat)),
        ("%P.%", Some(Loss::ForeignFormat)),
        ("SX\nXE\n..", Some(Loss::ForeignFormat)),
        ("S,.\n.,E", Some(Loss::ForeignFormat)),
        ("['S.', '.E']", Some(Loss::ForeignFormat)),
        ("## #\n#  #\n# ##", Some(Loss::ForeignFormat)),
    ] {
        assert_eq!(reading(text).loss, loss, "{text:?}");
    }
    assert_eq!(options("--from 0,1").read(b"S.E").unwrap().loss, Some(Loss::OwnEnds));
}

#[test]
fn past_a_hundred_warnings_one_more_counts_the_rest() {
    let reading = reading(&format!("1 1\n{}", "5 5 N\n".repeat(350)));
    assert_eq!(reading.warnings().len(), 101);
    assert_eq!(
        reading.warnings()[100].to_string(),
        "line 102: 250 more warnings from here on left out"
    );
}

#[test]
fn every_reader_stops_when_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    for text in ["1 2\n0 0 E", "S.E", "['S.'] ['E.']", "+-+\n| |\n+-+", "height 1\nwidth 1\nmap\n."]
    {
        let error = read_with(text.as_bytes(), ReadOptions::default(), &progress).unwrap_err();
        assert_eq!(error.message(), "cancelled", "{text:?}");
    }
}

#[test]
fn a_long_wall_list_holds_exactly_its_walls() {
    let size = Size::new(150, 130);
    let is_listed =
        |pos: Pos, dir: Dir| (pos.row * 31 + pos.col * 17 + dir as usize * 5).is_multiple_of(7);
    let mut expected = Maze::blank(Kind::Walls, size).unwrap();
    let mut text = String::from("150 130\n");
    for pos in size.positions() {
        text += &format!("{} {} ", pos.row, pos.col);
        for dir in Dir::ALL.into_iter().filter(|&dir| is_listed(pos, dir)) {
            expected.set_wall(pos, dir, true);
            text.push(dir.letter());
        }
        text += if pos.col == 0 { "\n0 0 EX\n150 0 N\n# a comment\n" } else { "\n" };
    }
    let reading = reading(&text);
    assert_eq!(reading.maze(), &expected);
    assert!(reading.warnings()[100].message().starts_with("200 more"));
}
