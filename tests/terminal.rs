//! The real binary in a real terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
pub mod pty;

use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};
use pty::{Pty, Result, command};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

const MAZETUI: &str = env!("CARGO_BIN_EXE_mazetui");

fn launch(arguments: &[&str], home: &Path) -> Result<Pty> {
    Pty::spawn(command(MAZETUI, arguments, home), 80, 24)
}

/// Runs a shell script, in which `$0` is mazetui.
fn script(text: &str, home: &Path) -> Result<Pty> {
    Pty::spawn(command("sh", &["-c", text, MAZETUI], home), 80, 24)
}

fn signal(pty: &Pty, signal: Signal) -> Result<()> {
    let pid = pty.child.process_id().and_then(|pid| Pid::from_raw(pid as i32));
    Ok(kill_process(pid.ok_or("no process")?, signal)?)
}

#[track_caller]
fn assert_restored(pty: &Pty) {
    let screen = pty.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    let modes = format!("{:?}", pty.master.get_termios().map(|termios| termios.local_flags));
    assert!(modes.contains("ICANON") && modes.contains("ISIG"), "{modes}");
}

#[test]
fn example3_plays_steps_and_follows_the_slider() -> Result<()> {
    let home = tempdir()?;
    let mut pty = launch(&["example3"], home.path())?;
    pty.send(">>>>")?.expect("Move 20/20")?;
    pty.send("\x1b[H")?.expect("Search 0/20")?.send("\t")?.expect("Move 0/20")?;
    pty.send("\x1b[B")?
        .expect("Move 5/20")?
        .send("\x1b[F-")?
        .expect("cost 19")?
        .send("+")?
        .expect("cost 20")?;
    assert_eq!(pty.send("q")?.exit_status()?, 0);
    assert_restored(&pty);
    assert!(String::from_utf8_lossy(&pty.output).contains("\x1b[?2026h"));
    Ok(())
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() -> Result<()> {
    let home = tempdir()?;
    for (how, status) in [(None, 0), (Some(Signal::TERM), 143), (Some(Signal::INT), 130)] {
        let mut pty = launch(&["example3"], home.path())?;
        assert!(pty.expect("quit")?.screen().alternate_screen());
        match how {
            Some(how) => signal(&pty, how)?,
            None => _ = pty.send("\x03")?,
        }
        assert_eq!(pty.exit_status()?, status);
        assert_restored(&pty);
    }
    Ok(())
}

#[test]
fn a_bad_file_leaves_the_terminal_untouched() -> Result<()> {
    let home = tempdir()?;
    fs::write(home.path().join("bad"), "S.x\n..E\n")?;
    let mut pty = launch(&["bad"], home.path())?;
    assert_eq!(pty.exit_status()?, 2);
    assert!(!pty.output.contains(&0x1b) && pty.screen().contents().contains("bad:1:3"));
    Ok(())
}

#[test]
fn an_error_that_comes_late_restores_the_terminal() -> Result<()> {
    let home = tempdir()?;
    let mut pty =
        script("(until [ -e go ]; do sleep 0.05; done; echo nonsense) | $0 -", home.path())?;
    pty.expect("Reading")?;
    fs::write(home.path().join("go"), "")?;
    assert_eq!(pty.exit_status()?, 2);
    assert_restored(&pty);
    assert!(pty.screen().contents().contains("error: "));
    Ok(())
}

#[test]
fn a_piped_maze_opens_on_the_screen() -> Result<()> {
    let home = tempdir()?;
    let mut pty = script("echo 'S#.E' | $0 -", home.path())?;
    assert_eq!(pty.expect("no route")?.send("-")?.expect("cost 3")?.send("q")?.exit_status()?, 0);
    Ok(())
}

#[test]
fn ctrl_z_suspends_and_fg_redraws() -> Result<()> {
    let home = tempdir()?;
    let mut pty =
        script("set -m; $0 example3 --paused; echo in the shell; read x; fg", home.path())?;
    pty.expect("Search 0/20")?.send("\x1a")?.expect("in the shell")?;
    assert_restored(&pty);
    pty.send("\n")?.expect("Search 0/20")?.send("l")?.expect("Search 1/20")?;
    assert_eq!(pty.send("q")?.exit_status()?, 0);
    assert_restored(&pty);
    Ok(())
}

#[test]
fn a_suspended_job_can_be_killed() -> Result<()> {
    let home = tempdir()?;
    let text = "set -m; $0 example3 --paused; kill -TERM %1; bg; wait %1; echo status $?";
    let mut pty = script(text, home.path())?;
    pty.expect("Search 0/20")?.send("\x1a")?.expect("status 143")?;
    assert_restored(&pty);
    Ok(())
}

#[test]
fn a_hang_up_ends_it_with_or_without_a_signal() -> Result<()> {
    for is_controlling in [true, false] {
        let home = tempdir()?;
        let pair = native_pty_system().openpty(PtySize::default())?;
        let mut command = command(MAZETUI, &["example3", "--paused"], home.path());
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command)?;
        let (mut reader, mut seen) = (pair.master.try_clone_reader()?, Vec::new());
        while !String::from_utf8_lossy(&seen).contains("quit") {
            let mut chunk = [0; 4096];
            let length = reader.read(&mut chunk)?;
            assert_ne!(length, 0);
            seen.extend(&chunk[..length]);
        }
        drop((reader, pair));
        assert_eq!(child.wait()?.exit_code(), 129);
    }
    Ok(())
}

