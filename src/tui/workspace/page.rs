//! Gathering what the present mode shows into one description of the page.

use ratatui::layout::Rect;

use super::viewport::Zoom;
use super::{Workspace, legend};
use crate::maze::{Fold, Kind, Maze, Side, Tiling};
use crate::playback::Moment;
use crate::tui::keys::Action;
use crate::tui::layout::{
    Layout, Minimap, Needs, Pane, SliderTrack, Slot, panel_columns, place_panels,
};
use crate::tui::modes::{
    CommonHints, KeyHints, ModeKind, ModeView, PaperPane, Prompt, SliderBar, TimelineBar,
    TimelinePlace, WeightBar,
};
use crate::tui::notice::Notice;
use crate::tui::paint::{Scale, Stage, View};
use crate::tui::panels::{LegendPanel, Panel, Panels, Scroll};

/// The sweep of a smaller maze is over before its progress could be read.
const STATES_WORTH_A_FIGURE: usize = 100_000;

/// All that the layout depends on.
pub(super) type LayoutKey = (Rect, Needs, Zoom);

/// All that is drawn of an open maze in one frame. The panes draw from this alone.
pub(crate) struct Page<'a> {
    pub(crate) layout: Layout,
    pub(crate) header: Header<'a>,
    pub(crate) papers: Vec<PaperPane<'a>>,
    pub(crate) minimap: Option<Minimap>,
    /// Each with its place, which is empty if it does not fit.
    pub(crate) panels: Vec<(Box<dyn Panel + 'a>, Rect)>,
    /// The panel that is scrolled, and how far.
    pub(crate) scrolled: &'a (usize, Scroll),
    pub(crate) is_paper_only: bool,
    pub(crate) caption: Notice,
    pub(crate) prompt: Option<Prompt<'a>>,
    /// What is being worked out, and how far that has come.
    pub(crate) work: Option<(&'static str, f32)>,
    pub(crate) timeline: Option<TimelineBar<'a>>,
    pub(crate) slider: SliderBar<'a>,
    pub(crate) weight: Option<WeightBar>,
    pub(crate) hints: KeyHints,
}

pub(crate) struct Header<'a> {
    pub(crate) name: &'a str,
    pub(crate) is_edited: bool,
    pub(crate) maze: &'a Maze,
    pub(crate) warnings: usize,
    pub(crate) headline: Option<String>,
    /// The tab that is lit. A lesson has no tabs.
    pub(crate) mode: Option<ModeKind>,
}

