//! Naming the command-line options that an error or a warning refers to.

use crate::format::{ReadError, Remedy, Setting, Warning};

/// The flag, and what stands for its value.
fn flag(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::From => ("--from", "ROW,COL"),
        Setting::To => ("--to", "ROW,COL"),
    }
}

/// "a", "a and b", or "a, b and c".
fn list(settings: &[Setting], name: impl Fn((&str, &str)) -> String) -> String {
    let names: Vec<_> = settings.iter().map(|&setting| name(flag(setting))).collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

pub(super) fn add_to_error(error: ReadError) -> ReadError {
    match error.remedy() {
        None => error,
        Some(Remedy::Correct(setting)) => {
            let message = format!("{} {}", flag(setting).0, error.message());
            error.with_message(message)
        }
        Some(Remedy::Give(settings)) => {
            let flags = list(settings, |(flag, value)| format!("{flag} {value}"));
            let otherwise = error.help().map(|help| format!("{help}, or ")).unwrap_or_default();
            error.with_help(format!("{otherwise}give {flags}"))
        }
    }
}

pub(super) fn add_to_warning(warning: &mut Warning) {
    let flags = list(warning.settings(), |(flag, _)| flag.to_owned());
    if !flags.is_empty() {
        warning.append(&format!("; choose with {flags}"));
    }
}
