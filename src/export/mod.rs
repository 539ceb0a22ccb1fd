//! One drawing, several file types.
