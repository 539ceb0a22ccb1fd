//! A panic restores the terminal. No input causes one, so a child process in a pty stages it.

use std::env;
use std::io::Read;
use std::thread;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::maze::{Kind, Maze, Size};
use crate::tui::modes::ModeKind;

const STAGE: &str = "MAZETUI_TEST_PANIC";

fn stage_a_panic(place: &str, blank: Maze) -> Ending {
    let start = Start::Blank(blank);
    let opening = Opening { mode: ModeKind::Edit, ..Opening::default() };
    let mut session = Session::new(start, opening, Config::default(), Charset::Unicode);
    for key in [terminput::KeyCode::Right, terminput::KeyCode::Char(' ')] {
        session.update(Event::Input(terminput::Event::Key(key.into())));
    }
    session.guard(|session| {
        let mut terminal = RawTerminal::open(Mouse::Program, session.waker.clone())?;
        assert!(place != "drawing", "staged");
        thread::spawn(|| panic!("staged"));
        session.event_loop(&mut terminal)
    })
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_keeps_the_edits() {
    if let Ok(place) = env::var(STAGE) {
        let blank = Maze::blank(Kind::Grid, Size::new(2, 2)).unwrap();
        return assert!(matches!(stage_a_panic(&place, blank), Ending::Panic));
    }
    for place in ["drawing", "worker"] {
        let home = tempfile::tempdir().unwrap();
        let pty = native_pty_system()
            .openpty(PtySize { rows: 50, cols: 200, ..PtySize::default() })
            .unwrap();
        let cooked = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_on_any_thread"]);
        command.env(STAGE, place);
        command.env("RUST_BACKTRACE", "0");
        command.env("XDG_STATE_HOME", home.path());
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(child.wait().unwrap().success());

        let mut terminal = vt100::Parser::new(50.try_into().unwrap(), 200.try_into().unwrap(), 0);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios(), cooked);
        assert!(screen.contents().contains("staged"), "{}", screen.contents());
        let kept = home.path().join("mazetui/recovered/untitled.recovered-1");
        assert_eq!(std::fs::read_to_string(kept).unwrap(), "S#\n.E\n");
    }
}
