//! Text to maze and back, one file a format.