#[test]
fn a_signal_keeps_unsaved_edits_and_the_next_start_says_so() -> Result<()> {
    let home = tempdir()?;
    let mut pty = launch(&["--new", "2x2", "--kind", "grid"], home.path())?;
    pty.expect("quit")?.send("l ")?.expect("untitled*")?;
    signal(&pty, Signal::HUP)?;
    pty.exit_status()?;
    let kept = home.path().join("mazetui/recovered/untitled.recovered-1");
    assert_eq!(fs::read_to_string(kept)?, "S#\n.E\n");
    launch(&["example3"], home.path())?.expect("Recovered edits")?;
    Ok(())
}

#[test]
fn a_late_answer_about_the_background_sets_the_theme_and_presses_no_key() -> Result<()> {
    let home = tempdir()?;
    let mut pty = launch(&["knock4x4", "--paused"], home.path())?;
    let is_pale = |screen: &vt100::Screen| {
        matches!(screen.cell(12, 20).map(vt100::Cell::bgcolor), Some(vt100::Color::Rgb(200.., ..)))
    };
    assert!(!is_pale(pty.expect("quit")?.screen()));
    pty.send("\x1b]11;rgb:f2f2/f3f3/fefe\x1b\\")?.until("pale paper", is_pale)?;
    pty.send("l")?.expect("Search 1/8")?;
    Ok(())
}

#[test]
fn paused_it_writes_nothing() -> Result<()> {
    let home = tempdir()?;
    let mut pty = launch(&["example3", "--paused"], home.path())?;
    pty.expect("Search 0/20")?.expect("┃")?;
    // Frames that were on their way may still arrive, but an idle loop would never fall silent.
    assert!((0..20).any(|_| !pty.receive(Duration::from_millis(400))));
    Ok(())
}

#[test]
fn without_a_terminal_it_prints_what_solve_prints() -> Result<()> {
    let home = tempdir()?;
    let mut solve = launch(&["solve", "knock4x4"], home.path())?;
    solve.exit_status()?;
    assert!(solve.screen().contents().contains("ESENESSWWSEE") && !solve.output.contains(&0x1b));
    for text in ["$0 knock4x4 | cat", "TERM=dumb $0 knock4x4"] {
        let mut pty = script(text, home.path())?;
        assert_eq!((pty.exit_status()?, &pty.output), (0, &solve.output));
    }
    Ok(())
}

#[test]
fn the_config_is_obeyed_and_its_mistakes_are_named() -> Result<()> {
    let home = tempdir()?;
    let config = home.path().join("mazetui/config.toml");
    fs::create_dir(home.path().join("mazetui"))?;
    fs::write(&config, "mouse = false\nreduced-motion = true\n[keys]\nquit = 'Q'\n")?;
    let mut pty = launch(&["example3"], home.path())?;
    pty.expect("Q quit")?.expect("paused")?;
    assert_eq!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(pty.send("Q")?.exit_status()?, 0);

    fs::write(&config, "\nspeed = 'fast'\n")?;
    assert_eq!(launch(&["example3"], home.path())?.expect("line 2")?.exit_status()?, 2);
    Ok(())
}
