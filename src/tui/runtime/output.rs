//! Writing to the terminal on a thread, so that a slow or stalled line holds up no key or signal.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::wake::Wake;

/// The most bytes in one write, which is the most that cannot be taken back.
const CHUNK: usize = 2048;

#[derive(Default)]
struct Queue {
    bytes: VecDeque<u8>,
    /// Whether bytes have been flushed that the terminal has not taken yet.
    is_busy: bool,
}

/// A handle to the queue of bytes for the terminal. Flushing starts the writing, and never blocks.
#[derive(Clone, Default)]
pub(super) struct Output {
    queue: Arc<Mutex<Queue>>,
    changed: Arc<Condvar>,
}

impl Output {
    /// Starts the thread, which sends [`Wake::Written`] whenever it has emptied the queue.
    pub(super) fn start(waker: Sender<Wake>) -> io::Result<Self> {
        let output = Self::default();
        let shared = output.clone();
        thread::Builder::new().spawn(move || {
            loop {
                drop(shared.changed.wait_while(shared.lock(), |queue| !queue.is_busy));
                let mut outcome = Ok(());
                while let Some(chunk) = shared.next_chunk() {
                    let mut stdout = io::stdout().lock();
                    outcome = outcome.and(stdout.write_all(&chunk).and_then(|()| stdout.flush()));
                }
                let _ = waker.send(outcome.map_or_else(Wake::Broken, |()| Wake::Written));
            }
        })?;
        Ok(output)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.lock().is_busy
    }

    /// Waits until all that was flushed is written, and says whether that happened in time.
    pub(super) fn wait(&self, timeout: Duration) -> bool {
        let waited = self.changed.wait_timeout_while(self.lock(), timeout, |queue| queue.is_busy);
        waited.is_ok_and(|(queue, _)| !queue.is_busy)
    }

    /// Drops what the terminal has not read yet. That may cut an escape sequence short.
    pub(super) fn discard(&self) {
        self.lock().bytes.clear();
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdout(), rustix::termios::QueueSelector::OFlush);
    }

    fn next_chunk(&self) -> Option<Vec<u8>> {
        let mut queue = self.lock();
        let length = queue.bytes.len().min(CHUNK);
        if length == 0 {
            queue.is_busy = false;
            self.changed.notify_all();
            return None;
        }
        Some(queue.bytes.drain(..length).collect())
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock().bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock().is_busy = true;
        self.changed.notify_all();
        Ok(())
    }
}
