//! The screen's host in a web page. The page's script sends it input, and gets back frames as the
//! escape sequences that a terminal would get.

mod errand;
mod files;
mod imports;
mod input;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use mazetui::screen::{
    self, Charset, Config, Depth, Effect, Event, Host, Job, OnTop, Screen, write_changes,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use terminput::{KeyModifiers, MouseEvent};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

pub use errand::Errand;
use files::{FOLDER, Files, STATE_FOLDER};
pub use input::Gesture;

/// Searches run between two frames here. This is a grid of 400×400, or a sheet of 54×54.
const MOST_STATES: usize = 160_000;
/// These keys belong to the browser.
const KEYS: &str = "[keys]\nredo = \"U\"\nsuspend = []\n";

/// Reports panics to the page, which would otherwise learn only that the module has stopped.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|report| imports::note_panic(&report.to_string())));
}

/// DejaVu Sans Mono, its bold face, and DejaVu Sans for the characters that those lack.
#[wasm_bindgen]
pub fn font(is_mono: bool, is_bold: bool) -> Vec<u8> {
    match (is_mono, is_bold) {
        (true, false) => dejavu::sans_mono::regular().to_vec(),
        (true, true) => dejavu::sans_mono::bold().to_vec(),
        (false, _) => dejavu::sans::regular().to_vec(),
    }
}

/// The screen, with its files and the jobs that it has asked for.
#[wasm_bindgen]
pub struct Session {
    screen: Screen,
    config: Config,
    files: Arc<Files>,
    jobs: VecDeque<Box<Job>>,
    errands: VecDeque<Errand>,
    link_to_copy: Option<String>,
    background: [u8; 3],
    /// The frame that the page shows.
    shown: Buffer,
}

#[wasm_bindgen]
impl Session {
    /// Opens on the list of mazes. `entropy` is any random number.
    #[wasm_bindgen(constructor)]
    pub fn new(entropy: u32, reduces_motion: bool) -> Result<Self, JsError> {
        screen::stir_seeds(entropy.into());
        let config = config(reduces_motion)?;
        let files = Arc::default();
        let (screen, effects) = Screen::new(config.clone(), host(&files));
        let (jobs, errands, link_to_copy, background, shown) = Default::default();
        let mut session =
            Self { screen, config, files, jobs, errands, link_to_copy, background, shown };
        session.carry_out(effects);
        Ok(session)
    }

    /// Takes a key by its name in a `KeyboardEvent`, and says whether the screen knows that key.
    pub fn key(&mut self, name: &str, has_shift: bool, has_ctrl: bool) -> bool {
        input::key(name, has_shift, has_ctrl).map(|key| self.input(key.into())).is_some()
    }

