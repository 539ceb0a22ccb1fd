//! What a command may write over: never its own input, and with a maze only another maze.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use same_file::Handle;

use super::Failure;
use crate::atomic_file::{is_stream, plain_file};
use crate::format::ReadOptions;
use crate::input::{self, Source};
use crate::maze::Kind;
use crate::progress::Progress;

/// The id of `-o`, in every command that has it.
const OUTPUT: &str = "output";

/// The letters that mazes are written with: sides, hex digits, marks and walls. Hardly a line of
/// prose or of a program can do without the others.
const MAZE_LETTERS: &str = "NSEW ABCDEF GP OTX";

/// Refuses a command whose `-o` or standard output is a file that it reads.
///
/// The inputs are standard input and every other argument that is a path or a word of a solver's
/// command, so a new command or option is covered without any code of its own.
pub(super) fn check_inputs_are_safe(mut matches: &ArgMatches) -> Result<(), Failure> {
    while let Some((_, subcommand)) = matches.subcommand() {
        matches = subcommand;
    }
    let mut outputs = Vec::new();
    for path in paths(matches, OUTPUT) {
        outputs.extend(plain_file(path).map(|file| (format!("-o {}", path.display()), file)));
    }
    outputs.extend(Handle::stdout().ok().map(|file| ("standard output".to_owned(), file)));
    // A terminal is both input and output, and a file that `>` has emptied has nothing to lose.
    outputs.retain(|(_, file)| has_contents(file));

    for (output, file) in outputs {
        if let Some(input) = input_that_is(&file, matches) {
            return Err(Failure::new(format!(
                "{output} would overwrite {input}, which this command reads; choose another file"
            )));
        }
    }
    Ok(())
}

fn has_contents(file: &Handle) -> bool {
    file.as_file().metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0)
}

/// The name under which the command reads `file`, if it does.
fn input_that_is(file: &Handle, matches: &ArgMatches) -> Option<String> {
    for id in matches.ids().filter(|&id| id != OUTPUT) {
        for path in paths(matches, id.as_str()) {
            if plain_file(path).as_ref() == Some(file) {
                return Some(path.display().to_string());
            }
        }
    }
    let is_stdin = Handle::stdin().is_ok_and(|stdin| stdin == *file);
    is_stdin.then(|| "standard input".to_owned())
}

/// Those values of an argument that can name a file.
fn paths<'a>(matches: &'a ArgMatches, id: &str) -> Vec<&'a Path> {
    let mut paths = Vec::new();
    if let Ok(Some(values)) = matches.try_get_many::<PathBuf>(id) {
        paths.extend(values.map(PathBuf::as_path));
    }
    if let Ok(Some(words)) = matches.try_get_many::<OsString>(id) {
        paths.extend(words.map(Path::new));
    }
    paths.retain(|&path| path != "-");
    paths
}

/// Refuses to let a new maze replace a file that holds anything else than a maze, unless `force`.
pub(super) fn check_replaceable(path: &Path, force: bool) -> Result<(), Failure> {
    let has_contents = path.metadata().is_ok_and(|facts| facts.is_file() && facts.len() > 0);
    if force || !has_contents || is_stream(path) || holds_only_a_maze(path) {
        return Ok(());
    }
    Err(Failure::new(format!(
        "{} holds something other than a plain maze; choose another name, or give --force to \
         replace it",
        path.display()
    )))
}

/// It is not enough that a maze can be read from the file, because the readers also find one in
/// the source of a solver or in a page of notes. A wrong "no" only costs the user a `--force`.
fn holds_only_a_maze(path: &Path) -> bool {
    let source = Source::File(path.to_owned());
    let Ok(loaded) = input::load(&source, ReadOptions::default(), &Progress::default()) else {
        return false;
    };
    let Ok(bytes) = fs::read(path) else { return false };
    let text = String::from_utf8_lossy(&bytes);
    let has_thin_walls = loaded.maze.kind() == Kind::Walls;
    let is_comment = |line: &str| line.starts_with("//") || has_thin_walls && line.starts_with('#');
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty() && !is_comment(line));

    if lines.clone().any(has_words) {
        return false;
    }
    if !has_thin_walls {
        return loaded.warnings.is_empty();
    }
    // A wall list may have ill-formed lines, as `judge --bad-lines` writes them. But mere pairs of
    // numbers, which read as a list of no walls, are more likely the edges of a graph.
    lines.clone().count() == 1 || !lines.all(is_only_numbers)
}

fn has_words(line: &str) -> bool {
    line.chars().any(|it| it.is_alphabetic() && !MAZE_LETTERS.contains(it.to_ascii_uppercase()))
}

fn is_only_numbers(line: &str) -> bool {
    line.chars().all(|it| it.is_ascii_digit() || it.is_whitespace() || ",;.-".contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_replaceable(text: &str) -> bool {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        assert!(check_replaceable(file.path(), true).is_ok());
        check_replaceable(file.path(), false).is_ok()
    }

    #[test]
    fn an_empty_file_or_a_bare_maze_may_be_replaced() {
        for text in [
            "",
            "// Week 5\nS.#\n..E\n",
            "\u{feff}// Week 5\r\nS.#\r\n..E\r\n",
            "2 3\nS.#\n...\nE..\n###\n",
            "{\"S.#\",\n \"...\"}\n{\"E..\",\n \"###\"}\n",
            "1 2\n",
            "2 2\n# The only wall.\n0 0 E\n",
            "2 2\n0 0 E\none two S\n-1 0 N\n",
            "+---+---+\n| S   G |\n+---+---+\n",
            "%%%%%\n%P .%\n%%%%%\n",
        ] {
            assert!(is_replaceable(text), "{text}");
        }
    }

    #[test]
    fn a_program_notes_and_other_data_are_kept_even_with_a_maze_in_them() {
        for text in [
            "print(6)\n",
            "maze = [[1, 0, 1],\n        [1, 0, 1],\n        [1, 0, 1]]\nprint(solve(maze))\n",
            "String[] front = {\"S.#\", \"...\"};\nString[] back = {\"E..\", \"###\"};\nrun();\n",
            "My answer to this maze is wrong.\n\nS.#\n..E\n",
            "not a good one\n\nS.#\n..E\n",
            "2 2\n0 0 E\nAsk why this costs 2.\n",
            "2 2\n0 0 E\n为什么\n",
            "4 4\n0 1\n1 2\n2 3\n",
        ] {
            assert!(!is_replaceable(text), "{text}");
        }
    }
}
