//! The screen with no terminal, no threads and no clock, for the tests and the benchmarks.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use terminput::Event;

use super::app::{App, Environment, Recovery, Start};
use super::config::Config;
use super::keys::Key;
use super::look::{Charset, Depth, Look, Theme};
use super::panes;
use super::work::{Job, Workers};
use super::workspace::Opening;
use crate::scores::ScoreFile;

pub(crate) struct Headless {
    pub(super) app: App,
    pub(super) look: Look,
    pub(super) screen: Rect,
    jobs: Rc<RefCell<VecDeque<Job>>>,
}

impl Headless {
    /// An 80×24 screen in full colour, whose files are in `folder`. No job has run yet.
    pub(crate) fn new(start: Start, opening: Opening, folder: &Path) -> Self {
        let jobs = Rc::<RefCell<VecDeque<Job>>>::default();
        let queue = Rc::clone(&jobs);
        let environment = Environment {
            config: Config::default(),
            workers: Workers::by(move |job| queue.borrow_mut().push_back(job)),
            recovery: Recovery::new(folder.join(".recovered")),
            scores: ScoreFile::in_folder(folder.join(".state")),
            folder: folder.to_owned(),
        };
        let look = Look {
            theme: Theme::for_background(None),
            depth: Depth::True,
            charset: Charset::Unicode,
        };
        let mut headless =
            Self { app: App::new(start, opening, environment), look, screen: Rect::ZERO, jobs };
        headless.resize(80, 24);
        headless
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) {
        self.screen = Rect::new(0, 0, width, height);
        self.app.handle(&Event::Resize { rows: height.into(), cols: width.into() });
    }

    /// Presses keys, written as in the config and parted by spaces, and runs no job.
    pub(crate) fn press_only(&mut self, keys: &str) -> Result<(), String> {
        for name in keys.split_whitespace() {
            self.app.handle(&Event::Key(name.parse::<Key>()?.into()));
            self.app.settle();
        }
        Ok(())
    }

    /// Runs the oldest job, and says whether there was one.
    pub(crate) fn run_job(&mut self) -> bool {
        self.app.settle();
        let job = self.jobs.borrow_mut().pop_front();
        let has_run = job.map(|job| job()).is_some();
        self.app.settle();
        has_run
    }

    pub(crate) fn finish_jobs(&mut self) {
        while self.run_job() {}
    }

    pub(crate) fn advance(&mut self, elapsed: Duration) {
        self.app.advance(elapsed);
        self.app.settle();
    }

    pub(crate) fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.screen);
        panes::draw(&self.app, &self.look, &mut buffer);
        buffer
    }
}
