//! New mazes from a seed.
