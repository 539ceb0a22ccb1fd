//! How long work tells how far it has come, and learns that it should stop.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Hears from long work every few milliseconds.
pub(crate) trait Monitor {
    /// What the work returns when it is told to stop.
    type Stop;

    /// Takes the share of the work that is done, from 0 to 1.
    fn report(&self, share: f32) -> Result<(), Self::Stop>;
}

/// The monitor of work that always runs to its end.
pub(crate) struct Unwatched;

impl Monitor for Unwatched {
    type Stop = Infallible;

    fn report(&self, _: f32) -> Result<(), Infallible> {
        Ok(())
    }
}

/// The work was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub(crate) struct Cancelled;

/// A monitor that another thread can read and cancel. Clones share their state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    share_bits: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    #[cfg(feature = "screen")]
    pub(crate) fn share(&self) -> f32 {
        f32::from_bits(self.0.share_bits.load(Relaxed))
    }

    #[cfg(feature = "screen")]
    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }
}

impl Monitor for Progress {
    type Stop = Cancelled;

    fn report(&self, share: f32) -> Result<(), Cancelled> {
        self.0.share_bits.store(share.clamp(0.0, 1.0).to_bits(), Relaxed);
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}

/// Reports a part of some work as the stretch `from..to` of the whole.
pub(crate) struct Part<'a, M> {
    pub(crate) whole: &'a M,
    pub(crate) from: f32,
    pub(crate) to: f32,
}

impl<M: Monitor> Monitor for Part<'_, M> {
    type Stop = M::Stop;

    fn report(&self, share: f32) -> Result<(), M::Stop> {
        self.whole.report(self.from + share * (self.to - self.from))
    }
}

/// Passes on the highest share so far, for work on several threads.
pub(crate) struct Rising<'a, M> {
    whole: &'a M,
    /// The bits of floats that are not negative are in the order of the floats.
    share_bits: AtomicU32,
}

impl<'a, M> Rising<'a, M> {
    pub(crate) fn new(whole: &'a M) -> Self {
        Self { whole, share_bits: AtomicU32::default() }
    }
}

impl<M: Monitor> Monitor for Rising<'_, M> {
    type Stop = M::Stop;

    fn report(&self, share: f32) -> Result<(), M::Stop> {
        let highest = f32::from_bits(self.share_bits.fetch_max(share.to_bits(), Relaxed));
        self.whole.report(share.max(highest))
    }
}
