//! Everything that a key can ask for.

use serde::{Deserialize, Serialize};

use crate::maze::Dir;

/// What the user asks for. The names, in kebab case, are those of the config file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Action {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    PageUp,
    PageDown,
    Switch,
    Confirm,
    Close,
    PlayPause,
    Slower,
    Faster,
    StateBack,
    StateOn,
    Gallery,
    Inspect,
    Parents,
    Algorithm,
    Versus,
    WeightDown,
    WeightUp,
    Numbers,
    PenaltyDown,
    PenaltyUp,
    PreviousRange,
    NextRange,
    TypePenalty,
    ToggleKnocking,
    ZoomIn,
    ZoomOut,
    Fit,
    CloseUp,
    PaperOnly,
    PanLeft,
    PanRight,
    PanUp,
    PanDown,
    Fold,
    Hint,
    HintFold,
    TryAgain,
    ShowBest,
    Undo,
    Redo,
    ToggleWall,
    Draw,
    Erase,
    PlaceStart,
    PlaceEnd,
    Rectangle,
    Fill,
    Invert,
    Brush,
    PriceDown,
    PriceUp,
    TypePrice,
    PreviousFold,
    NextFold,
    Resize,
    Save,
    SaveAs,
    Discard,
    Filter,
    PlayMaze,
    WatchMaze,
    NewMaze,
    Watch,
    Play,
    Edit,
    Learn,
    Open,
    Reload,
    Generate,
    Export,
    Warnings,
    CopyLink,
    Help,
    Quit,
    Suspend,
}

impl Action {
    /// The direction of an arrow.
    pub(crate) fn arrow(self) -> Option<Dir> {
        match self {
            Self::Up => Some(Dir::North),
            Self::Right => Some(Dir::East),
            Self::Down => Some(Dir::South),
            Self::Left => Some(Dir::West),
            _ => None,
        }
    }

    /// The direction of a pan.
    pub(crate) fn pan(self) -> Option<Dir> {
        match self {
            Self::PanUp => Some(Dir::North),
            Self::PanRight => Some(Dir::East),
            Self::PanDown => Some(Dir::South),
            Self::PanLeft => Some(Dir::West),
            _ => None,
        }
    }
}
