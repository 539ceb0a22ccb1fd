//! Keeping memory free for editing and saving.
//!
//! A search can stop when memory runs out, but an edit or a save would abort the program. Under a
//! limit such as `ulimit -v`, searches must therefore not get all of it.

use crate::maze::{Kind, Maze, Size};

/// Memory that is set aside. It is never touched, so it costs only address space.
#[derive(Debug, Default)]
pub(super) struct Reserve(Vec<u8>);

impl Reserve {
    /// Sets aside enough for a few edits of `maze`, or as much of that as can be had.
    pub(super) fn fill(&mut self, maze: &Maze) {
        if self.0.capacity() == 0 {
            let bytes = bytes_for_edit(maze.kind(), maze.size());
            let _ = (1..=3).rev().any(|edits| self.take(edits * bytes));
        }
    }

    pub(super) fn release(&mut self) {
        self.0 = Vec::new();
    }

    fn take(&mut self, bytes: usize) -> bool {
        self.0.try_reserve_exact(bytes).is_ok()
    }
}

pub(super) fn has_room_to_edit(kind: Kind, size: Size) -> bool {
    // Without `black_box`, the compiler may drop an allocation that nothing uses.
    std::hint::black_box(&mut Reserve::default()).take(bytes_for_edit(kind, size))
}

/// An edit makes a copy of the maze, at a byte a cell, and a smaller overview of it.
fn bytes_for_edit(kind: Kind, size: Size) -> usize {
    2 * size.area() * kind.sides().len()
}
