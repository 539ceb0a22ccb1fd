//! The mazes that are built into the binary.

/// A file of `mazes/`, which opens by its name alone.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Bundled {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! bundle {
    ($($name:literal),* $(,)?) => {
        &[$(Bundled { name: $name, text: include_str!(concat!("../../mazes/", $name)) }),*]
    };
}

pub(crate) static BUNDLED: &[Bundled] =
    bundle!["example0", "example1", "example2", "example3", "example4", "knock4x4"];
