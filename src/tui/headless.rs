//! A host with no terminal, no threads and no clock, for the tests and the benchmarks.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::{App, Effect, Environment, Event, Start};
use super::config::Config;
use super::keys::Key;
use super::limit::Limit;
use super::look::{Charset, Depth, Look, Theme};
use super::panes;
use super::work::Job;
use super::workspace::Opening;
use crate::storage::Disk;

pub(crate) struct Headless {
    pub(super) app: App,
    pub(super) look: Look,
    pub(super) screen: Rect,
    /// The latest effect that is no job.
    pub(super) request: Option<Effect>,
    jobs: VecDeque<Job>,
}

impl Headless {
    /// An 80×24 screen in full colour, whose files are in `folder`. No job has run yet.
    pub(crate) fn new(start: Start, opening: Opening, folder: &Path) -> Self {
        let environment = Environment {
            config: Config::default(),
            storage: Arc::new(Disk),
            folder: folder.to_owned(),
            state_folder: folder.join(".state"),
            limit: Limit(None),
            has_links: false,
        };
        let look = Look {
            theme: Theme::for_background(None),
            depth: Depth::True,
            charset: Charset::Unicode,
        };
        let (app, effects) = App::new(start, opening, environment);
        let mut headless =
            Self { app, look, screen: Rect::ZERO, request: None, jobs: VecDeque::new() };
        headless.keep(effects);
        headless.resize(80, 24);
        headless
    }

    pub(super) fn update(&mut self, event: Event) {
        let effects = self.app.update(event);
        self.keep(effects);
    }

    fn keep(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Run(job) => self.jobs.push_back(job),
                request => self.request = Some(request),
            }
        }
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) {
        self.screen = Rect::new(0, 0, width, height);
        self.update(Event::Input(terminput::Event::Resize {
            rows: height.into(),
            cols: width.into(),
        }));
    }

    /// Presses keys, written as in the config and parted by spaces, and runs no job.
    pub(crate) fn press_only(&mut self, keys: &str) -> Result<(), String> {
        for name in keys.split_whitespace() {
            self.update(Event::Input(terminput::Event::Key(name.parse::<Key>()?.into())));
            self.update(Event::BeforeFrame);
        }
        Ok(())
    }

    /// Runs the oldest job, and says whether there was one.
    pub(crate) fn run_job(&mut self) -> bool {
        self.update(Event::BeforeFrame);
        let Some(job) = self.jobs.pop_front() else { return false };
        job.run();
        self.update(Event::JobDone);
        self.update(Event::BeforeFrame);
        true
    }

    pub(crate) fn finish_jobs(&mut self) {
        while self.run_job() {}
    }

    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.update(Event::Tick(elapsed));
        self.update(Event::BeforeFrame);
    }

    pub(crate) fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.screen);
        panes::draw(&self.app, &self.look, &mut buffer);
        buffer
    }
}
