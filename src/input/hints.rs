//! Naming the command-line options that an error or a warning refers to.

use crate::format::{ReadError, Remedy, Setting, Warning, and_list};

/// The flag, and what stands for its value.
fn flag(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::From => ("--from", "ROW,COL"),
        Setting::To => ("--to", "ROW,COL"),
        Setting::WallChars => ("--wall-char", "CHARS"),
        Setting::StartChar => ("--start-char", "CHAR"),
        Setting::EndChar => ("--end-char", "CHAR"),
        Setting::Format => ("--format", "NAME"),
    }
}

fn list(settings: &[Setting], name: impl Fn((&str, &str)) -> String) -> String {
    and_list(&Vec::from_iter(settings.iter().map(|&setting| name(flag(setting)))))
}

pub(super) fn add_to_error(error: ReadError) -> ReadError {
    let settings = match error.remedy() {
        None => return error,
        Some(&Remedy::Correct(setting)) => {
            let message = format!("{} {}", flag(setting).0, error.message());
            return error.with_message(message);
        }
        Some(&Remedy::Give(settings)) => settings,
        Some(Remedy::GiveLegend(_)) => Setting::LEGEND,
    };
    let flags = list(settings, |(flag, value)| format!("{flag} {value}"));
    let otherwise = error.help().map(|help| format!("{help}, or ")).unwrap_or_default();
    error.with_help(format!("{otherwise}give {flags}"))
}

pub(super) fn add_to_warning(warning: &mut Warning) {
    let flags = list(warning.settings(), |(flag, _)| flag.to_owned());
    if !flags.is_empty() {
        let value = warning.likely().map(|value| format!(" {value}")).unwrap_or_default();
        warning.append(&format!("; choose with {flags}{value}"));
    }
}
