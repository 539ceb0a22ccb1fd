//! The one table behind the dispatch of keys, the footer, the help and the manual.

use super::Action::{self, *};

/// A situation in which some keys have a meaning. Several hold at once, and the first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Timeline,
    Searching,
    Choosing,
    Inspecting,
    Racing,
    Playing,
    Creasing,
    Won,
    Reviewing,
    Editing,
    Selecting,
    Slider,
    Ranges,
    Viewing,
    Maze,
    Picking,
    Unsaved,
    Typing,
    Reading,
    Anywhere,
}

impl Context {
    /// Whether the two can hold at once, so that their keys must differ.
    pub(super) fn meets(self, other: Self) -> bool {
        use Context::*;
        let modes = |context| match context {
            Timeline | Searching | Choosing | Inspecting | Racing => &[Timeline][..],
            Playing | Creasing | Won | Reviewing => &[Playing],
            Editing | Selecting => &[Editing],
            Ranges => &[Timeline, Editing],
            Slider | Viewing | Maze => &[Timeline, Playing, Editing],
            Picking | Unsaved | Typing | Reading | Anywhere => &[],
        };
        self == other
            || [self, other].contains(&Anywhere)
            || modes(self).iter().any(|mode| modes(other).contains(mode))
    }
}

/// Actions that belong together, and what they do in one context.
#[derive(Debug)]
pub(crate) struct Binding {
    pub(crate) context: Context,
    pub(crate) actions: &'static [Action],
    /// For the footer.
    pub(crate) word: &'static str,
    /// For the help and the manual.
    pub(crate) help: &'static str,
}

const fn bind(
    context: Context,
    actions: &'static [Action],
    word: &'static str,
    help: &'static str,
) -> Binding {
    Binding { context, actions, word, help }
}

const ARROWS: &[Action] = &[Left, Right, Up, Down];

#[rustfmt::skip]
pub(super) static BINDINGS: &[Binding] = &[
    bind(Context::Timeline, &[Left, Right], "step", "Pause, and step back or on"),
    bind(Context::Timeline, &[Up, Down], "next fold", "To a fold, knock or mistake"),
    bind(Context::Timeline, &[PlayPause], "play", "Play or pause"),
    bind(Context::Timeline, &[Slower, Faster], "speed", "Slower or faster"),
    bind(Context::Timeline, &[First, Last], "ends", "To the start or the end"),
    bind(Context::Timeline, &[PageUp, PageDown], "skip", "A tenth of the timeline"),
    bind(Context::Timeline, &[Switch], "phase", "Start of the other phase"),
    bind(Context::Timeline, &[StateBack, StateOn], "one state", "Step by one state"),
    bind(Context::Timeline, &[Gallery], "gallery", "The gallery of all folds"),
    bind(Context::Timeline, &[Inspect], "inspect", "Inspect a cell"),
    bind(Context::Timeline, &[Parents], "parents", "Hide or show the arrows"),
    bind(Context::Timeline, &[Algorithm], "algorithm", "The next algorithm"),
    bind(Context::Timeline, &[Versus], "race", "Race another algorithm"),
    bind(Context::Searching, &[Up, Down], "next fold", "To another fold"),
    bind(Context::Choosing, &[Up, Down], "choose", "Another fold on the table"),
    bind(Context::Inspecting, ARROWS, "move", "Move the cursor"),
    bind(Context::Inspecting, &[Switch], "pane", "Same spot on the next pane"),
    bind(Context::Racing, &[Left, Right], "step", "Pause, and step back or on"),
    bind(Context::Racing, &[Up, Down], "finish", "To a finish or a wrong line"),
    bind(Context::Racing, &[PlayPause], "play", "Play or pause"),
    bind(Context::Racing, &[Slower, Faster], "speed", "Slower or faster"),
    bind(Context::Racing, &[First, Last], "ends", "To the start or the end"),
    bind(Context::Racing, &[PageUp, PageDown], "skip", "A tenth of the timeline"),
    bind(Context::Racing, &[Algorithm], "first", "Change the first racer"),
    bind(Context::Racing, &[Versus], "second", "Change the second racer"),
    bind(Context::Playing, ARROWS, "walk", "Walk, or knock a wall down"),
    bind(Context::Playing, &[Fold], "fold", "Choose a crease, or unfold"),
    bind(Context::Playing, &[Undo], "undo", "Take a move back"),
    bind(Context::Playing, &[Hint], "hint", "Next move of a best route"),
    bind(Context::Playing, &[HintFold], "which fold", "Next fold of a best route"),
    bind(Context::Playing, &[First], "restart", "Start again"),
    bind(Context::Creasing, &[Left, Right], "crease", "Move the crease"),
    bind(Context::Creasing, &[Confirm], "fold", "Fold there"),
    bind(Context::Won, &[Confirm], "next puzzle", "On to the next puzzle"),
    bind(Context::Won, &[TryAgain], "try again", "Try this one again"),
    bind(Context::Won, &[ShowBest], "best route", "The best route, or yours"),
    bind(Context::Reviewing, &[Left, Right], "step", "Step along the best route"),
    bind(Context::Editing, ARROWS, "move", "Move the cursor"),
    bind(Context::Editing, &[ToggleWall], "wall", "Build or remove a wall"),
    bind(Context::Editing, &[Draw, Erase], "draw/clear", "Draw or clear while moving"),
    bind(Context::Editing, &[PlaceStart, PlaceEnd], "start/end", "Put the start or end here"),
    bind(Context::Editing, &[Rectangle], "rectangle", "Start a rectangle here"),
    bind(Context::Editing, &[Fill], "fill", "Fill floor, or clear walls"),
    bind(Context::Editing, &[Invert], "invert", "Swap walls and floor"),
    bind(Context::Editing, &[PreviousFold, NextFold], "folds", "Each fold on the Table"),
    bind(Context::Editing, &[Switch], "side", "To the cell behind"),
    bind(Context::Editing, &[Undo, Redo], "undo", "Undo or redo"),
    bind(Context::Editing, &[Resize], "size", "Change the size"),
    bind(Context::Selecting, &[Rectangle], "outline", "Draw its outline"),
    bind(Context::Selecting, &[Draw, Erase], "solid/clear", "Make it solid, or clear it"),
    bind(Context::Selecting, &[Invert], "invert", "Swap its walls and floor"),
    bind(Context::Slider, &[PenaltyDown, PenaltyUp], "penalty", "Penalty down or up by 1"),
    bind(Context::Slider, &[TypePenalty], "type", "Type a penalty"),
    bind(Context::Slider, &[ToggleKnocking], "knocking", "Knocking on or off"),
    bind(Context::Ranges, &[PreviousRange, NextRange], "next route", "To where the route changes"),
    bind(Context::Viewing, &[ZoomIn, ZoomOut], "zoom", "Zoom in or out"),
    bind(Context::Viewing, &[Fit], "fit", "Show the whole maze"),
    bind(Context::Viewing, &[CloseUp], "close-up", "Close up and follow, or back"),
    bind(Context::Viewing, &[PaperOnly], "lecture", "Only paper, queue and caption"),
    bind(Context::Viewing, &[PanLeft, PanRight, PanUp, PanDown], "pan", "Pan"),
    bind(Context::Maze, &[Watch, Play, Edit], "mode", "Watch, Play or Edit"),
    bind(Context::Maze, &[Open], "open", "Open another maze"),
    bind(Context::Maze, &[Reload], "reload", "Read the file again"),
    bind(Context::Maze, &[Generate], "generate", "Generate a maze"),
    bind(Context::Maze, &[Save], "save", "Save"),
    bind(Context::Maze, &[SaveAs], "save as", "Save under another name"),
    bind(Context::Maze, &[Export], "export", "Export a picture or a PDF"),
    bind(Context::Maze, &[Warnings], "warnings", "List the file's warnings"),
    bind(Context::Picking, &[Up, Down], "choose", "Previous or next entry"),
    bind(Context::Picking, &[PageUp, PageDown, First, Last], "skip", "Ten entries, or to the ends"),
    bind(Context::Picking, &[Confirm], "open", "Open the maze or the folder"),
    bind(Context::Picking, &[PlayMaze], "play", "Play it, with no answer shown"),
    bind(Context::Picking, &[WatchMaze], "watch", "Watch it being solved"),
    bind(Context::Picking, &[NewMaze], "new", "Draw on blank paper"),
    bind(Context::Picking, &[Filter], "filter", "Filter by name"),
    bind(Context::Picking, &[Generate], "generate", "Generate a maze"),
    bind(Context::Unsaved, &[Confirm], "save", "Save, then go on"),
    bind(Context::Unsaved, &[Discard], "discard", "Discard them, then go on"),
    bind(Context::Typing, &[Up, Down, Switch], "choose", "Previous or next one"),
    bind(Context::Typing, &[Confirm], "ok", "Accept"),
    bind(Context::Reading, &[Up, Down], "scroll", "Scroll"),
    bind(Context::Reading, &[PageUp, PageDown], "page", "Scroll by ten lines"),
    bind(Context::Anywhere, &[Close], "close", "Close what is open"),
    bind(Context::Anywhere, &[Help], "help", "Help and legend"),
    bind(Context::Anywhere, &[Quit], "quit", "Quit, as does ctrl-c"),
    bind(Context::Anywhere, &[Suspend], "suspend", "Suspend"),
];

