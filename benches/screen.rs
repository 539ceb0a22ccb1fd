//! The screen on a million squares: the cost of a frame, the slider's delay, memory and rest.
//!
//! `cargo bench --features bench --bench screen`. It reads `/proc`, so it needs Linux.

#[path = "../tests/support/pty.rs"]
pub mod pty;
pub mod support;

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use mazetui::bench::Screen;
use pty::Pty;
use support::files::{self, End};
use support::plain::{self, cost_printed_by};
use support::timing::{self, millis, ratio};
use support::{MAZETUI, Result};

const WIDTH: u16 = 200;
const HEIGHT: u16 = 60;
const FRAMES: u32 = 20;
const PLAYING: Duration = Duration::from_millis(16);

fn main() -> Result<()> {
    plain::take_over()?;
    if !support::is_benchmark_run() {
        return Ok(());
    }
    let million = files::kruskal(1000, 1000)?;
    frames(&files::kruskal(100, 100)?, &million)?;
    slider(&million)?;
    memory(&million)?;
    rest(&million)
}

/// A way of using the screen: keys to get there, and what comes before each frame.
struct Use {
    name: &'static str,
    setup: &'static str,
    each_frame: [&'static str; 2],
    elapsed: Duration,
}

impl Use {
    const fn playing(name: &'static str, setup: &'static str) -> Self {
        Self { name, setup, each_frame: ["", ""], elapsed: PLAYING }
    }

    const fn seeking(name: &'static str, setup: &'static str) -> Self {
        Self { name, setup, each_frame: ["pgdn", "pgup"], elapsed: Duration::ZERO }
    }

