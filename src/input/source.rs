//! What a name on the command line stands for.

use std::borrow::Cow;
use std::path::PathBuf;

use super::Bundled;
use crate::words::printable;

/// Where the text of a maze is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only a command line can name it"))]
    Stdin,
    File(PathBuf),
    Bundled(&'static Bundled),
}

impl Source {
    /// `-` is standard input, and a name that is no file may be that of a bundled maze.
    #[cfg(feature = "cli")]
    pub(crate) fn resolve(argument: &std::path::Path) -> Self {
        if argument.as_os_str() == "-" {
            return Self::Stdin;
        }
        match super::BUNDLED.iter().find(|maze| argument.as_os_str() == maze.name) {
            Some(maze) if !argument.exists() || argument.is_dir() => Self::Bundled(maze),
            _ => Self::File(argument.to_owned()),
        }
    }

    /// The argument that gave this source. It is not safe to print as it is.
    pub(crate) fn argument(&self) -> Cow<'_, str> {
        match self {
            Self::Stdin => "-".into(),
            Self::File(path) => path.to_string_lossy(),
            Self::Bundled(maze) => maze.name.into(),
        }
    }

    /// The name as the user gave it, safe to print.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(_) | Self::Bundled(_) => printable(&self.argument()).into_owned(),
        }
    }

    /// The name without its folders, safe to print.
    pub(crate) fn short_name(&self) -> String {
        let file_name = match self {
            Self::File(path) => path.file_name(),
            Self::Stdin | Self::Bundled(_) => None,
        };
        file_name
            .map_or_else(|| self.name(), |name| printable(&name.to_string_lossy()).into_owned())
    }
}

/// Expands a leading `~/` in a name that was typed where no shell could do so.
pub(crate) fn expand_home(name: &str) -> PathBuf {
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
