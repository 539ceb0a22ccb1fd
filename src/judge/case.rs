//! One problem for a solver: a maze as its file lists it, and a penalty.

use std::fmt;

use crate::maze::{Cell, Dir, Kind, Knocking, Maze, Penalty, Pos, Side, Size};

/// A maze and a penalty. It displays as the text that the solver gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub(crate) maze: Maze,
    /// For a wall maze, the lines below the size. Many lists give one maze, and a bug may lie in
    /// reading them.
    pub(super) lines: Vec<Line>,
    pub(crate) knocking: Knocking,
}

/// A line of a wall list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// A square and its walled sides. One that lies outside the maze is to be skipped.
    Square(Pos, Vec<Dir>),
    /// A line that is to be skipped in a maze of any size.
    IllFormed(String),
}

/// Why a maze is not one that the original problems could pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnfitMaze {
    #[error("this is a grid maze, but a solver gets a wall maze or a two-sided sheet")]
    Grid,
    #[error("a solver's wall maze runs from the first corner to the last, and this one does not")]
    OtherEnds,
}

impl Case {
    /// The wall maze that `lines` list, unless there can be no maze of that size.
    pub(super) fn walls(size: Size, lines: Vec<Line>, knocking: Knocking) -> Option<Self> {
        let mut maze = Maze::blank(Kind::Walls, size).ok()?;
        for line in &lines {
            if let Line::Square(pos, sides) = line
                && size.contains(*pos)
            {
                sides.iter().for_each(|&side| maze.set_wall(*pos, side, true));
            }
        }
        Some(Self { maze, lines, knocking })
    }

    pub(super) fn sheet(maze: Maze) -> Self {
        Self { maze, lines: Vec::new(), knocking: Knocking::Off }
    }

    pub(crate) fn with_knocking(self, knocking: Knocking) -> Self {
        Self { knocking, ..self }
    }

    /// Whether this has an extreme feature that `other` lacks. A solver may fail on that for a
    /// reason of its own, so a failure must not gain one while it shrinks.
    pub(super) fn is_more_extreme_than(&self, other: &Self) -> bool {
        self.extremes().into_iter().zip(other.extremes()).any(|(own, its)| own && !its)
    }

    fn extremes(&self) -> [bool; 3] {
        let Size { rows, cols } = self.maze.size();
        if self.maze.kind() == Kind::Sheet {
            return [cols == 2, crate::solve(&self.maze, self.knocking).is_none(), false];
        }
        let is_bare = |line: &Line| matches!(line, Line::Square(_, sides) if sides.is_empty());
        let is_free = self.knocking == Knocking::On(Penalty::ZERO);
        [rows == 1 || cols == 1, is_free, self.lines.iter().any(is_bare)]
    }

    /// Somebody's own maze, with knocking off. Where `text` is a wall list of it, the solver gets
    /// those lines in their order, but no comment, and ill-formed ones only with `bad_lines`.
    pub(crate) fn given(maze: Maze, text: &str, bad_lines: bool) -> Result<Self, UnfitMaze> {
        match maze.kind() {
            Kind::Sheet => return Ok(Self::sheet(maze)),
            Kind::Grid => return Err(UnfitMaze::Grid),
            Kind::Walls if !maze.is_corner_to_corner() => return Err(UnfitMaze::OtherEnds),
            Kind::Walls => {}
        }
        let size = maze.size();
        let is_content = |line: &&str| !line.is_empty() && !line.starts_with(['#', '/']);
        let lines = text.lines().map(str::trim).filter(is_content).map(Line::parse);
        let below_size = lines.skip_while(|line| matches!(line, Line::IllFormed(_))).skip(1);
        let is_good = |line: &Line| matches!(line, Line::Square(pos, _) if size.contains(*pos));
        let lines = below_size.filter(|line| bad_lines || is_good(line)).collect();
        Ok(Self::walls(size, lines, Knocking::Off).filter(|it| it.maze == maze).unwrap_or_else(
            || {
                let lines = list_walls(&maze, &[Dir::East, Dir::South]);
                Self { maze, lines, knocking: Knocking::Off }
            },
        ))
    }
}

/// A line for each square that has a wall on one of `sides`.
pub(super) fn list_walls(maze: &Maze, sides: &[Dir]) -> Vec<Line> {
    let line = |pos| {
        let is_walled = |side: &Dir| maze.is_walled(Cell::front(pos), *side);
        let walled: Vec<_> = sides.iter().copied().filter(is_walled).collect();
        (!walled.is_empty()).then_some(Line::Square(pos, walled))
    };
    maze.size().positions().filter_map(line).collect()
}

impl Line {
    fn parse(text: &str) -> Self {
        let square = || {
            let mut fields = text.split_whitespace();
            let pos = Pos::new(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            let sides = fields.flat_map(str::chars).map(Dir::from_letter).collect::<Option<_>>()?;
            Some(Self::Square(pos, sides))
        };
        square().unwrap_or_else(|| Self::IllFormed(text.to_owned()))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let maze = &self.maze;
        writeln!(f, "{} {}", maze.rows(), maze.cols())?;
        for line in &self.lines {
            match line {
                Line::Square(Pos { row, col }, sides) if sides.is_empty() => {
                    writeln!(f, "{row} {col}")
                }
                Line::Square(Pos { row, col }, sides) => {
                    writeln!(
                        f,
                        "{row} {col} {}",
                        sides.iter().map(|it| it.letter()).collect::<String>()
                    )
                }
                Line::IllFormed(text) => writeln!(f, "{text}"),
            }?;
        }
        if maze.kind() != Kind::Sheet {
            return Ok(());
        }
        for side in [Side::Front, Side::Back] {
            for row in 0..maze.rows() {
                let symbol = |col| match (Cell { side, pos: Pos::new(row, col) }) {
                    cell if cell == Cell::front(maze.start()) => 'S',
                    cell if maze.is_end(cell) => 'E',
                    cell if maze.is_solid(cell) => '#',
                    _ => '.',
                };
                writeln!(f, "{}", (0..maze.cols()).map(symbol).collect::<String>())?;
            }
        }
        Ok(())
    }
}
