//! Slow work, which the host runs while the screen goes on.

use std::cell::RefCell;
use std::fmt;
use std::sync::mpsc::{self, Receiver};

use crate::progress::Progress;

/// Where a job should run. Jobs of one lane never overlap, so neither does their memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// The search that is shown, and others whose answer the user is waiting for.
    Search,
    /// The searches for the ticks of the slider.
    Sweep,
    /// Reading a maze in order to show it beside its name.
    Preview,
    /// A thread for this job alone, because it may block for good, as on a pipe.
    Own,
}

/// Work for the host to run. Its result finds its own way back to the screen.
pub struct Job {
    lane: Lane,
    work: Box<dyn FnOnce() + Send>,
}

impl Job {
    /// Where the job should run. A host with no threads can ignore this.
    pub fn lane(&self) -> Lane {
        self.lane
    }

    /// Does the work, or nothing if the screen no longer wants it.
    pub fn run(self) {
        (self.work)();
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a job for the lane {:?}", self.lane)
    }
}

/// The screen's side of a [`Job`]. Dropping it cancels the work, so a stale result can never arrive.
#[derive(Debug)]
pub(crate) struct Task<T> {
    progress: Progress,
    result: Receiver<T>,
}

impl<T> Task<T> {
    pub(crate) fn share(&self) -> f32 {
        self.progress.share()
    }

    /// The result of the task in `slot`, if it has finished. The slot is then empty.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Collects the jobs that an event has started, until they are handed to the host.
#[derive(Debug, Default)]
pub(crate) struct Workers {
    jobs: RefCell<Vec<Job>>,
}

impl Workers {
    pub(crate) fn take_jobs(&self) -> Vec<Job> {
        self.jobs.take()
    }

    /// Starts `work`, which returns `None` if it was cancelled.
    pub(crate) fn spawn<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&Progress) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let task = Task { progress: Progress::default(), result };
        let progress = task.progress.clone();
        let job = move || {
            if !progress.is_cancelled()
                && let Some(result) = work(&progress)
            {
                // Nobody listens if the task was dropped meanwhile.
                let _ = sender.send(result);
            }
        };
        self.jobs.borrow_mut().push(Job { lane, work: Box::new(job) });
        task
    }
}
