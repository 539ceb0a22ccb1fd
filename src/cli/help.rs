//! `mazetui --help`, in the order of what people come to do.

use std::fmt::Write;

use clap::Command;

const WIDTH: usize = 100;

/// The tasks, each with its commands.
const TASKS: [(&str, &[&str]); 5] = [
    ("Learn graph search", &["learn"]),
    ("Get the answer as text", &["solve", "sweep", "analyse", "prompt"]),
    ("Check a route, a search or a solver", &["check", "trace", "judge", "grade"]),
    ("Make mazes, pictures and worksheets", &["generate", "export"]),
    ("Set up your shell", &["completions", "man"]),
];

/// Makes the help begin with the examples of the screen, and list the commands by task.
///
/// clap has one list of commands, so this hides that list and writes its own. Completions and the
/// man page leave hidden commands out, and must be made without it.
pub(super) fn by_task(command: Command) -> Command {
    let (header, literal) =
        (*command.get_styles().get_header(), *command.get_styles().get_literal());
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.trim_start_matches("Examples:");
    let mut template = "{about-with-newline}\n{usage-heading} {usage}\n\n".to_owned();
    _ = writeln!(template, "{header}Open the screen:{header:#}{examples}");

    let widest = command.get_subcommands().map(|it| it.get_name().len()).max().unwrap_or(0);
    let indent = " ".repeat(widest + 4);
    for (task, names) in TASKS {
        _ = writeln!(template, "\n{header}{task}:{header:#}");
        for subcommand in names.iter().filter_map(|name| command.find_subcommand(name)) {
            let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
            let lines = textwrap::wrap(&about, WIDTH - indent.len()).join(&format!("\n{indent}"));
            _ = writeln!(
                template,
                "  {literal}{:widest$}{literal:#}  {lines}",
                subcommand.get_name()
            );
        }
    }
    template += "\nFor the options of a command, type mazetui COMMAND --help. Those below are the screen's.\n\n{all-args}";
    command
        .max_term_width(WIDTH)
        .mut_subcommands(|subcommand| subcommand.hide(true))
        .override_usage("mazetui [OPTIONS] [FILE]\n       mazetui <COMMAND>")
        .help_template(template)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_belongs_to_one_task() {
        let command = crate::cli::Cli::command();
        let mut all: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
        let mut listed: Vec<_> = TASKS.iter().flat_map(|task| task.1).copied().collect();
        all.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, all);
    }
}
