//! The screen under another host than the terminal: one with no disk, no thread and no clock.
#![cfg(feature = "screen")]

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mazetui::screen::{
    Charset, Config, Depth, Effect, Event, Host, PathKind, Screen, Stamp, Storage, run_errand,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use terminput::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

#[derive(Debug, Default)]
struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
        self.files().get(path.as_ref()).cloned().ok_or(ErrorKind::NotFound.into())
    }
}

impl Storage for Memory {
    fn kind(&self, path: &Path) -> io::Result<PathKind> {
        Ok(PathKind::File(Stamp { length: self.read(path)?.len() as u64, modified: None }))
    }

    fn is_stream(&self, _: &Path) -> bool {
        false
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        a == b
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files().keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.files().insert(path.to_owned(), contents.to_vec());
        Ok(())
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.files().entry(path.to_owned()).or_default().extend(contents);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files().remove(path);
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}

/// Runs every job at once, until the screen is ready to be drawn.
fn carry_out(screen: &mut Screen, mut effects: Vec<Effect>) {
    effects.extend(screen.update(Event::BeforeFrame));
    while let Some(effect) = effects.pop() {
        let Effect::Run(job) = effect else { panic!("unexpected {effect:?}") };
        match job.into_portable() {
            Ok(portable) => {
                let outcome = run_errand(portable.request(), |it| assert!(portable.report(it)));
                portable.finish(outcome);
            }
            Err(job) => job.run(),
        }
        effects.extend(screen.update(Event::JobDone));
        effects.extend(screen.update(Event::BeforeFrame));
    }
}

fn tell(screen: &mut Screen, event: Event) {
    let effects = screen.update(event);
    carry_out(screen, effects);
}

fn send(screen: &mut Screen, input: impl Into<terminput::Event>) {
    tell(screen, Event::Input(input.into()));
}

/// A screen of 80×24 on the list of mazes.
fn start(memory: &Arc<Memory>) -> Screen {
    let host = Host {
        storage: memory.clone(),
        folder: "/mazes".into(),
        state_folder: "/state".into(),
        depth: Depth::True,
        charset: Charset::Unicode,
        most_states: Some(10_000),
        has_links: true,
    };
    let (mut screen, effects) = Screen::new(Config::default(), host);
    carry_out(&mut screen, effects);
    send(&mut screen, terminput::Event::Resize { rows: 24, cols: 80 });
    screen
}

/// A screen on a file that has been handed to it.
fn open(memory: &Arc<Memory>, maze: &str) -> Screen {
    let mut screen = start(memory);
    memory.files().insert("/mazes/mine".into(), maze.into());
    tell(&mut screen, Event::Open("/mazes/mine".into()));
    screen
}

fn rows(screen: &Screen) -> Vec<String> {
    let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
    screen.draw(&mut frame);
    frame.content.chunks(80).map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

#[track_caller]
fn assert_shows(screen: &Screen, wanted: &str) {
    let text = rows(screen).join("\n");
    assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
}

/// Clicks on the first character of the lowest `text` on the screen.
#[track_caller]
fn click(screen: &mut Screen, text: &str) {
    let rows = rows(screen);
    let place = rows.iter().enumerate().rev().find_map(|(row, line)| {
        Some((row as u16, line[..line.find(text)?].chars().count() as u16))
    });
    let Some((row, column)) = place else { panic!("no {text:?} in {rows:#?}") };
    for kind in [MouseEventKind::Down(MouseButton::Left), MouseEventKind::Up(MouseButton::Left)] {
        send(screen, MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
    }
}

/// What the recovery files hold, in the order of their names.
fn drafts(memory: &Memory) -> Vec<String> {
    let files = memory.files();
    let drafts = files.iter().filter(|(path, _)| path.starts_with("/state/recovered"));
    drafts.map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned()).collect()
}

fn types(screen: &mut Screen, text: &str) {
    for c in text.chars() {
        let code = match c {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            _ => KeyCode::Char(c),
        };
        send(screen, KeyEvent::new(code));
    }
}

#[test]
fn a_maze_is_opened_won_saved_exported_and_rescued_in_the_hosts_storage() -> io::Result<()> {
    let memory = Arc::new(Memory::default());
    memory.write(Path::new("/mazes/mine"), b"S..\n..E\n")?;
    let mut screen = start(&memory);

    types(&mut screen, "/mine\n2llj");
    assert_shows(&screen, "Solved");
    assert!(memory.read("/state/progress.json")?.starts_with(b"{"));

    types(&mut screen, "3l ");
    send(&mut screen, KeyEvent::new(KeyCode::Char('s')).modifiers(KeyModifiers::CTRL));
    assert_eq!(memory.read("/mazes/mine")?, b"S#.\n..E\n");

    types(&mut screen, "xmine.svg\n");
    assert!(String::from_utf8_lossy(&memory.read("/mazes/mine.svg")?).contains("<svg"));

    types(&mut screen, "l ");
    assert!(screen.rescue_edits().is_some());
    assert_eq!(memory.read("/state/recovered/mine.recovered-1")?, b"S##\n..E\n");
    Ok(())
}

#[test]
fn each_key_of_a_hint_in_the_footer_can_be_clicked() {
    let mut screen = start(&Arc::default());
    types(&mut screen, "/example3\n\t");
    for (text, move_number) in [("→ step", 1), ("step ", 2), ("←→", 1), ("↓ next", 5), ("↑↓", 0)]
    {
        click(&mut screen, text);
        assert_shows(&screen, &format!("Move {move_number}/20"));
    }
    click(&mut screen, "help");
    assert!(screen.words().caption.starts_with("Help"));
    click(&mut screen, "close");
    types(&mut screen, "P");
    click(&mut screen, "brings the rest back");
    assert_shows(&screen, "Move 0/20");
}

#[test]
fn hints_in_the_upper_row_and_words_with_a_slash_can_be_clicked() {
    let memory = Arc::default();
    let mut screen = open(&memory, "S...\n...E\n");
    types(&mut screen, "3l");
    click(&mut screen, "wall ");
    types(&mut screen, "l");
    click(&mut screen, "end ");
    screen.keep_draft();
    assert_eq!(drafts(&memory), ["S#E.\n....\n"]);
    click(&mut screen, "undo");
    screen.keep_draft();
    assert_eq!(drafts(&memory), ["S#..\n...E\n"]);
}

#[test]
fn a_draft_follows_the_edits_and_goes_when_they_are_undone_saved_or_discarded() {
    let memory = Arc::default();
    let mut screen = open(&memory, "S..\n..E\n");
    let mut drafts_after = |keys| {
        types(&mut screen, keys);
        screen.keep_draft();
        drafts(&memory)
    };
    assert_eq!(drafts_after("3l "), ["S#.\n..E\n"]);
    assert_eq!(drafts_after("l "), ["S##\n..E\n"]);
    assert!(drafts_after("uu").is_empty());
    assert_eq!(drafts_after("U").len(), 1);
    assert!(drafts_after("S\n").is_empty());
    assert_eq!(drafts_after("U").len(), 1);
    assert!(drafts_after("o/example0\nd").is_empty());
}

#[test]
fn two_copies_that_share_a_draft_lose_nothing_of_each_others() {
    let memory = Arc::default();
    let mut first = open(&memory, "S..\n..E\n");
    types(&mut first, "3l ");
    let draft = first.keep_draft().unwrap().to_owned();

    let mut second = start(&memory);
    tell(&mut second, Event::Resume { link: String::new(), draft: draft.clone() });
    assert_eq!(second.keep_draft(), Some(draft.as_path()));
    assert!(second.words().status.starts_with("mazetui mine* "), "{:?}", second.words());
    types(&mut second, "ll ");
    second.keep_draft();
    first.keep_draft();
    assert_eq!(drafts(&memory), ["S##\n..E\n", "S#.\n..E\n"]);

    second.drop_draft();
    assert_eq!(drafts(&memory), ["S#.\n..E\n"]);
}

#[test]
fn every_way_to_a_maze_past_the_hosts_limit_is_refused() {
    let memory = Arc::default();
    let mut screen = open(&memory, "101 100\n0 0 E\n");
    assert_shows(&screen, "101×100 is too big here: the limit is 10,000 squares");
    screen = open(&memory, "100 100\n0 0 E\n");
    assert!(screen.words().status.contains("100×100"));
    for keys in ["3R101x100\n", "g\t101x100\n"] {
        types(&mut screen, keys);
        assert_shows(&screen, "101×100 is too big here");
        send(&mut screen, KeyEvent::new(KeyCode::Esc));
    }
    types(&mut screen, "on\t22x22\n");
    assert!(screen.words().caption.replace('\n', " ").contains("≤ 10,000, such as 21×21"));
}

fn follow(link: &str) -> Screen {
    let mut screen = start(&Arc::default());
    tell(&mut screen, Event::Link(link.to_owned()));
    screen
}

#[track_caller]
fn copied_link(screen: &mut Screen) -> String {
    match &screen.update(Event::Input(KeyEvent::new(KeyCode::Char('y')).into()))[..] {
        [Effect::CopyLink(link)] => link.clone(),
        effects => panic!("{effects:?}"),
    }
}

/// The frame once everything has moved into its place.
fn rows_at_rest(screen: &mut Screen) -> Vec<String> {
    for _ in 0..5 {
        tell(screen, Event::Tick(Duration::from_secs(1)));
    }
    rows(screen)
}

#[test]
fn a_copied_link_leads_to_the_same_frame() {
    let cases = [
        ("maze=example3&at=start", "lll", "maze=example3&at=step-3"),
        ("maze=example3&at=start", "..", "maze=example3&at=state-2"),
        ("maze=trap&at=move-0&algorithm=A*", "ll", "maze=trap&algorithm=astar&at=move-2"),
        ("maze=example3&penalty=15&at=move-99", "", "maze=example3&penalty=15&at=end"),
        ("maze=knock4x4&at=found&penalty=2", "", "maze=knock4x4&at=found"),
        ("maze=marsh&versus=bfs&at=start", "llll", "maze=marsh&versus=bfs&at=state-5"),
        ("maze=marsh&versus=bfs&at=end", "", "maze=marsh&versus=bfs&at=end"),
        ("maze=marsh&algorithm=greedy", "4", "maze=marsh&quiz"),
        ("maze=first-fold&play", "", "maze=first-fold&play"),
        ("lesson=2", "", "lesson=parents"),
    ];
    for (link, keys, wanted) in cases {
        let mut screen = follow(link);
        types(&mut screen, keys);
        let copied = copied_link(&mut screen);
        assert_eq!(copied, format!("v=1&{wanted}"));
        assert_eq!(screen.address().as_ref(), Some(&copied));
        assert_eq!(rows_at_rest(&mut follow(&copied)), rows_at_rest(&mut screen), "{link}");
    }
}

#[test]
fn a_link_to_an_edited_maze_holds_the_edits_and_following_one_asks_first() {
    let mut screen = follow("maze=example0&edit");
    types(&mut screen, "l ");
    let mut other = follow(&copied_link(&mut screen));
    types(&mut screen, "2");
    types(&mut other, "2");
    // Only the first has a star in its header, for unsaved edits.
    assert_eq!(rows(&other)[1..], rows(&screen)[1..]);

    tell(&mut screen, Event::Link("maze=trap".to_owned()));
    assert_shows(&screen, "Save example0 before");
    assert_eq!(screen.address(), None);
}

#[test]
fn a_damaged_link_is_explained_over_what_was_open() {
    let mut screen = follow("maze=trap");
    tell(&mut screen, Event::Link("data=PCOAX".to_owned()));
    assert_shows(&screen, "cut short or damaged");
    assert!(screen.words().status.contains("trap"));
}
