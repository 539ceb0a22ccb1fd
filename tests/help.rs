//! The help, the completions and the man page all come from one definition of the arguments.

use assert_cmd::cargo::cargo_bin_cmd;

fn output(arguments: &[&str]) -> String {
    let done = cargo_bin_cmd!("mazetui").args(arguments).assert().success();
    String::from_utf8_lossy(&done.get_output().stdout).into_owned()
}

#[test]
fn help_and_version() {
    insta::assert_snapshot!(output(&["--help"]));
    assert_eq!(output(&["--version"]), concat!("mazetui ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn completions_know_the_options_of_every_command() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = output(&["completions", shell]);
        assert!(
            ["paused", "min-folds", "paper"].iter().all(|option| script.contains(option)),
            "{shell}"
        );
    }
}

#[test]
fn the_man_page_has_examples_and_a_section_for_each_command() {
    let page = output(&["man"]);
    for section in
        ["EXAMPLES", "\"MAZETUI SOLVE\"", "\"MAZETUI GENERATE FOLD\"", "\"MAZETUI EXPORT\""]
    {
        assert!(page.contains(&format!(".SH {section}")), "{section}");
    }
}
