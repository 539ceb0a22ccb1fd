//! `mazetui export`, with its files read back by decoders.
#![cfg(test)]

use std::collections::HashSet;
use std::fs;
use std::io::{Cursor, Read};
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

const ROUTE: [u8; 3] = [0x7f, 0x2f, 0xf0];
const KNOCKED: [u8; 3] = [0xd9, 0x0b, 0x5c];
const NEXT: [u8; 3] = [0xff, 0x83, 0x30];

/// An empty folder to run the program in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: &str) -> Self {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    fn run(&self, args: &str) -> Output {
        let mut command = cargo_bin_cmd!("mazetui");
        command.current_dir(self.0.path()).arg("export").args(args.split(' ')).output().unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The contents of `out` after an export that must succeed.
    fn export(&self, args: &str, out: &str) -> Vec<u8> {
        let output = self.run(&format!("{args} -o {out}"));
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        self.read(out)
    }

    /// The message of an export that must fail.
    fn refusal(&self, args: &str) -> String {
        let output = self.run(args);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }
}

fn svg_texts(svg: &[u8]) -> Vec<String> {
    let document = roxmltree::Document::parse(str::from_utf8(svg).unwrap()).unwrap();
    assert!(document.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().trim().to_owned()).collect()
}

fn png_has(png: &[u8], colors: [[u8; 3]; 2]) -> [bool; 2] {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).unwrap().color_type, png::ColorType::Rgb);
    colors.map(|color| memchr::memmem::find(&pixels, &color.repeat(3)).is_some())
}

/// A PDF with its streams inflated, as text.
fn pdf_text(pdf: &[u8]) -> String {
    let mut all = pdf.to_vec();
    for start in memchr::memmem::find_iter(pdf, b"\nstream\nx") {
        flate2::read::ZlibDecoder::new(&pdf[start + 8..]).read_to_end(&mut all).unwrap();
    }
    String::from_utf8_lossy(&all).into_owned()
}

#[test]
fn an_svg_tells_the_cost_and_the_folds_in_order() {
    let folder = Folder::new();
    let output = folder.run("example3 -o out.svg");
    assert_eq!(output.stdout, b"wrote out.svg: cost 20 = 20 steps\n");
    let texts = svg_texts(&folder.read("out.svg")).join("|");
    assert!(texts.starts_with("example3|folding maze 6×8 · cost 20 = 20 steps · 2 folds|"));
    assert!(
        texts.contains("|1|R3: fold the right 3 columns over|2|L1: fold the left column over|")
    );
    assert!(texts.contains("|Front|") && texts.contains("|Back|"));
}

#[test]
fn a_strip_has_one_table_for_each_stretch() {
    let mut texts = svg_texts(&Folder::new().export("example3 --steps", "out.svg"));
    texts.retain(|text| text.starts_with("walk "));
    assert_eq!(texts, ["walk SSSE", "walk ENENNNWNW", "walk E", "walk WSS"]);
}

#[test]
fn a_png_shows_the_route_and_knocked_walls_only_when_there_are_any() {
    let folder = Folder::new();
    let shows = |args| png_has(&folder.export(args, "OUT.PNG"), [ROUTE, KNOCKED]);
    assert_eq!(shows("knock4x4 --penalty 2"), [true, true]);
    assert_eq!(shows("knock4x4"), [true, false]);
    assert_eq!(shows("knock4x4 --penalty 2 --no-route"), [false, false]);
}