    /// The mean time of a frame.
    fn time(&self, screen: &mut Screen) -> Result<Duration> {
        screen.press(&format!("esc esc esc 0 home {}", self.setup))?;
        let began = Instant::now();
        for keys in self.each_frame.iter().cycle().take(FRAMES as usize) {
            screen.press(keys)?;
            black_box(screen.frame(self.elapsed)?);
        }
        Ok(began.elapsed() / FRAMES)
    }
}

fn frames(small: &Path, large: &Path) -> Result<()> {
    let mut screens = [small, large].map(|file| Screen::open(file, WIDTH, HEIGHT));
    timing::print_head(&["One 200×60 frame", "100×100", "1000×1000", "Ratio"]);
    for way in [
        Use::playing("Search, playing", "pgdn pgdn pgdn space"),
        Use::playing("Route, playing", "tab pgdn space"),
        Use::seeking("Search, after a seek", "pgdn pgdn pgdn"),
        Use::seeking("Route, after a seek", "tab pgdn"),
        Use::playing("Zoomed in, playing", "z z z z z z z z z z Z Z Z pgdn pgdn space"),
        Use::seeking("Zoomed in, after a seek", "z z z z z z z z z z Z Z Z tab pgdn"),
        Use::playing("With the queue, playing", "pgdn pgdn pgdn . space"),
        Use::seeking("With the queue, after a seek", "pgdn pgdn pgdn ."),
        Use::playing("With the cursor, playing", "pgdn pgdn pgdn i space"),
        Use::seeking("With the cursor, after a seek", "pgdn pgdn pgdn i"),
        Use::playing("A race with A*, playing", "v pgdn pgdn pgdn space"),
        Use::seeking("A race with A*, after a seek", "v pgdn pgdn pgdn"),
    ] {
        compare(&way, &mut screens)?;
    }

    let sheet =
        |length| files::save(&format!("sheet-{length}"), &files::sheet(length, 30, End::Hidden));
    let mut screens = [sheet(50)?, sheet(500)?].map(|file| Screen::open(&file, WIDTH, HEIGHT));
    timing::print_head(&["One 200×60 frame of a sheet", "50×50", "500×500", "Ratio"]);
    for way in [
        Use::playing("Search, playing", "pgdn pgdn pgdn space"),
        Use::playing("With the gallery, playing", "f pgdn pgdn pgdn space"),
        Use::seeking("With the gallery, after a seek", "f pgdn pgdn pgdn"),
    ] {
        compare(&way, &mut screens)?;
    }
    Ok(())
}

fn compare(way: &Use, screens: &mut [Screen; 2]) -> Result<()> {
    let mut least = [Duration::MAX; 2];
    for _ in 0..15 {
        for (screen, least) in screens.iter_mut().zip(&mut least) {
            *least = way.time(screen)?.min(*least);
        }
    }
    let [small, large] = least;
    timing::print_row(way.name, &[millis(small), millis(large), ratio(large, small)]);
    Ok(())
}

/// Starts the real program, paused, and waits for its first frame.
fn launch(file: &Path, penalty: &str) -> Result<Pty> {
    let arguments = [&file.to_string_lossy(), "--paused", "--penalty", penalty];
    let command = pty::command(MAZETUI, &arguments, Path::new(env!("CARGO_TARGET_TMPDIR")));
    let mut pty = Pty::spawn(command, WIDTH, HEIGHT)?;
    pty.expect("quit")?;
    Ok(pty)
}

fn finish_work(pty: &mut Pty) {
    while pty.receive(Duration::from_millis(500)) {}
}

fn slider(file: &Path) -> Result<()> {
    let mut plain = plain::command(file, 202)?;
    let cost = format!("cost {} ", cost_printed_by(&mut plain)?);
    let [plain] = timing::race([&mut || cost_printed_by(&mut plain)])?;
    timing::print_head(&["200 presses of `+`", "Right cost shows", "Plain program", "Ratio"]);
    for (name, has_swept) in [("At the first frame", false), ("Once the sweep is known", true)] {
        let mut slowest = Duration::ZERO;
        for _ in 0..5 {
            let mut pty = launch(file, "2")?;
            if has_swept {
                finish_work(&mut pty);
            }
            let began = Instant::now();
            pty.send(&"+".repeat(200))?.expect("Penalty 202")?.expect(&cost)?;
            slowest = slowest.max(began.elapsed());
        }
        timing::print_row(name, &[millis(slowest), millis(plain), ratio(slowest, plain)]);
    }
    Ok(())
}

fn memory(million: &Path) -> Result<()> {
    let corridor = files::save("serpentine", &files::serpentine(1000, 1000))?;
    let open = files::sheet(500, 0, End::Hidden);
    // The first E is out of reach until a wall falls, so the sweep has all states to search too.
    let walled_in = open.replace('E', ".").replacen("...", "E#.", 1).replacen("\n.", "\n#", 1);
    timing::print_head(&["The screen, with every pane and the slider used", "Peak memory"]);
    let (panes, race) = ("\x1b[6~f.i", "aavv\x1b[F");
    for (name, file, penalty, first_keys) in [
        ("Kruskal 1000×1000", million.to_owned(), "2", panes),
        ("Kruskal 1000×1000, A* racing BFS", million.to_owned(), "15", race),
        ("Winding corridor 1000×1000", corridor, "off", panes),
        ("Open 500×500 sheet, end out of reach", files::save("open-sheet", &open)?, "off", panes),
        (
            "Open 500×500 sheet, end walled in",
            files::save("walled-sheet", &walled_in)?,
            "off",
            panes,
        ),
    ] {
        let mut pty = launch(&file, penalty)?;
        for keys in ["", first_keys, "-", "+", "w"] {
            finish_work(pty.send(keys)?);
        }
        let peak = status_figure(&process(&pty)?, "VmHWM")? as f64 * 1024.0 / 1e6;
        timing::print_row(name, &[format!("{peak:.1} MB")]);
    }
    Ok(())
}

fn rest(file: &Path) -> Result<()> {
    let mut pty = launch(file, "2")?;
    finish_work(&mut pty);
    let threads = format!("{}/task", process(&pty)?);
    let switches = || -> Result<u64> {
        let of = |thread: fs::DirEntry| {
            status_figure(&thread.path().to_string_lossy(), "voluntary_ctxt_switches")
        };
        fs::read_dir(&threads)?.map(|thread| of(thread?)).sum()
    };
    let (bytes, woken) = (pty.output.len(), switches()?);
    pty.receive(Duration::from_secs(3));
    timing::print_head(&["At rest", "Bytes written", "Wake-ups"]);
    let figures = [(pty.output.len() - bytes).to_string(), (switches()? - woken).to_string()];
    timing::print_row("Paused for 3 s", &figures);
    Ok(())
}

fn process(pty: &Pty) -> Result<String> {
    Ok(format!("/proc/{}", pty.child.process_id().ok_or("no process")?))
}

fn status_figure(folder: &str, name: &str) -> Result<u64> {
    let status = fs::read_to_string(format!("{folder}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix(name)).ok_or("no such figure")?;
    Ok(line.trim_matches(|c: char| !c.is_ascii_digit()).parse()?)
}
