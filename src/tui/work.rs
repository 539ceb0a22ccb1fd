//! Slow work, off the drawing thread.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;
use std::time::Duration;

use crate::progress::Progress;

pub(super) type Job = Box<dyn FnOnce() + Send>;

/// Where a job runs. Jobs of one lane never overlap, so neither does their memory.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Lane {
    Search,
    Sweep,
    Preview,
    /// A thread for this job alone, because it may block for good, as on a pipe.
    Own,
}

/// Work under way. Dropping it cancels the work, so a stale result can never arrive.
#[derive(Debug)]
pub(crate) struct Task<T> {
    progress: Progress,
    result: Receiver<T>,
}

impl<T> Task<T> {
    pub(crate) fn share(&self) -> f32 {
        self.progress.share()
    }

    /// Blocks until the result is there, but no longer than `timeout`.
    pub(crate) fn wait(self, timeout: Duration) -> Option<T> {
        self.result.recv_timeout(timeout).ok()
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

/// Starts tasks.
pub(crate) struct Workers {
    run: Box<dyn Fn(Lane, Job)>,
}

impl Workers {
    /// Runs jobs on threads, and calls `wake` after each.
    pub(crate) fn threaded(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let wake = Arc::new(wake);
        let wake_caller = Arc::clone(&wake);
        let start = move || {
            let (sender, jobs) = mpsc::channel::<Job>();
            let wake = Arc::clone(&wake);
            // With no thread, `jobs` is dropped here, and sending hands the job back.
            let _ = thread::Builder::new().spawn(move || {
                for job in jobs {
                    job();
                    wake();
                }
            });
            sender
        };
        let lanes = RefCell::<[Option<Sender<Job>>; Lane::Own as usize]>::default();
        let run = move |lane: Lane, job| {
            let sender = match lanes.borrow_mut().get_mut(lane as usize) {
                Some(lane) => lane.get_or_insert_with(&start).clone(),
                None => start(),
            };
            // At a limit on threads or memory, a late answer is better than none.
            if let Err(SendError(job)) = sender.send(job) {
                job();
                wake_caller();
            }
        };
        Self { run: Box::new(run) }
    }

    /// Hands each job to `run`, so that the caller decides when it happens.
    #[cfg(any(test, feature = "bench"))]
    pub(crate) fn by(run: impl Fn(Job) + 'static) -> Self {
        Self { run: Box::new(move |_, job| run(job)) }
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
        (self.run)(lane, Box::new(job));
        task
    }
}