#[test]
fn a_gif_loops_through_the_search_and_then_the_route() {
    let bytes = Folder::new().export("example3", "out.gif");
    assert!(bytes.len() < 1_000_000);
    let mut decoder = gif::Decoder::new(bytes.as_slice()).unwrap();
    let (mut frames, mut centiseconds) = (Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let colors = frame.palette.as_ref().unwrap().as_chunks().0;
        frames.push(colors.iter().copied().collect::<HashSet<[u8; 3]>>());
        centiseconds += frame.delay;
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    assert!(centiseconds <= 1500);
    // The route has 21 moments, and three turns of the flap in 16 frames.
    let (search, route) = frames.split_at(frames.len() - (21 + 3 * 16));
    assert_eq!(search.iter().filter(|colors| colors.contains(&NEXT)).count(), 20);
    assert!(search.last().unwrap().contains(&ROUTE), "the parents have led back to S");
    assert!(!route.iter().any(|colors| colors.contains(&NEXT)));
    assert!(frames.last().unwrap().contains(&ROUTE));
}

#[test]
fn a_slide_has_the_costs_in_each_fold_and_the_queue() {
    let folder = Folder::new();
    let output = folder.run("example3 --at 9 -o out.svg");
    assert_eq!(output.stdout, b"wrote out.svg: the search at cost 9\n");
    let texts = svg_texts(&folder.read("out.svg")).join("|");
    for part in [
        "example3|folding maze 6×8|queued|next|",
        "|1|2|3|4|5|6|S|Front, lying flat|E|Back|",
        "|Folded R2|1|2|9|3|7|8|4|5|6|Folded R3|6|7|E|Folded L1|",
        "|9|R2 (4,4)|9|R3 (3,3)|Search 9/20|",
    ] {
        assert!(texts.contains(part), "{part} is not in {texts}");
    }
    let pdf = pdf_text(&folder.export("example3 --at 9", "out.pdf"));
    assert_eq!(pdf.matches("/MediaBox").count(), 1);
}

#[test]
fn a_slide_can_stop_after_any_state() {
    let folder = Folder::new().with("maze", "S.#\n..E\n");
    let output = folder.run("maze --algorithm astar --step 1 -o out.svg");
    assert_eq!(output.stdout, b"wrote out.svg: the search after 1 state\n");
    let texts = svg_texts(&folder.read("out.svg")).join("|");
    assert!(texts.contains("A* took (0,0)"), "{texts}");
}

#[test]
fn a_route_that_is_not_a_best_one_says_so() {
    let folder = Folder::new().with("maze", "S#E\n...\n");
    for (algorithm, title, summary) in [
        ("bfs", "BFS", "cost 12 = 2 steps + 1 wall × 10 (not a best route: the best costs 4)"),
        ("astar", "A*", "cost 4 = 4 steps"),
    ] {
        let output = folder.run(&format!("maze -p 10 --algorithm {algorithm} -o out.svg"));
        assert_eq!(
            String::from_utf8(output.stdout).unwrap(),
            format!("wrote out.svg: {summary}\n")
        );
        assert!(svg_texts(&folder.read("out.svg"))[1].contains(&format!("· {title} · {summary}")));
    }
}

#[test]
fn the_scale_multiplies_width_and_height() {
    let folder = Folder::new().with("maze", "S.E\n");
    let size = |args: &str, out: &str| {
        let bytes = folder.export(args, out);
        if let Ok(reader) = png::Decoder::new(Cursor::new(&bytes)).read_info() {
            [reader.info().width, reader.info().height]
        } else if let Ok(decoder) = gif::Decoder::new(bytes.as_slice()) {
            [decoder.width(), decoder.height()].map(u32::from)
        } else {
            let svg = roxmltree::Document::parse(str::from_utf8(&bytes).unwrap()).unwrap();
            ["width", "height"]
                .map(|name| svg.root_element().attribute(name).unwrap().parse().unwrap())
        }
    };
    for out in ["out.svg", "out.png", "out.gif"] {
        assert_eq!(size("maze --scale 2", out), size("maze", out).map(|side| 2 * side), "{out}");
    }
}

#[test]
fn a_pdf_has_a_page_for_each_side_and_no_route_unless_asked() {
    let folder = Folder::new();
    let pdf = |args| pdf_text(&folder.export(args, "out.pdf"));
    let [red, green, blue] = ROUTE.map(|channel| f32::from(channel) / 255.0);
    let route_pen = format!("{red} {green} {blue} RG");

    let sheet = pdf("example3");
    assert_eq!(sheet.matches("/MediaBox [0 0 595.28 841.89]").count(), 2);
    assert!(sheet.contains("/DuplexFlipLongEdge") && sheet.contains("/FontFile2"));
    assert!(!sheet.contains(&route_pen));
    assert!(pdf("example3 --route").contains(&route_pen));
    assert_eq!(pdf("knock4x4 --paper letter").matches("/MediaBox [0 0 612 792]").count(), 1);
}

#[test]
fn a_booklet_counts_its_pages_and_names_a_puzzle_with_no_answer() {
    let folder = Folder::new();
    for (args, status, report, pages) in [
        ("example3 knock4x4", 0, "2 puzzles on 3 pages", 3),
        ("knock4x4 example3", 0, "2 puzzles on 4 pages", 4),
        ("knock4x4 example3 --title Week", 0, "2 puzzles on 4 pages", 4),
        ("example3 --title Week", 0, "1 puzzle on 2 pages", 2),
        ("knock4x4 --answers", 0, "1 puzzle on 3 pages", 3),
        (
            "example3 example4 --answers",
            1,
            "2 puzzles on 5 pages\nexample4: no route unless walls are knocked down",
            5,
        ),
    ] {
        let output = folder.run(&format!("{args} -o out.pdf"));
        assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("wrote out.pdf: {report}\n"));
        assert_eq!(output.status.code(), Some(status));
        assert_eq!(pdf_text(&folder.read("out.pdf")).matches("/MediaBox").count(), pages);
    }
    assert_eq!(svg_texts(&folder.export("example3 --title Week", "out.svg"))[0], "Week");
}

