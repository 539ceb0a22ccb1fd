//! What the pages of Learn have in common: their layout, and how the paper shows.

use crate::course::{Exhibit, Outcome};
use crate::maze::{Maze, Side, State, Tiling};
use crate::playback::{Ghost, ReachedFolds, Scene, Search, Timeline, Walk};
use crate::tui::layout::{Needs, PanelRoom, Slot};
use crate::tui::modes::{Framing, Input, KeyHints, ModeView, PaperPane, Prompt, SliderBar};
use crate::tui::notice::Notice;
use crate::tui::paint::Stage;
use crate::tui::puzzle::Puzzle;

/// Two rows say how the last answer was, two ask the next question, and one takes the answer.
const ROWS_OF_A_QUIZ: u16 = 5;

/// With `reached` folds, each is a maze of its own where there is room for that.
pub(super) fn framing(maze: &Maze, subject: State, reached: Option<&ReachedFolds>) -> Framing {
    let needs = Needs {
        whole_cells: true,
        reached_folds: reached.map(|reached| reached.folds.clone()),
        panels: PanelRoom::Demanded,
        prose_rows: Some(ROWS_OF_A_QUIZ),
        slider: false,
        ..Needs::of(Tiling::of(maze))
    };
    Framing {
        needs,
        subject: maze.cell_under(subject),
        arrows_move_subject: true,
        table_fold: subject.fold,
        animated_fold: None,
    }
}

/// A page with nothing but the paper and a prompt.
pub(super) fn view<'a>(
    stage: Stage<'a>,
    text: Notice,
    input: Input,
    puzzle: &'a Puzzle,
) -> ModeView<'a> {
    ModeView {
        stage,
        headline: None,
        panels: Vec::new(),
        caption: Notice::plain(""),
        prompt: Some(Prompt { text, input, listing: None }),
        timeline: None,
        slider: SliderBar::blind(puzzle.knocking()),
        hints: KeyHints::default(),
    }
}

/// Hides the maze of a fold until the search that the pane shows has reached it.
pub(super) fn show_reached(paper: &mut PaperPane<'_>, reached: Option<&ReachedFolds>) {
    let scene = &paper.stage.scene;
    let taken = scene.search.as_ref().map_or(0, |search| search.taken);
    match paper.pane.slot {
        Slot::Folded(fold) => {
            paper.is_hidden = reached.is_none_or(|it| !it.by(taken).contains(&fold))
        }
        Slot::Side(Side::Front) if scene.keeps_folds_apart => {
            paper.titles.insert(0, "Front, lying flat".to_owned())
        }
        _ => {}
    }
}

pub(super) fn timeline(outcome: &Outcome) -> Timeline<'_> {
    let trail = outcome.found.as_ref();
    Timeline {
        maze: &outcome.setting.maze,
        trace: Some(&outcome.trace),
        trail,
        guide: trail,
        has_route: trail.is_some(),
    }
}

pub(super) fn scene(exhibit: Exhibit, outcome: &Outcome) -> Scene<'_> {
    let bare = Scene::bare(&outcome.setting.maze);
    let walk = outcome.found.as_ref().map(Walk::ahead);
    match exhibit {
        Exhibit::Maze => bare,
        Exhibit::Costs => {
            let search = Search::after(bare.maze, &outcome.trace, outcome.trace.len());
            Scene { search: Some(Search { shows_arrows: false, ..search }), ..bare }
        }
        Exhibit::Search => {
            Scene { search: timeline(outcome).search_after(outcome.trace.len()), ..bare }
        }
        Exhibit::Route => Scene { walk, ..bare },
        Exhibit::Routes => {
            let is_missed = outcome.costs().is_some_and(|(found, best)| best < found);
            let best = outcome.best.as_ref().filter(|_| is_missed);
            Scene { walk, ghost: best.map(|trail| Ghost { trail, name: "best route" }), ..bare }
        }
    }
}
