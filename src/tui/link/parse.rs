//! Reading a link. Every error is a full sentence or two for whoever has followed it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use super::{Link, LinkedMaze, NAMED_MOMENTS, Setup, TABS, VERSION, packed};
use crate::course::{COURSE, Lesson};
use crate::input::BUNDLED;
use crate::playback::Moment;
use crate::quiz::Unfit;
use crate::tui::modes::ModeKind;
use crate::words::printable;

const WORDS: [&str; 13] = [
    "v",
    "maze",
    "lesson",
    "penalty",
    "algorithm",
    "versus",
    "at",
    "play",
    "edit",
    "quiz",
    "name",
    "data",
    "lesson-data",
];
/// The most characters of a name, and of anything that an error quotes.
const LONGEST_QUOTE: usize = 60;
/// No timeline is longer, and sums of this cannot overflow.
const LATEST_MOMENT: u64 = 1 << 30;

/// The words of a link with their values. Each is taken out when it is used.
struct Fields(BTreeMap<String, String>);

impl FromStr for Link {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut fields = Fields::of(text)?;
        let (subject, link) = if let Some(name) = fields.take("lesson") {
            ("lesson", Self::Lesson(lesson_of_the_course(&name)?))
        } else if let Some(data) = fields.take("lesson-data") {
            let lesson = Lesson::read("its lesson", packed::unpack(&data)?.as_bytes());
            ("lesson-data", Self::Lesson(Arc::new(lesson.map_err(|error| error.to_string())?)))
        } else if let Some(name) = fields.take("maze") {
            ("maze", Self::Maze(bundled(&name)?, fields.setup()?))
        } else if let Some(data) = fields.take("data") {
            ("data", Self::Maze(own(fields.take("name"), &data)?, fields.setup()?))
        } else {
            return Err("It has no maze and no lesson. Perhaps its end was cut off.".to_owned());
        };
        match fields.0.keys().next() {
            Some(unused) => Err(format!("Its `{unused}` does not go with its `{subject}`.")),
            None => Ok(link),
        }
    }
}

impl Fields {
    fn of(text: &str) -> Result<Self, String> {
        // These come from the sentence or the HTML that the link stood in.
        let text = text.replace("&amp;", "&").replace("%3E", ">").replace("%22", "\"");
        let text = text.trim_end_matches(|c| ".,;:!?)]>'\"".contains(c));
        let pairs = || form_urlencoded::parse(text.as_bytes());
        // A newer link may have any other fault, so its version is looked at first.
        if let Some((_, version)) = pairs().find(|(word, _)| word == "v") {
            check_version(&version)?;
        }
        let mut fields = BTreeMap::new();
        for (word, value) in pairs() {
            if !WORDS.contains(&&*word) {
                return Err(format!(
                    "It has the unknown word {}. Perhaps its end was cut off. A link can have: {}.",
                    quoted(&word),
                    WORDS.join(", ")
                ));
            }
            if fields.insert(word.to_string(), value.into_owned()).is_some() {
                return Err(format!("It has `{word}` twice."));
            }
        }
        fields.remove("v");
        Ok(Self(fields))
    }

    fn take(&mut self, word: &str) -> Option<String> {
        self.0.remove(word)
    }

    fn parsed<T: FromStr<Err: Display>>(&mut self, word: &str) -> Result<Option<T>, String> {
        let Some(value) = self.take(word) else { return Ok(None) };
        let wrong = |error| format!("Its {word} {} is wrong: {error}.", quoted(&value));
        value.parse().map(Some).map_err(wrong)
    }

    fn setup(&mut self) -> Result<Setup, String> {
        let mut setup = Setup {
            mode: ModeKind::Watch,
            knocking: self.parsed("penalty")?,
            algorithm: self.parsed("algorithm")?.unwrap_or_default(),
            rival: self.parsed("versus")?,
            moment: self.take("at").map(|name| moment(&name)).transpose()?,
        };
        let mut chosen = setup.rival.map(|_| "versus").or(setup.moment.map(|_| "at"));
        for (word, mode) in TABS {
            let Some(value) = self.take(word) else { continue };
            if !["", "1", "true"].contains(&value.as_str()) {
                return Err(format!("Its `{word}` takes no value."));
            }
            if let Some(other) = chosen.replace(word) {
                return Err(format!("Its `{word}` does not go with its `{other}`."));
            }
            setup.mode = mode;
        }
        if setup.mode == ModeKind::Learn {
            Unfit::check_algorithm(setup.algorithm)
                .map_err(|error| format!("Its algorithm is wrong: {error}."))?;
        }
        if setup.rival.is_some() && setup.moment.is_some_and(|moment| !suits_a_race(moment)) {
            return Err(
                "A race counts states, so its `at` is start, end or like state-40.".to_owned()
            );
        }
        Ok(setup)
    }
}

fn check_version(text: &str) -> Result<(), String> {
    match text.parse::<u64>() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(format!(
            "It is from a newer mazetui (format {newer}, and this page knows {VERSION})."
        )),
        _ => Err(format!("Its version {} is damaged.", quoted(text))),
    }
}

fn lesson_of_the_course(name: &str) -> Result<Arc<Lesson>, String> {
    Lesson::find(name).cloned().ok_or_else(|| {
        let names: Vec<_> = COURSE.iter().map(|lesson| lesson.name.as_str()).collect();
        format!("There is no lesson {}. The lessons are: {}.", quoted(name), names.join(", "))
    })
}

fn bundled(name: &str) -> Result<LinkedMaze, String> {
    BUNDLED.iter().find(|maze| maze.name == name).map(LinkedMaze::Bundled).ok_or_else(|| {
        let names: Vec<_> = BUNDLED.iter().map(|maze| maze.name).collect();
        format!("There is no maze {}. The mazes are: {}.", quoted(name), names.join(", "))
    })
}

fn own(name: Option<String>, data: &str) -> Result<LinkedMaze, String> {
    let reading = crate::read(packed::unpack(data)?.as_bytes())
        .map_err(|error| format!("Its maze cannot be read: {error}."))?;
    // Drafts and downloads are named after the maze, so the name must not lead into a folder.
    let name = shortened(&name.unwrap_or_default()).replace(['/', '\\'], "_");
    let name = Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty());
    let name = name.unwrap_or("untitled").to_owned();
    Ok(LinkedMaze::Own { name, maze: Arc::new(reading.into_maze()) })
}

fn moment(name: &str) -> Result<Moment, String> {
    if let Some(&(_, moment)) = NAMED_MOMENTS.iter().find(|(known, _)| *known == name) {
        return Ok(moment);
    }
    let (kind, number) = name.split_once('-').unwrap_or_default();
    match (kind, number.parse::<u64>().map(|number| number.min(LATEST_MOMENT) as usize)) {
        ("step", Ok(step)) => Ok(Moment::Search(step)),
        ("state", Ok(taken)) => Ok(Moment::State(taken)),
        ("move", Ok(made)) => Ok(Moment::Route(made)),
        _ => Err(format!(
            "Its moment {} is wrong: write start, found, end, or like step-3, state-12 or move-5.",
            quoted(name)
        )),
    }
}

fn suits_a_race(moment: Moment) -> bool {
    matches!(moment, Moment::State(_) | Moment::START | Moment::END)
}

fn shortened(text: &str) -> String {
    printable(&text.chars().take(LONGEST_QUOTE).collect::<String>()).into_owned()
}

fn quoted(text: &str) -> String {
    let is_cut = text.chars().nth(LONGEST_QUOTE).is_some();
    format!("`{}{}`", shortened(text), if is_cut { "…" } else { "" })
}
