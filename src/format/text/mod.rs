//! Plain text: from bytes to characters, lines and fields. Nothing here knows a format.

mod binary;
pub(super) mod decode;
pub(super) mod fields;
pub(super) mod lines;
pub(super) mod literal;
pub(super) mod typography;
