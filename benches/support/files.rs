//! The mazes that are measured. All are the same on every run.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{MAZETUI, Result};

const SEED: u64 = 7;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Writes `text` to a file under `target/`.
pub fn save(name: &str, text: &str) -> Result<PathBuf> {
    let path = path(name);
    fs::write(&path, text)?;
    Ok(path)
}

/// The file of `mazetui generate walls --size ROWSxCOLS --seed 7`, which is made only once.
pub fn kruskal(rows: usize, cols: usize) -> Result<PathBuf> {
    let size = format!("{rows}x{cols}");
    let path = path(&format!("kruskal-{size}"));
    if !path.exists() {
        let arguments = ["generate", "walls", "--size", &size, "--seed", &SEED.to_string(), "-o"];
        if !Command::new(MAZETUI).args(arguments).arg(&path).status()?.success() {
            return Err(format!("cannot generate {}", path.display()).into());
        }
    }
    Ok(path)
}

/// The text of a wall maze, with the `letters` of each square's walls.
pub fn wall_list(
    rows: usize,
    cols: usize,
    letters: impl Fn(usize, usize) -> &'static str,
) -> String {
    let mut text = format!("{rows} {cols}\n");
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{row} {col} {}", letters(row, col));
    }
    text
}

/// The text of one corridor that winds through every row.
pub fn serpentine(rows: usize, cols: usize) -> String {
    wall_list(rows, cols, |row, col| if col == [cols - 1, 0][row % 2] { "" } else { "S" })
}

/// Where a sheet has its end.
#[derive(Clone, Copy)]
pub enum End {
    /// On the back's last column, which every left fold turns up.
    Reachable,
    /// In the middle of the back, which no fold turns up, so that a search visits all it can.
    Hidden,
    /// In the last corner of the front, with the start in the first.
    FarCorner,
}

/// The text of a square sheet with walls strewn at random. Its start is in the middle, unless
/// `end` says otherwise.
pub fn sheet(length: usize, wall_percent: u32, end: End) -> String {
    let mut random = Pcg32::new(SEED, 0);
    let mut sides = [(); 2].map(|()| strewn(length, wall_percent, &mut random));
    let (middle, last) = (length / 2, length - 1);
    match end {
        End::Reachable => sides[1][0][last] = 'E',
        End::Hidden => sides[1][0][middle] = 'E',
        End::FarCorner => (sides[0][0][0], sides[0][last][last]) = ('S', 'E'),
    }
    if !matches!(end, End::FarCorner) {
        // An open row keeps the start from being walled in.
        sides[0][middle].fill('.');
        sides[0][middle][middle] = 'S';
    }
    sides.map(lines).join("\n")
}

/// The text of a square grid with walls strewn at random, from corner to corner.
pub fn grid(length: usize, wall_percent: u32) -> String {
    let mut cells = strewn(length, wall_percent, &mut Pcg32::new(SEED, 0));
    (cells[0][0], cells[length - 1][length - 1]) = ('S', 'E');
    lines(cells)
}

fn strewn(length: usize, wall_percent: u32, random: &mut Pcg32) -> Vec<Vec<char>> {
    let mut cell = || if random.next_u32() % 100 < wall_percent { '#' } else { '.' };
    (0..length).map(|_| (0..length).map(|_| cell()).collect()).collect()
}

fn lines(cells: Vec<Vec<char>>) -> String {
    cells.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}
