//! What to type instead of commands that people try, such as `mazetui play FILE`.

use std::ffi::OsString;
use std::path::Path;

use super::Failure;

/// The advice for a first argument that is a verb, and neither a command nor a file.
pub(super) fn advice(mut arguments: impl Iterator<Item = OsString>) -> Option<Failure> {
    let verb = arguments.next().filter(|verb| !Path::new(verb).is_file())?.into_string().ok()?;
    let file = arguments.next().map(|file| file.to_string_lossy().into_owned());
    let file = file.filter(|file| !file.starts_with("--"));
    // A name that a shell would split or expand is not repeated, as the advice may be pasted.
    let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    let name = file.as_deref().filter(is_plain).unwrap_or("FILE");
    let instead = match verb.as_str() {
        "play" => format!("to solve a maze yourself, type `mazetui {name} --play`"),
        "edit" => format!(
            "to edit a maze, type `mazetui {name}` and press 3, or draw a new one with `mazetui --new 8x12`"
        ),
        "watch" | "open" | "view" | "show" | "run" => {
            format!("to watch a maze being solved, type `mazetui {name}`")
        }
        _ => return None,
    };
    // Alone, the name of a folder is for the picker.
    let is_folder = file.is_none() && Path::new(&verb).is_dir();
    (!is_folder).then(|| Failure::new(format_args!("`{verb}` is not a command: {instead}")))
}
