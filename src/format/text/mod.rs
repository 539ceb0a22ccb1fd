//! Plain text: from bytes to characters, lines and fields. Nothing here knows a format.

pub(super) mod decode;
pub(super) mod fields;
pub(super) mod lexer;
pub(super) mod lines;
pub(super) mod typography;