#[test]
fn a_maze_with_no_route_is_drawn_and_says_so() {
    let folder = Folder::new().with("blocked", "S#E\n").with("narrow", "S.\n\nE.\n");
    for (maze, verdict) in
        [("blocked", "no route unless walls are knocked down"), ("narrow --steps", "no route")]
    {
        assert_eq!(folder.run(&format!("{maze} -o out.svg")).status.code(), Some(1));
        assert!(svg_texts(&folder.read("out.svg"))[1].ends_with(verdict));
    }
}

#[cfg(unix)]
#[test]
fn a_name_stays_text() {
    let name = "<b>&amp;\x1b\u{ffff}Ж迷";
    let svg = Folder::new().with(name, "S.E\n").export(name, "out.svg");
    assert_eq!(svg_texts(&svg)[0], "<b>&amp;\u{fffd}\u{fffd}Ж迷");
}

#[test]
fn a_refusal_gives_its_reason_and_harms_no_file() {
    let folder =
        Folder::new().with("maze.svg", "S.E\n").with("big", "301 2\n").with("old.gif", "old");
    for (args, reason) in [
        ("example3 -o out.jpg", "out.jpg: end it in .svg, .png, .gif or .pdf"),
        ("example3 -o out", "end it in .svg"),
        ("example3 -o old.gif --steps", "--steps applies to SVG and PNG only"),
        ("example3 -o old.gif --paper a4", "--paper applies to PDF only"),
        ("example3 -o out.svg --steps --no-route", "cannot be used with"),
        ("example3 -o old.gif --at 3", "--at applies to SVG, PNG and PDF only, not to GIF"),
        ("example3 -o out.svg --at 21", "whose highest cost is 20"),
        ("example3 -o out.svg --step 9999", "--step 9999 lies beyond this search"),
        ("example3 -o out.svg --at -1", "a whole number, from 0 up"),
        ("example3 -o out.svg --at 3 --steps", "cannot be used with"),
        ("example3 -o out.pdf --scale 2", "--scale applies to SVG, PNG and GIF only"),
        ("example3 -o out.png --scale nan", "a factor from 0.1 to 10"),
        ("example3 -o out.png --scale 10", "a smaller --scale would serve"),
        ("example3 -o old.gif --scale 10", "the limit for GIF is 8 megapixels; --scale "),
        ("example3 -o out.pdf --algorithm dfs", "add --route or --at"),
        ("example1 example3 -o old.gif", "a booklet, which must be a PDF"),
        ("example3 -o out.svg --answers", "a booklet, which must be a PDF"),
        ("example1 example3 -o out.pdf --at 2", "one maze, not of several"),
        ("example1 big -o out.pdf", "big: a 301×2 wall maze is too big for PDF"),
        ("example1 maze.svg -o maze.svg", "which this command reads"),
        ("- - -o out.pdf", "only one of the mazes"),
        ("knock4x4 -o out.svg --steps", "a wall maze does not fold"),
        ("big -o old.gif", "300 rows and 420 columns; .svg or .png would serve"),
        ("maze.svg -o ./maze.svg", "which this command reads"),
        ("example3 -o no/out.svg", "its folder does not exist"),
    ] {
        let message = folder.refusal(args);
        assert!(message.contains(reason), "{args}: {message}");
    }
    assert_eq!([folder.read("maze.svg"), folder.read("old.gif")], [&b"S.E\n"[..], b"old"]);
    assert_eq!(folder.file_count(), 3);
}

#[test]
fn a_worksheet_says_where_it_is_cut_short_and_refuses_what_nobody_could_trace() {
    let folder = Folder::new();
    let output = folder.run("knock4x4 example3 --worksheet --first 20 --answers -o w.pdf");
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.starts_with("wrote w.pdf: 2 worksheets on "), "{said}");
    assert!(
        said.lines()
            .skip(1)
            .eq(["example3: asks for the first 20 of up to 63 states; check it with --first 20"])
    );
    assert!(folder.read("w.pdf").starts_with(b"%PDF"));
    for (args, cause) in [
        ("knock4x4 demolition --worksheet -o x.pdf", "demolition: a 60×100 wall maze is too big"),
        ("origami --worksheet -o x.pdf", "the limit is 9 rows and 9 columns"),
        ("knock4x4 --worksheet -o x.png", "a worksheet is a PDF"),
        ("knock4x4 --worksheet --algorithm dfs -o x.pdf", "dijkstra, bfs or astar"),
        ("knock4x4 --worksheet --first 201 -o x.pdf", "from 1 to 200"),
        ("knock4x4 --first 5 -o x.pdf", "--worksheet"),
    ] {
        let message = folder.refusal(args);
        assert!(message.contains(cause), "{args}: {message}");
    }
    assert_eq!(folder.file_count(), 1);
}
