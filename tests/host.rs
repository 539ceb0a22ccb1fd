//! The screen under another host than the terminal: one with no disk, no thread and no clock.
#![cfg(feature = "screen")]

use std::any::Any;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazetui::screen::{
    Charset, Config, Depth, Effect, Event, Host, PathKind, Screen, Stamp, Storage,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use terminput::{KeyCode, KeyEvent, KeyModifiers};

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
        job.run();
        effects.extend(screen.update(Event::JobDone));
        effects.extend(screen.update(Event::BeforeFrame));
    }
}

fn send(screen: &mut Screen, input: impl Into<terminput::Event>) {
    let effects = screen.update(Event::Input(input.into()));
    carry_out(screen, effects);
}

fn types(screen: &mut Screen, text: &str) {
    for c in text.chars() {
        send(screen, KeyEvent::new(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }));
    }
}

#[test]
fn a_maze_is_opened_won_saved_exported_and_rescued_in_the_hosts_storage() -> io::Result<()> {
    let memory = Arc::new(Memory::default());
    memory.write(Path::new("/mazes/mine"), b"S..\n..E\n")?;
    let host = Host {
        storage: memory.clone(),
        folder: "/mazes".into(),
        state_folder: "/state".into(),
        depth: Depth::True,
        charset: Charset::Unicode,
    };
    let (mut screen, effects) = Screen::new(Config::default(), host);
    carry_out(&mut screen, effects);
    send(&mut screen, terminput::Event::Resize { rows: 24, cols: 80 });

    types(&mut screen, "/mine\n2llj");
    let mut frame = Buffer::empty(Rect::new(0, 0, 80, 24));
    screen.draw(&mut frame);
    let text: String = frame.content.iter().map(|cell| cell.symbol()).collect();
    assert!(text.contains("Solved"), "{text}");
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
