//! The `mazetui` program.

fn main() -> std::process::ExitCode {
    mazetui::run()
}