    /// Takes the mouse or a finger, at a character of the screen.
    pub fn point(&mut self, gesture: Gesture, is_right_button: bool, column: u16, row: u16) {
        let kind = input::mouse(gesture, is_right_button);
        self.input(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }.into());
    }

    /// Takes a new size. The next frame is drawn onto a blank screen.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.shown = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.input(terminput::Event::Resize { rows: rows.into(), cols: columns.into() });
    }

    /// Takes the colour of the page, which chooses the theme.
    #[wasm_bindgen(js_name = setBackground)]
    pub fn set_background(&mut self, red: u8, green: u8, blue: u8) {
        self.background = [red, green, blue];
        self.screen.set_background(self.background);
    }

    /// Takes pasted text. It goes into the field that is open, or else opens as a link or a maze.
    pub fn paste(&mut self, text: String) {
        if self.screen.on_top() == OnTop::Field {
            self.input(terminput::Event::Paste(text));
        } else if let Some(link) = input::link_in(&text) {
            self.update(Event::Link(link));
        } else {
            self.add_file("pasted.txt", text.as_bytes(), true);
        }
    }

    /// Takes a file that the user has dropped, pasted or chosen.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: &str, contents: &[u8], opens: bool) {
        if name.to_lowercase().ends_with(".toml") {
            return self
                .update(Event::OpenLesson { name: name.to_owned(), bytes: contents.into() });
        }
        let path = Path::new(FOLDER).join(name);
        self.files.add(&path, contents);
        if opens {
            self.update(Event::Open(path));
        }
    }

    /// Opens a link by the part after its `#`. After a reload, the tab's draft comes before its maze.
    pub fn follow(&mut self, link: String, draft: Option<String>) {
        self.update(match draft {
            Some(draft) => Event::Resume { link, draft: draft.into() },
            None => Event::Link(link),
        });
    }

    /// The part after the `#` that the page's address should have, unless it is to stay as it is.
    pub fn address(&self) -> Option<String> {
        self.screen.address()
    }

    /// The part after the `#` of a link that the user has asked to copy.
    #[wasm_bindgen(js_name = takeLinkToCopy)]
    pub fn take_link_to_copy(&mut self) -> Option<String> {
        self.link_to_copy.take()
    }

    /// Shows good news in place of the caption.
    pub fn confirm(&mut self, text: String) {
        self.update(Event::Done(text));
    }

    /// Shows a message in a dialog.
    pub fn tell(&mut self, title: String, text: String) {
        self.update(Event::Message { title, text });
    }

    /// Lets time pass.
    pub fn tick(&mut self, milliseconds: f64) {
        self.update(Event::Tick(Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0)));
    }

    /// Starts the work that input has called for, and says whether any job waits to be run.
    pub fn settle(&mut self) -> bool {
        self.update(Event::BeforeFrame);
        !self.jobs.is_empty()
    }

    /// Runs the job that has waited longest.
    #[wasm_bindgen(js_name = runJob)]
    pub fn run_job(&mut self) {
        if let Some(job) = self.jobs.pop_front() {
            job.run();
            self.update(Event::JobDone);
        }
    }

    /// The next job that is to run in a worker.
    #[wasm_bindgen(js_name = takeErrand)]
    pub fn take_errand(&mut self) -> Option<Errand> {
        self.errands.pop_front()
    }

    /// Takes what a worker has made, or why it has made nothing.
    #[wasm_bindgen(js_name = finishErrand)]
    pub fn finish_errand(&mut self, errand: Errand, bytes: Option<Vec<u8>>, error: Option<String>) {
        errand.0.finish(bytes.ok_or(error.unwrap_or_default()));
        self.update(Event::JobDone);
    }

    /// Stores unsaved edits, and returns their file if that has worked.
    #[wasm_bindgen(js_name = keepDraft)]
    pub fn keep_draft(&mut self) -> Option<String> {
        self.screen.keep_draft().map(|path| path.display().to_string())
    }

    /// The escape sequences that turn the last frame into the present one. `settle` must come first.
    pub fn draw(&mut self) -> Result<Vec<u8>, JsError> {
        let (mut frame, mut changes) = (Buffer::empty(self.shown.area), Vec::new());
        self.screen.draw(&mut frame);
        write_changes(&mut changes, &self.shown, &frame)?;
        self.shown = frame;
        Ok(changes)
    }

    /// The milliseconds until the screen changes by itself, if it ever does.
    #[wasm_bindgen(js_name = untilNextFrame)]
    pub fn until_next_frame(&self) -> Option<f64> {
        self.screen.until_next_frame().map(|wait| wait.as_secs_f64() * 1000.0)
    }

    /// The status line, the caption, and all the words of the last frame.
    pub fn words(&self) -> Vec<String> {
        let words = self.screen.words();
        vec![words.status, words.caption, screen::text_of(&self.shown)]
    }

    /// Whether an open maze gets the input.
    #[wasm_bindgen(js_name = isMazeOnTop)]
    pub fn is_maze_on_top(&self) -> bool {
        self.screen.on_top() == OnTop::Maze
    }

    /// Whether a field that takes letters gets the input.
    #[wasm_bindgen(js_name = isFieldOnTop)]
    pub fn is_field_on_top(&self) -> bool {
        self.screen.on_top() == OnTop::Field
    }

    /// Whether the open maze has edits that are not saved.
    #[wasm_bindgen(js_name = hasUnsavedEdits)]
    pub fn has_unsaved_edits(&self) -> bool {
        self.screen.has_unsaved_edits()
    }
}

impl Session {
    fn input(&mut self, input: terminput::Event) {
        self.update(Event::Input(input));
    }

    fn update(&mut self, event: Event) {
        let effects = self.screen.update(event);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(job) => match job.into_portable() {
                    Ok(portable) => self.errands.push_back(Errand(portable)),
                    Err(job) => self.jobs.push_back(job),
                },
                Effect::Quit | Effect::Abandon => self.start_afresh(),
                Effect::CopyLink(link) => self.link_to_copy = Some(link),
                Effect::Suspend => self.update(Event::CannotSuspend),
                Effect::Fail(report) => {
                    self.start_afresh();
                    self.tell("Cannot open".to_owned(), report);
                }
            }
        }
    }

    /// A page cannot close itself, so quitting leads back to the list of mazes.
    fn start_afresh(&mut self) {
        // One of the jobs may be storing a win.
        self.jobs.drain(..).for_each(|job| job.run());
        self.screen.drop_draft();
        let effects;
        (self.screen, effects) = Screen::new(self.config.clone(), host(&self.files));
        self.screen.set_background(self.background);
        self.carry_out(effects);
        let Rect { width, height, .. } = self.shown.area;
        self.input(terminput::Event::Resize { rows: height.into(), cols: width.into() });
    }
}

fn host(files: &Arc<Files>) -> Host {
    Host {
        storage: files.clone(),
        folder: FOLDER.into(),
        state_folder: STATE_FOLDER.into(),
        depth: Depth::True,
        charset: Charset::Unicode,
        most_states: Some(MOST_STATES),
        has_links: true,
    }
}

fn config(reduces_motion: bool) -> Result<Config, JsError> {
    let (files, folder) = (Files::default(), Path::new(FOLDER));
    let text = format!("reduced-motion = {reduces_motion}\n{KEYS}");
    files.add(&folder.join("config.toml"), text.as_bytes());
    Ok(Config::load(&files, Some(folder), None)?)
}
