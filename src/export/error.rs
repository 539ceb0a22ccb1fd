//! Why an export was not written.

use std::io;
use std::path::{Path, PathBuf};

use super::FileType;
use super::limits::{Limit, MOST_FRAME_PIXELS, MOST_PIXELS};
use crate::maze::{Kind, Size};
use crate::progress::Cancelled;
use crate::search::SearchError;
use crate::words::printable;

/// Every message is one line that is safe to print.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error("cannot tell the file type of {}: end it in {}", shown(.0), one_of(&FileType::ALL))]
    UnknownType(PathBuf),
    #[error(
        "{option} applies to {} only, not to {file_type}",
        listed(types, "and", FileType::to_string)
    )]
    WrongFileType { option: &'static str, types: &'static [FileType], file_type: FileType },
    #[error("several mazes or --answers make a booklet, which must be a PDF, not {0}")]
    BookletNeedsPdf(FileType),
    #[error(
        "a {size} {} is too big for a worksheet: the limit is {} rows and {} columns",
        .kind.name(),
        .limit.rows,
        .limit.cols
    )]
    TooBigForWorksheet { size: Size, kind: Kind, limit: Size },
    #[error("{}: {cause}", printable(.name))]
    InPuzzle { name: String, cause: Box<Self> },
    #[error("--at {cost} lies beyond this search, whose highest cost is {highest}")]
    BeyondSearch { cost: u64, highest: u64 },
    #[error("--step {states} lies beyond this search, whose last state is number {all}")]
    BeyondStates { states: usize, all: usize },
    #[error("--steps draws the stretches between folds, and a {} does not fold", .0.name())]
    StepsNeedSheet(Kind),
    #[error(
        "a {size} {} is too big for {file_type}: the limit is {limit}; {} would serve",
        .kind.name(),
        one_of(.serving)
    )]
    TooBig { size: Size, kind: Kind, file_type: FileType, limit: Limit, serving: Vec<FileType> },
    #[error(
        "--steps would draw {tables} tables, and the limit for this sheet as {file_type} is \
         {most}; leave out --steps"
    )]
    TooManyTables { tables: usize, most: usize, file_type: FileType },
    #[error(
        "the picture would be {width}×{height} pixels, and the limit is {} megapixels; \
         .svg or a smaller --scale would serve",
        MOST_PIXELS / 1_000_000
    )]
    TooManyPixels { width: u32, height: u32 },
    #[error(
        "the animation would be {width}×{height} pixels, and the limit for GIF is {} megapixels; \
         --scale {largest_scale} would serve",
        MOST_FRAME_PIXELS / 1_000_000
    )]
    FramesTooBig { width: u64, height: u64, largest_scale: f32 },
    #[error("there is too little memory for a picture of {width}×{height} pixels; .svg needs less")]
    OutOfMemory { width: u32, height: u32 },
    #[error("cannot encode the {file_type}: {cause}")]
    Encode { file_type: FileType, cause: Box<dyn std::error::Error + Send + Sync> },
    #[error("cannot write {}: {cause}", shown(.path))]
    Write { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Search(SearchError),
}

impl From<SearchError> for ExportError {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Cancelled(cancelled) => Self::Cancelled(cancelled),
            SearchError::OutOfMemory => Self::Search(error),
        }
    }
}

impl ExportError {
    pub(super) fn encoding(
        file_type: FileType,
        cause: impl std::error::Error + Send + Sync + 'static,
    ) -> Self {
        Self::Encode { file_type, cause: Box::new(cause) }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// ".svg, .png or .gif".
fn one_of(types: &[FileType]) -> String {
    listed(types, "or", |each| format!(".{}", each.extension()))
}

fn listed(types: &[FileType], conjunction: &str, name: fn(&FileType) -> String) -> String {
    let names: Vec<_> = types.iter().map(name).collect();
    match names.as_slice() {
        [] => "no file type".to_owned(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}
