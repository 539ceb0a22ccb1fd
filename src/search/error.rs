//! Why a search stops early, and allocation that can fail.
//!
//! A failed allocation aborts the program, so all memory that grows with the maze comes from here.

use std::collections::{TryReserveError, VecDeque};
use std::convert::Infallible;

use bytemuck::Zeroable;

use crate::progress::{Cancelled, Monitor};

/// How many states a search takes between two reports to its monitor.
pub(super) const STATES_BETWEEN_REPORTS: usize = 1 << 14;

/// Why a search did not run to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SearchError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("there is too little memory for the search")]
    OutOfMemory,
}

impl From<TryReserveError> for SearchError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl From<Infallible> for SearchError {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}

/// A [`Monitor`] without its type, so that each search is compiled only once.
pub(super) type Report<'a> = &'a dyn Fn(f32) -> Result<(), SearchError>;

pub(super) fn reporter(monitor: &impl Monitor) -> impl Fn(f32) -> Result<(), SearchError> {
    |share| monitor.report(share).map_err(|_| Cancelled.into())
}

/// The result of an unwatched search, for the public functions, which have no error to return.
pub(super) fn or_panic<T>(result: Result<T, SearchError>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}

/// Like `vec![0; len]`, whose pages cost nothing until they are touched.
pub(super) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, SearchError> {
    bytemuck::try_zeroed_vec(len).map_err(|()| SearchError::OutOfMemory)
}

pub(super) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, SearchError> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

#[inline(always)]
pub(super) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), SearchError> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

#[inline(always)]
pub(super) fn push_back<T>(items: &mut VecDeque<T>, item: T) -> Result<(), SearchError> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push_back(item);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_memory_than_there_is_is_an_error() {
        let too_many = isize::MAX as usize / 8;
        assert_eq!(zeroed::<u32>(too_many).err(), Some(SearchError::OutOfMemory));
        assert_eq!(with_capacity::<u32>(too_many).err(), Some(SearchError::OutOfMemory));
    }
}
