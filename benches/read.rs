//! Reading one grid in several forms, beside the same grid in `.` and `#`.
//!
//! `cargo bench --bench read`

pub mod support;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use support::Result;
use support::timing::{self, millis, ratio};

const SIDE: usize = 4000;

fn main() -> Result<()> {
    if !support::is_benchmark_run() {
        return Ok(());
    }
    let mut random = Pcg32::new(7, 0);
    let mut walls: Vec<_> = (0..SIDE * SIDE).map(|_| random.next_u32() % 100 < 30).collect();
    (walls[0], walls[SIDE * SIDE - 1]) = (false, false);
    let write = |symbols: [&str; 2], [open, gap, between, close]: [&str; 4]| {
        let row = |row: &[bool]| {
            Vec::from_iter(row.iter().map(|&wall| symbols[usize::from(wall)])).join(gap)
        };
        format!("{open}{}{close}", Vec::from_iter(walls.chunks(SIDE).map(row)).join(between))
    };
    let mut plain = write([".", "#"], ["", "", "\n", ""]);
    plain.replace_range(..1, "S");
    plain.replace_range(plain.len() - 1.., "E");
    let expected = mazetui::read(plain.as_bytes())?.into_maze();

    let options = mazetui::ReadOptions::default().corners();
    timing::print_head(&["Reading a 4000×4000 grid", "This form", "In `.#`", "Ratio"]);
    for (form, punctuation) in [
        ("0 and 1, packed", ["", "", "\n", "\n"]),
        ("0 and 1 with spaces, under a size line", ["4000 4000\n", " ", "\n", "\n"]),
        ("0 and 1 with commas", ["", ",", "\n", "\n"]),
        ("0 and 1 in JSON", ["[[", ",", "],[", "]]"]),
    ] {
        let matrix = write(["0", "1"], punctuation);
        let is_same = |text: &str| Ok(options.read(text.as_bytes())?.maze() == &expected);
        let [ours, plain] = timing::race([&mut || is_same(&matrix), &mut || is_same(&plain)])?;
        timing::print_row(form, &[millis(ours), millis(plain), ratio(ours, plain)]);
    }
    Ok(())
}
