//! Running the screen's jobs on threads.

use std::collections::HashMap;
use std::sync::mpsc::{self, SendError, Sender};
use std::thread;

use super::wake::Wake;
use crate::tui::work::{Job, Lane};

/// One thread for each lane, started when its first job comes.
pub(super) struct Threads {
    lanes: HashMap<Lane, Sender<Job>>,
    waker: Sender<Wake>,
}

impl Threads {
    pub(super) fn new(waker: Sender<Wake>) -> Self {
        Self { lanes: HashMap::new(), waker }
    }

    pub(super) fn run(&mut self, job: Job) {
        let sent = match job.lane() {
            Lane::Own => start(&self.waker).send(job),
            lane => self.lanes.entry(lane).or_insert_with(|| start(&self.waker)).send(job),
        };
        // At a limit on threads or memory, a late answer is better than none.
        if let Err(SendError(job)) = sent {
            finish(job, &self.waker);
        }
    }
}

/// Starts a thread that runs the jobs sent to it. If no thread can be had, sending fails.
fn start(waker: &Sender<Wake>) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel();
    let waker = waker.clone();
    let _ = thread::Builder::new().spawn(move || {
        for job in jobs {
            finish(job, &waker);
        }
    });
    sender
}

fn finish(job: Job, waker: &Sender<Wake>) {
    job.run();
    let _ = waker.send(Wake::JobDone);
}
