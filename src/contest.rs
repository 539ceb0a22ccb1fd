//! The folding maze in the shape in which TopCoder posed it.

use crate::maze::{Cell, Kind, Knocking, Maze, Pos, Side, Size, SizeError};
use crate::words::count;

/// The class of TopCoder's FoldingMaze problem (TCHS10 Round 3).
#[derive(Clone, Copy, Debug, Default)]
pub struct FoldingMaze;

impl FoldingMaze {
    /// The fewest steps from `S` to `E`, or -1 if there is no way.
    ///
    /// A row is `.` for open cells and `#` for walls, with one `S` on the front and one `E` on
    /// either side. The back is given as it looks once the sheet is turned over like a page.
    ///
    /// ```
    /// use mazetui::FoldingMaze;
    ///
    /// assert_eq!(FoldingMaze::solve(&["S.."], &["E.."]), Ok(2));
    /// assert_eq!(FoldingMaze::solve(&["S#E"], &["###"]), Ok(-1));
    ///
    /// let error = FoldingMaze::solve(&["S..", ".."], &["E..", "..."]).unwrap_err();
    /// assert_eq!(error.to_string(), "front[1] has 2 cells, but front[0] has 3");
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows are not a sheet of that form, or if rows × columns² is above 2²⁷. Unlike
    /// [`read`](crate::read), this forgives nothing.
    pub fn solve(front: &[impl AsRef<str>], back: &[impl AsRef<str>]) -> Result<i32, RowsError> {
        let front: Vec<_> = front.iter().map(AsRef::as_ref).collect();
        let back: Vec<_> = back.iter().map(AsRef::as_ref).collect();
        let route = crate::solve(&sheet(&front, &back)?, Knocking::Off);
        // A best route visits no state twice, and a sheet has at most 2²⁷ of them.
        Ok(route.map_or(-1, |route| route.steps() as i32))
    }
}

/// Why the rows given to [`FoldingMaze::solve`] are no sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RowsError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the front has {}, but the back has {back}", count(*front, "row"))]
    SidesDiffer { front: usize, back: usize },
    #[error("{}[{row}] has {}, but front[0] has {width}", side.name(), count(*found, "cell"))]
    Ragged { side: Side, row: usize, found: usize, width: usize },
    #[error("{} is {found:?}, but a cell is '.', '#', 'S' or 'E'", subscript(*cell))]
    Stray { cell: Cell, found: char },
    #[error("{} and {} are both {mark:?}", subscript(*first), subscript(*second))]
    Repeated { mark: char, first: Cell, second: Cell },
    #[error("there is no {0:?}")]
    Missing(char),
    #[error("{} is 'S', but the start must be on the front", subscript(*.0))]
    StartOnBack(Cell),
}

/// Such as `back[2][5]`.
fn subscript(Cell { side, pos }: Cell) -> String {
    format!("{}[{}][{}]", side.name(), pos.row, pos.col)
}

fn sheet(front: &[&str], back: &[&str]) -> Result<Maze, Fault> {
    if front.len() != back.len() {
        return Err(Fault::SidesDiffer { front: front.len(), back: back.len() });
    }
    let width = front.first().map_or(0, |row| row.chars().count());
    let mut maze = Maze::blank(Kind::Sheet, Size::new(front.len(), width))?;
    let (mut start, mut end) = (None, None);
    for (side, rows) in [(Side::Front, front), (Side::Back, back)] {
        for (row, text) in rows.iter().enumerate() {
            let found = text.chars().count();
            if found != width {
                return Err(Fault::Ragged { side, row, found, width });
            }
            for (col, symbol) in text.chars().enumerate() {
                let cell = Cell { side, pos: Pos::new(row, col) };
                match symbol {
                    '.' | '#' => maze.set_solid(cell, symbol == '#'),
                    'S' => set_once(&mut start, cell, symbol)?,
                    'E' => set_once(&mut end, cell, symbol)?,
                    found => return Err(Fault::Stray { cell, found }),
                }
            }
        }
    }
    match start.ok_or(Fault::Missing('S'))? {
        Cell { side: Side::Front, pos } => maze.set_start(pos),
        cell => return Err(Fault::StartOnBack(cell)),
    }
    maze.set_ends(vec![end.ok_or(Fault::Missing('E'))?]);
    Ok(maze)
}

fn set_once(slot: &mut Option<Cell>, cell: Cell, mark: char) -> Result<(), Fault> {
    slot.replace(cell).map_or(Ok(()), |first| Err(Fault::Repeated { mark, first, second: cell }))
}
