//! Plain text: from bytes to characters, lines and fields. Nothing here knows a format.

pub(super) mod decode;
pub(super) mod fields;
pub(super) mod lines;
mod typography;
