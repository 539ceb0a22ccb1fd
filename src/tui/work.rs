//! Slow work, which the host runs while the screen goes on.

use std::cell::RefCell;
use std::fmt;
use std::sync::mpsc::{self, Receiver, Sender};

use super::errand::{Errand, Outcome};
use crate::progress::{Monitor, Progress};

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
    /// Another way to the same result, if there is one.
    errand: Option<(Errand, Progress, Finish)>,
}

type Finish = Box<dyn FnOnce(Outcome) + Send>;

impl Job {
    /// Where the job should run. A host with no threads can ignore this.
    pub fn lane(&self) -> Lane {
        self.lane
    }

    /// Does the work, or nothing if the screen no longer wants it.
    pub fn run(self) {
        (self.work)();
    }

    /// The job in a form that another copy of the program can do, or else the job itself. Every job
    /// that takes seconds on a small maze has that form.
    pub fn into_portable(mut self) -> Result<Portable, Box<Self>> {
        let portable = self.errand.take().and_then(|(errand, progress, finish)| {
            Some(Portable { request: errand.request()?, progress, finish })
        });
        portable.ok_or_else(|| Box::new(self))
    }
}

/// A job whose work is done by [`run_errand`](super::run_errand), in another copy of the program.
pub struct Portable {
    request: String,
    progress: Progress,
    finish: Finish,
}

impl Portable {
    /// What that copy is to be told.
    pub fn request(&self) -> &str {
        &self.request
    }

    /// Takes the share that is done, and says whether the screen still wants the outcome.
    pub fn report(&self, share: f32) -> bool {
        self.progress.report(share).is_ok()
    }

    /// Takes the outcome. As after any job, the host then sends `Event::JobDone`.
    pub fn finish(self, outcome: Outcome) {
        if !self.progress.is_cancelled() {
            (self.finish)(outcome);
        }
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
        let (job, task, _) = prepare(lane, work);
        self.jobs.borrow_mut().push(job);
        task
    }

    /// Starts `work`. The host may have `errand` run in its place, and pass the outcome to `finish`.
    pub(crate) fn spawn_portable<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        errand: Errand,
        finish: impl FnOnce(Outcome) -> T + Send + 'static,
    ) -> Task<T> {
        let (job, task, sender) = prepare(Lane::Own, |progress| Some(work(progress)));
        let finish: Finish = Box::new(move |outcome| drop(sender.send(finish(outcome))));
        let errand = Some((errand, task.progress.clone(), finish));
        self.jobs.borrow_mut().push(Job { errand, ..job });
        task
    }
}

/// A job, its task, and a second way to hand the task its result.
fn prepare<T: Send + 'static>(
    lane: Lane,
    work: impl FnOnce(&Progress) -> Option<T> + Send + 'static,
) -> (Job, Task<T>, Sender<T>) {
    let (sender, result) = mpsc::channel();
    let task = Task { progress: Progress::default(), result };
    let (progress, spare) = (task.progress.clone(), sender.clone());
    let job = move || {
        if !progress.is_cancelled()
            && let Some(result) = work(&progress)
        {
            // Nobody listens if the task was dropped meanwhile.
            let _ = sender.send(result);
        }
    };
    (Job { lane, work: Box::new(job), errand: None }, task, spare)
}
