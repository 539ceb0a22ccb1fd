//! Timing several ways of doing one job, side by side.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use super::Result;

const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 200;
/// No round beyond the fewest starts after this long.
const ALLOWANCE: Duration = Duration::from_secs(3);
/// No round at all starts after this long, since so long a time hardly varies.
const LIMIT: Duration = Duration::from_secs(12);

/// A quicker side repeats its job, so that it is not charged for the caches that the others left.
const SHORTEST_TURN: Duration = Duration::from_millis(10);

/// One way of doing the job. It returns its answer.
pub type Side<'a, T> = &'a mut dyn FnMut() -> Result<T>;

/// Runs the sides in turn, round after round, and returns the least time of each.
///
/// Taking turns spreads the machine's other work over all sides, and that work only ever adds time.
///
/// # Errors
///
/// If a side fails, or two of them give different answers.
pub fn race<T: PartialEq + Debug, const N: usize>(
    mut sides: [Side<T>; N],
) -> Result<[Duration; N]> {
    let least = race_all(&mut sides)?;
    Ok(std::array::from_fn(|side| least[side]))
}

/// [`race`] for any number of sides.
pub fn race_all<T: PartialEq + Debug>(sides: &mut [Side<T>]) -> Result<Vec<Duration>> {
    let mut least = vec![Duration::MAX; sides.len()];
    let began = Instant::now();
    for round in 0..MOST_ROUNDS {
        if began.elapsed() > if round < FEWEST_ROUNDS { LIMIT } else { ALLOWANCE } {
            break;
        }
        let mut answers = Vec::new();
        for (side, least) in sides.iter_mut().zip(&mut least) {
            let turn = Instant::now();
            answers.push(loop {
                let start = Instant::now();
                let answer = black_box(side()?);
                *least = start.elapsed().min(*least);
                if turn.elapsed() > SHORTEST_TURN {
                    break answer;
                }
            });
        }
        if answers.windows(2).any(|pair| pair[0] != pair[1]) {
            return Err(format!("the sides disagree: {answers:?}").into());
        }
    }
    Ok(least)
}

/// A time in milliseconds, to three figures or so.
pub fn millis(time: Duration) -> String {
    let millis = time.as_secs_f64() * 1000.0;
    let decimals = [100.0, 10.0, 0.1].into_iter().filter(|&limit| millis < limit).count();
    format!("{millis:.decimals$} ms")
}

/// How many times `part` goes into `whole`.
pub fn ratio(whole: Duration, part: Duration) -> String {
    let ratio = whole.div_duration_f64(part);
    let decimals = [100.0, 1.0, 0.1].into_iter().filter(|&limit| ratio < limit).count();
    format!("{ratio:.decimals$}×")
}

/// Prints the head of a Markdown table whose columns, after the first, hold figures.
pub fn print_head(titles: &[&str]) {
    println!("\n| {} |\n|---|{}", titles.join(" | "), "--:|".repeat(titles.len() - 1));
}

/// Prints a row of a Markdown table.
pub fn print_row(work: &str, figures: &[String]) {
    println!("| {work} | {} |", figures.join(" | "));
}