/// The keys of an action, parted by spaces, until the config says otherwise.
pub(super) fn default_keys(action: Action) -> &'static str {
    match action {
        Left => "left h",
        Right => "right l",
        Up => "up k",
        Down => "down j",
        First => "home",
        Last => "end",
        PageUp => "pgup",
        PageDown => "pgdn",
        Switch => "tab",
        Confirm => "enter",
        Close => "esc",
        PlayPause | ToggleWall => "space",
        Slower => "<",
        Faster => ">",
        StateBack | PreviousFold => ",",
        StateOn | NextFold => ".",
        Gallery | Fold | Fill => "f",
        Inspect | Invert => "i",
        Parents => "b",
        Algorithm => "a",
        Versus => "v",
        PenaltyDown => "-",
        PenaltyUp => "+ =",
        PreviousRange => "[",
        NextRange => "]",
        TypePenalty | PlayMaze => "p",
        ToggleKnocking | WatchMaze => "w",
        ZoomIn => "z",
        ZoomOut => "Z",
        Fit => "0",
        CloseUp => "m",
        PaperOnly => "P",
        PanLeft => "H shift-left",
        PanRight => "L shift-right",
        PanUp => "K shift-up",
        PanDown => "J shift-down",
        Hint | NewMaze => "n",
        HintFold => "N",
        TryAgain | Rectangle => "t",
        Undo => "u backspace",
        Redo => "U ctrl-r",
        Draw | Discard => "d",
        Erase => "c",
        PlaceStart | ShowBest => "s",
        PlaceEnd => "e",
        Resize => "R",
        Save => "ctrl-s",
        SaveAs => "S",
        Filter => "/",
        Watch => "1",
        Play => "2",
        Edit => "3",
        Open => "o",
        Reload => "r",
        Generate => "g",
        Export => "x",
        Warnings => "!",
        Help => "?",
        Quit => "q",
        Suspend => "ctrl-z",
    }
}