impl Workspace {
    pub(crate) fn page(&self, area: Rect) -> Page<'_> {
        let (puzzle, layout) = (&self.puzzle, self.layout(area));
        let ModeView { stage, headline, panels, caption, prompt, timeline, slider, hints } =
            self.mode_view(&layout);
        let papers = layout.panes.iter().map(|&pane| self.paper(pane, &stage, &layout));
        let papers: Vec<_> = papers.filter(|paper| !paper.is_hidden).collect();
        let entries = legend::entries(&papers, timeline.as_ref(), &slider);
        let legend = LegendPanel { entries, kind: self.maze().kind() };
        let sweep =
            slider.sweep_share.filter(|_| self.maze().state_count() > STATES_WORTH_A_FIGURE);
        let search = puzzle.solver.search_share().map(|share| ("searching", share));
        Page {
            header: Header {
                name: &puzzle.document.name,
                is_edited: puzzle.document.is_edited(),
                maze: self.maze(),
                warnings: puzzle.document.warnings.len(),
                headline,
                mode: self.has_tabs().then(|| self.mode()),
            },
            minimap: self.minimap(&layout.panes),
            panels: self.placed(panels, legend, &layout),
            scrolled: &self.scrolled,
            is_paper_only: self.is_paper_only,
            caption: self.notice.clone().or_else(|| self.own_caption()).unwrap_or(caption),
            prompt,
            work: search.or(sweep.map(|share| ("sweeping", share))),
            timeline,
            weight: WeightBar::of(&puzzle.solver, slider.hides_cost)
                .filter(|_| !layout.weight.is_empty()),
            slider,
            hints,
            papers,
            layout,
        }
    }

    /// Where the timeline stands, unless it plays or the mode has none.
    pub(crate) fn paused_moment(&self, page: Rect) -> Option<Moment> {
        let bar = self.mode_view(&self.layout(page)).timeline.filter(|bar| !bar.is_playing)?;
        Some(match bar.place {
            TimelinePlace::Phases { timeline, moment, .. } => {
                let mut ends = [Moment::START, Moment::END, Moment::END_OF_SEARCH].into_iter();
                ends.find(|&end| timeline.clamp(end) == moment).unwrap_or(moment)
            }
            TimelinePlace::Race { taken, length, .. } if Some(taken) == length => Moment::END,
            TimelinePlace::Race { taken, .. } => Moment::State(taken),
        })
    }

    pub(super) fn layout(&self, page: Rect) -> Layout {
        let key = (page, self.needs(), self.viewport.zoom);
        let mut latest = self.latest_layout.borrow_mut();
        let known = latest.take().filter(|(known, _)| *known == key);
        latest.insert(known.unwrap_or_else(|| (key.clone(), self.arrange(key)))).1.clone()
    }

    fn arrange(&self, (page, needs, zoom): LayoutKey) -> Layout {
        let layout = Layout::new(page, &needs);
        let readable = match layout.panes.iter().map(|pane| pane.scale).max() {
            _ if zoom != Zoom::Suitable => return layout,
            Some(scale) if needs.whole_cells && scale < needs.tiling.close_up() => {
                needs.tiling.close_up()
            }
            Some(Scale::DOTS) if self.lacks_braille => Scale::HALF_BLOCKS,
            _ => return layout,
        };
        Layout::new(page, &Needs { zoom: Some(readable), ..needs })
    }

    /// Gives each panel its place. The legend ranks after the mode's first two.
    fn placed<'a>(
        &self,
        mut panels: Panels<'a>,
        legend: LegendPanel,
        layout: &Layout,
    ) -> Vec<(Box<dyn Panel + 'a>, Rect)> {
        let mut apart = Vec::new();
        if !layout.second_panel.is_empty() && panels.len() > 1 {
            apart.push((panels.remove(1), layout.second_panel));
        }
        if self.is_paper_only {
            panels.retain(|panel| panel.stays_for_a_lecture());
        } else if layout.legend.is_empty() {
            panels.insert(panels.len().min(2 - apart.len()), Box::new(legend));
        } else {
            apart.push((Box::new(legend), layout.legend));
        }
        let width = panel_columns(layout.panels)[0].width;
        let sizes: Vec<_> = panels.iter().map(|panel| panel.size(width)).collect();
        panels.into_iter().zip(place_panels(layout.panels, &sizes)).chain(apart).collect()
    }

    fn mode_view(&self, layout: &Layout) -> ModeView<'_> {
        self.modes.get().view(&self.puzzle, &self.common_hints(layout))
    }

    /// What the workspace has to say in place of the mode's caption.
    fn own_caption(&self) -> Option<Notice> {
        if self.puzzle.solver.is_out_of_memory() && self.mode() != ModeKind::Play {
            let text = "There is too little memory to record the search. Editing and saving go on.";
            Some(Notice::warning(text))
        } else if self.puzzle.solver.is_behind() {
            Some(Notice::plain("Looking for the penalty at which the best route changes…"))
        } else {
            None
        }
    }

    pub(super) fn needs(&self) -> Needs {
        Needs {
            zoom: self.viewport.zoom.scale(),
            paper_only: self.is_paper_only,
            weight: self.has_weight(),
            ..self.framing().needs
        }
    }

    /// Whether a search by A* is shown.
    pub(super) fn has_weight(&self) -> bool {
        self.mode() == ModeKind::Watch && self.puzzle.solver.weighted().is_some()
    }

    pub(super) fn view(&self, pane: &Pane) -> View {
        let maze = self.maze();
        if let Slot::Folded(fold) = pane.slot {
            return View::of_fold(Tiling::of(maze), fold, pane.scale, pane.inner);
        }
        let framing = self.framing();
        let face = pane.slot.face(framing.table_fold);
        let focus = self.viewport.focus(face, framing.subject, maze.cols());
        View::new(Tiling::of(maze), face, pane.scale, pane.inner, focus)
    }

    pub(super) fn main_view(&self, panes: &[Pane]) -> Option<View> {
        panes.iter().find(|pane| pane.slot.zooms()).map(|pane| self.view(pane))
    }

    pub(super) fn minimap(&self, panes: &[Pane]) -> Option<Minimap> {
        let view = self.main_view(panes)?;
        let subject = view.face.spot_of(self.framing().subject, self.maze().cols());
        Minimap::over(view, subject.and_then(|pos| view.on_screen(view.cell_patch(pos).middle())))
    }

    pub(super) fn slider_track(&self, layout: &Layout) -> SliderTrack {
        let SliderBar { top, knocking, .. } = self.mode_view(layout).slider;
        SliderTrack::new(layout.slider, top, knocking)
    }

    fn paper<'a>(&'a self, pane: Pane, stage: &Stage<'a>, layout: &Layout) -> PaperPane<'a> {
        let (mode, view) = (self.modes.get(), self.view(&pane));
        let titles = match pane.slot {
            _ if self.maze().kind() != Kind::Sheet => vec!["Maze".to_owned()],
            Slot::Side(Side::Front) => vec!["Front".to_owned()],
            Slot::Side(Side::Back) => vec!["Back, turned over".to_owned(), "Back".to_owned()],
            Slot::Folded(fold) => vec![format!("Folded {fold}"), fold.to_string()],
            Slot::Table | Slot::Gallery(_) => {
                PaperPane::table_titles("Table", view.face.fold().unwrap_or(Fold::Flat))
            }
        };
        let turn = self
            .animation
            .turn()
            .filter(|_| pane.slot == Slot::Table && self.framing().animated_fold.is_some());
        let mut stage = stage.clone();
        stage.scene.keeps_folds_apart = layout.keeps_folds_apart();
        let mut paper = PaperPane {
            pane,
            view,
            stage,
            turn,
            titles,
            is_highlighted: false,
            is_faded: false,
            is_hidden: false,
        };
        mode.adjust_pane(&mut paper, &self.puzzle);
        if let Some(search) = paper.stage.scene.search.as_mut().filter(|_| self.has_weight()) {
            search.figure = self.puzzle.figure;
        }
        paper
    }

    fn common_hints(&self, layout: &Layout) -> CommonHints {
        let is_whole = self.main_view(&layout.panes).is_none_or(|view| view.is_whole());
        let (zoom, last): (&[_], &[_]) = match layout.smallest_scale() {
            _ if !is_whole => (&[Action::Fit, Action::ZoomIn, Action::PanLeft], &[]),
            Scale::HALF_BLOCKS => (&[], &[Action::CloseUp, Action::ZoomIn]),
            Scale::Shrunk(_) => (&[Action::CloseUp], &[Action::ZoomIn]),
            Scale::Full(_) => (&[], &[Action::ZoomIn]),
        };
        let warnings = self.puzzle.document.warnings.first().map(|_| Action::Warnings);
        let urgent = warnings.into_iter().chain(zoom.iter().copied()).collect();
        CommonHints {
            urgent,
            last: last.to_vec(),
            is_whole,
            keeps_folds_apart: layout.keeps_folds_apart(),
        }
    }
}
