//! What the benchmarks share. Declare it `pub mod support`, since none of them uses all of it.

pub mod files;
pub mod graphs;
pub mod ground;
pub mod peers;
pub mod plain;
pub mod timing;

use std::env;

/// Anything that goes wrong ends the benchmark with its message.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The program under test.
pub const MAZETUI: &str = env!("CARGO_BIN_EXE_mazetui");

/// Whether `cargo bench` started this process. `cargo test --all-targets` starts it too.
pub fn is_benchmark_run() -> bool {
    env::args().any(|argument| argument == "--bench")
}

/// Whether a row is among those asked for, as by `cargo bench --bench search -- sheet`.
pub fn is_selected(row: &str) -> bool {
    let filters: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    filters.is_empty() || filters.iter().any(|filter| row.contains(filter))
}
