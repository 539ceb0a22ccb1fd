//! `mazetui completions` and `mazetui man`, from the one definition of the arguments.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Failure, Status};

pub(super) fn completions(mut command: Command, shell: Shell) -> Result<Status, Failure> {
    // clap_complete panics if its writer fails, as a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "mazetui", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

/// One page, with a section for each command.
pub(super) fn man(command: Command) -> Result<Status, Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let out = &mut io::stdout().lock();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    let mut examples = Vec::new();
    page.render_extra_section(&mut examples)?;
    out.write_all(
        String::from_utf8_lossy(&examples)
            .replace(".SH EXTRA\nExamples:", ".SH EXAMPLES")
            .as_bytes(),
    )?;
    command.get_subcommands().try_for_each(|command| section(command, out))?;
    Ok(Status::Success)
}

fn section(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(command.clone());
    let mut text = Vec::new();
    page.render_description_section(&mut text)?;
    page.render_synopsis_section(&mut text)?;
    page.render_options_section(&mut text)?;
    let name = command.get_bin_name().unwrap_or(command.get_name());
    writeln!(out, ".SH \"{}\"", name.to_uppercase())?;
    out.write_all(String::from_utf8_lossy(&text).replace(".SH ", ".SS ").as_bytes())?;
    command.get_subcommands().try_for_each(|command| section(command, out))
}
