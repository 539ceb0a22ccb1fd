//! Holds the manual's key table to the bindings.

use std::fmt::Write;

use super::*;

impl Context {
    fn title(self) -> &'static str {
        match self {
            Self::Timeline => "Watch",
            Self::Searching => "Watch, in the search",
            Self::Choosing => "Watch, in the gallery",
            Self::Inspecting => "Watch, inspecting",
            Self::Racing => "Watch, in a race",
            Self::Weighing => "Watch, with A*",
            Self::Playing => "Play",
            Self::Creasing => "Play, choosing a crease",
            Self::Won => "Play, after a win",
            Self::Reviewing => "Play, showing the best route",
            Self::Editing => "Edit",
            Self::Selecting => "Edit, choosing a rectangle",
            Self::Brushing => "Edit, with the terrain brush",
            Self::Answering => "Learn, at a question",
            Self::Quizzing => "Learn, in a quiz",
            Self::Studying => "Learn, in a lesson",
            Self::Stepping => "Learn, watching a search",
            Self::Building => "Learn, changing a maze",
            Self::Slider => "Penalty",
            Self::Ranges => "Penalty, in Watch and Edit",
            Self::Viewing => "View",
            Self::Maze => "Modes and files",
            Self::Linking => "In a browser",
            Self::Picking => "Picker",
            Self::Unsaved => "Unsaved edits",
            Self::Typing => "Typing",
            Self::Reading => "Help and messages",
            Self::Anywhere => "Anywhere",
        }
    }
}

fn key_table() -> String {
    let keymap = Keymap::default();
    let mut table = String::new();
    for group in BINDINGS.chunk_by(|a, b| a.context == b.context) {
        let title = group[0].context.title();
        write!(table, "### {title}\n\n| Keys | Do | Names in the config |\n|---|---|---|\n")
            .unwrap();
        for binding in group {
            let labels = (0..2).map(|nth| keymap.label(binding.actions, nth, Charset::Unicode));
            let keys: Vec<_> = labels.filter(|l| !l.is_empty()).map(|l| format!("`{l}`")).collect();
            let name = |action| serde_json::to_string(action).unwrap().replace('"', "`");
            let names: Vec<_> = binding.actions.iter().map(name).collect();
            writeln!(table, "| {} | {} | {} |", keys.join(", "), binding.help, names.join(" "))
                .unwrap();
        }
        table.push('\n');
    }
    table
}

#[test]
fn the_manual_lists_the_keys_that_the_program_has() {
    let manual = include_str!("../../../docs/keys.md").replace("\r\n", "\n");
    let table = key_table();
    assert!(manual.contains(&table), "docs/keys.md should hold:\n{table}");
}

#[test]
fn every_default_key_parses_and_keeps_its_name() {
    for &action in BINDINGS.iter().flat_map(|binding| binding.actions) {
        for name in default_keys(action).split(' ') {
            assert_eq!(name.parse::<Key>().unwrap().to_string(), name);
        }
    }
}
