//! The real binary in a real terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
pub mod pty;

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::thread;
use std::time::Duration;

use portable_pty::{PtySize, native_pty_system};
use pty::{Pty, Result, command};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

const MAZETUI: &str = env!("CARGO_BIN_EXE_mazetui");
/// A terminal's answer when asked for its background colour.
const BACKGROUND: &str = "\x1b]11;rgb:f2f2/f3f3/fefe\x1b\\";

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
fn a_click_on_a_hint_presses_its_key() -> Result<()> {
    let home = tempdir()?;
    let mut pty = launch(&["example3", "--paused"], home.path())?;
    let (row, _) = pty.expect("Search 0/20")?.screen().size();
    let click = |column| format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m");
    // The footer begins with " ←→ step".
    pty.send(&click(3).repeat(2))?.expect("Search 2/20")?.send(&click(2))?.expect("Search 1/20")?;
    Ok(())
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() -> Result<()> {
    let home = tempdir()?;
    let signals = [Signal::TERM, Signal::INT, Signal::USR1, Signal::ALARM, Signal::XCPU];
    for how in signals.map(Some).into_iter().chain([None]) {
        let mut pty = launch(&["example3", "--theme", "dark"], home.path())?;
        assert!(pty.expect("quit")?.screen().alternate_screen());
        match how {
            Some(how) => signal(&pty, how)?,
            None => _ = pty.send("\x03")?,
        }
        assert_eq!(pty.exit_status()?, how.map_or(0, |how| 128 + how.as_raw().unsigned_abs()));
        assert_restored(&pty);
    }
    Ok(())
}

#[test]
fn a_bad_file_leaves_the_terminal_untouched() -> Result<()> {
    let home = tempdir()?;
    fs::write(home.path().join("bad"), "S.\n..E\n")?;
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
fn a_maze_from_a_pipe_or_a_descriptor_needs_a_name_to_be_saved() -> Result<()> {
    for text in [
        "mkfifo pipe; cat maze >pipe & exec $0 pipe",
        "cat maze | $0 /dev/fd/3 3<&0 </dev/tty",
        "exec $0 /dev/fd/3 3<maze",
    ] {
        let home = tempdir()?;
        fs::write(home.path().join("maze"), "S..E\n")?;
        let mut pty = script(text, home.path())?;
        pty.expect("quit")?.send("3l \x13")?.expect("no file of its own")?;
        assert_eq!(pty.send("\rq")?.exit_status()?, 0);
        assert_eq!(fs::read_to_string(home.path().join("untitled.txt"))?, "S#.E\n");
        assert_eq!(fs::read_to_string(home.path().join("maze"))?, "S..E\n");
    }
    Ok(())
}

#[test]
fn a_save_beyond_the_size_limit_fails_and_keeps_the_edits() -> Result<()> {
    let home = tempdir()?;
    let mut pty = script("ulimit -f 1; exec $0 --new 40x40", home.path())?;
    pty.expect("quit")?.send("l \x13\r")?.expect("too large")?.expect("untitled*")?;
    assert_eq!(pty.send("\x03d")?.exit_status()?, 0);
    assert_eq!(fs::read_dir(home.path())?.count(), 0);
    Ok(())
}

/// Only Linux enforces this limit.
#[cfg(target_os = "linux")]
fn with_memory(kibibytes: u32, arguments: &str, home: &Path) -> Result<Pty> {
    // Otherwise glibc tries to take 64 MiB for each thread, and the threads race for them.
    script(&format!("ulimit -v {kibibytes}; MALLOC_ARENA_MAX=1 exec $0 {arguments}"), home)
}

#[cfg(target_os = "linux")]
#[test]
fn with_too_little_memory_for_the_search_editing_and_saving_go_on() -> Result<()> {
    let home = tempdir()?;
    let mut pty = with_memory(100_000, "--new 512x512", home.path())?;
    pty.expect("too little memory")?.send("l l uU\x13\r")?.expect("Saved")?;
    assert_eq!(pty.send("q")?.exit_status()?, 0);
    assert!(fs::read_to_string(home.path().join("untitled.txt"))?.starts_with("S##."));
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn with_too_little_memory_a_resize_and_a_picture_are_refused() -> Result<()> {
    let home = tempdir()?;
    let mut pty = with_memory(100_000, "--new 8x8", home.path())?;
    pty.expect("quit")?.send("R14000000x3\r")?.expect("memory for this edit")?;
    let mut pty = with_memory(100_000, "export origami -o a.png --scale 4", home.path())?;
    assert_eq!(pty.expect("too little memory for a picture")?.exit_status()?, 2);
    Ok(())
}

#[test]
fn a_late_answer_about_the_background_sets_the_theme_and_presses_no_key() -> Result<()> {
    let home = tempdir()?;
    // The light theme's paper is a little darker than the default's.
    let is_light = |screen: &vt100::Screen| {
        matches!(
            screen.cell(9, 20).map(vt100::Cell::bgcolor),
            Some(vt100::Color::Rgb(0xf4, 0xe7, _))
        )
    };
    for split in [0, 1, 2, 9, BACKGROUND.len() - 1] {
        let mut pty = launch(&["knock4x4", "--paused"], home.path())?;
        assert!(!is_light(pty.expect("quit")?.screen()));
        pty.send(&BACKGROUND[..split])?;
        thread::sleep(Duration::from_millis(100));
        pty.send(&BACKGROUND[split..])?.until("the light theme", is_light)?;
        pty.send("l")?.expect("Search 1/8")?.expect("Dijkstra loop")?;
    }
    Ok(())
}

#[test]
fn an_answer_after_a_quick_quit_does_not_reach_the_shell() -> Result<()> {
    let home = tempdir()?;
    let mut pty = script("$0 example3; echo ready; read line; echo \"<$line>\"", home.path())?;
    pty.until("the screen", vt100::Screen::alternate_screen)?.send("q")?;
    pty.until("the shell's screen", |screen| !screen.alternate_screen())?.send(BACKGROUND)?;
    pty.expect("ready")?.send("typed\n")?.expect("<typed>")?;
    Ok(())
}

#[test]
fn a_key_at_the_end_of_a_burst_acts() -> Result<()> {
    let home = tempdir()?;
    let mut pty = launch(&["example3", "--paused"], home.path())?;
    pty.expect("quit")?.send(&("\x1b[<35;10;10M".repeat(200) + "q"))?;
    assert_eq!(pty.exit_status()?, 0);
    Ok(())
}

#[test]
fn after_an_unknown_sequence_a_resize_is_drawn_and_quitting_works() -> Result<()> {
    let home = tempdir()?;
    // Keypad 5, Alt-[, and Alt-[ with a question mark.
    for unknown in ["\x1b[E", "\x1b[", "\x1b[?"] {
        for quit in ["q", "\x03"] {
            let mut pty = launch(&["example3", "--paused", "--theme", "dark"], home.path())?;
            pty.expect("quit")?.send(&format!("l{unknown}"))?.expect("Search 1/20")?;
            pty.resize(25, 8)?.expect("Too small")?;
            assert_eq!(pty.send(unknown)?.send(quit)?.exit_status()?, 0);
        }
    }
    Ok(())
}

#[test]
fn a_terminal_is_sent_only_the_colour_codes_that_it_knows() -> Result<()> {
    let home = tempdir()?;
    for (setting, wanted) in [
        ("", "true"),
        ("COLORTERM= TERM=xterm-256color", "256"),
        ("COLORTERM= TERM=xterm", "16"),
        ("COLORTERM= TERM=linux", "16"),
        ("TERM=vt100", "none"),
        ("NO_COLOR=1", "none"),
        ("CLICOLOR=0", "none"),
        ("CLICOLOR=0 CLICOLOR_FORCE=1", "true"),
    ] {
        // Continuous integration and some terminals set variables that tell of their own colours.
        let clean = "env -i HOME=$HOME TERM=$TERM COLORTERM=$COLORTERM";
        let mut pty = script(&format!("{clean} {setting} $0 example3 --theme dark"), home.path())?;
        pty.expect("quit")?.send("q")?.exit_status()?;
        let mut seen = BTreeSet::new();
        for sequence in String::from_utf8_lossy(&pty.output).split("\x1b[") {
            let Some((codes, _)) = sequence.split_once('m') else { continue };
            let codes: Vec<u8> = codes.split(';').map_while(|code| code.parse().ok()).collect();
            seen.extend(match codes[..] {
                [38 | 48, 2, _, _, _] => Some("true"),
                [38 | 48, 5, _] => Some("256"),
                [30..=37 | 40..=47 | 90..=97 | 100..=107] => Some("16"),
                _ => None,
            });
        }
        let seen = if seen.is_empty() { vec!["none"] } else { Vec::from_iter(seen) };
        assert_eq!(seen, [wanted], "{setting}");
    }
    Ok(())
}

#[test]
fn keys_and_signals_act_while_the_terminal_reads_nothing() -> Result<()> {
    for by_signal in [false, true] {
        let home = tempdir()?;
        let text = "$0 generate walls --size 200x200 --seed 1 -o maze && exec $0 maze";
        let mut pty = Pty::spawn(command("sh", &["-c", text, MAZETUI], home.path()), 300, 90)?;
        pty.expect("cost")?.send("3l ")?.expect("maze*")?.send("1")?;
        // The animation soon fills the terminal's buffer.
        thread::sleep(Duration::from_secs(1));
        match by_signal {
            true => signal(&pty, Signal::TERM)?,
            false => _ = pty.send("qd")?,
        }
        assert_eq!(pty.exit_status_unread()?, if by_signal { 143 } else { 0 });
        assert_eq!(home.path().join("mazetui/recovered/maze.recovered-1").exists(), by_signal);
        pty.exit_status()?;
        assert_restored(&pty);
    }
    Ok(())
}

#[test]
fn the_locale_and_the_terminal_decide_which_characters_are_drawn() -> Result<()> {
    let home = tempdir()?;
    let is_braille = |c| ('\u{2800}'..='\u{28ff}').contains(&c);
    for (setting, is_ascii, has_braille) in [
        ("", false, true),
        ("TERM=linux", false, false),
        ("TERM=vt100", true, false),
        ("LANG=en_US.UTF-8 LC_CTYPE=de_DE.ISO-8859-1", true, false),
    ] {
        let text = format!("$0 generate walls --size 20x40 --seed 1 | {setting} $0 - --paused");
        let mut pty = script(&text, home.path())?;
        pty.expect("cost")?.send("q")?.exit_status()?;
        let output = String::from_utf8_lossy(&pty.output);
        let seen = (output.is_ascii(), output.contains(is_braille));
        assert_eq!(seen, (is_ascii, has_braille), "{setting}");
    }
    Ok(())
}

#[test]
fn writing_to_dev_stdout_keeps_what_the_shell_wrote_there() -> Result<()> {
    let home = tempdir()?;
    let text = "echo first >log; { $0 generate walls --size 2x2 -o /dev/stdout; } >>log; \
                { echo first; $0 generate walls --size 2x2 -o /dev/stdout; echo last; } >new";
    assert_eq!(script(text, home.path())?.exit_status()?, 0);
    let [log, new] = ["log", "new"].map(|name| fs::read_to_string(home.path().join(name)));
    assert!(log?.starts_with("first\n// mazetui"));
    assert!(new.is_ok_and(|new| new.starts_with("first\n// mazetui") && new.ends_with("last\n")));
    Ok(())
}

#[test]
fn a_write_beyond_the_size_limit_fails_and_leaves_the_folder_as_it_was() -> Result<()> {
    for links in ["", "ln maze link;"] {
        let home = tempdir()?;
        fs::write(home.path().join("maze"), "old")?;
        let text = format!("{links} ulimit -f 1; $0 generate walls --size 50x50 -o maze --force");
        assert_eq!(script(&text, home.path())?.expect("too large")?.exit_status()?, 2);
        assert_eq!(fs::read_to_string(home.path().join("maze"))?, "old");
        assert_eq!(fs::read_dir(home.path())?.count(), if links.is_empty() { 1 } else { 2 });
    }
    Ok(())
}

#[test]
fn paused_it_writes_nothing() -> Result<()> {
    let home = tempdir()?;
    let mut pty = launch(&["example3", "--paused"], home.path())?;
    pty.expect("Search 0/20")?;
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

    fs::write(&config, "[keys]\nhint = 'ctrl-i'\n")?;
    let mut pty = launch(&["example3"], home.path())?;
    pty.expect("quit")?.expect("line 2: terminals cannot send \"ctrl-i\"")?;

    fs::write(&config, "\nspeed = 'fast'\n")?;
    assert_eq!(launch(&["example3"], home.path())?.expect("line 2")?.exit_status()?, 2);
    Ok(())
}
