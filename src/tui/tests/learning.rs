//! The quiz and the course, as a learner meets them.

use std::sync::Arc;

use super::*;
use crate::course::{COURSE, Lesson};
use crate::tui::layout::AnswerRow;
use crate::tui::modes::{Input, ModeKind};
use crate::tui::notice::Tone;

/// The keys that do each task of the course, in order. The other tasks are walks.
const TASKS: [(&str, &str); 5] = [
    ("queue", "right space up space down down space right right space down space up up space"),
    ("terrain", "right space"),
    ("penalty", "+ + + + + enter + + enter - enter"),
    ("astar", "right right right right right space up space down down space down space"),
    ("overestimate", "right space right right right right space up space down down space"),
];

fn student(lesson: &str) -> User {
    User::with(Start::Lesson(Arc::clone(Lesson::find(lesson).unwrap())), Opening::default())
}

fn quizzed(maze: &str) -> User {
    User::with(bundled(maze), Opening { mode: ModeKind::Learn, ..paused() })
}

impl User {
    fn input(&self) -> Input {
        self.page().prompt.unwrap().input
    }

    fn is_told_right(&self) -> bool {
        self.page().caption.tone == Tone::Good
    }

    /// Nothing that the page has to say may be cut off.
    fn reads_it_all(&self) {
        let Page { caption, prompt, layout, .. } = self.page();
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let shown = words(&self.text_in(layout.caption));
        // What the search did by itself may be left out, since it has been shown.
        let feedback = caption.text.split(" Then ").next().filter(|_| caption.tone == Tone::Good);
        for text in [feedback.unwrap_or(&caption.text), &prompt.unwrap().text.text] {
            assert!(shown.contains(&words(text)), "{text:?} is cut off:\n{}", self.text());
        }
    }

    /// Tries one answer after another, until the screen says that it is right.
    fn answers_by_trial(&mut self) {
        for attempt in 0..40 {
            match self.input() {
                Input::Number(_) => self.types(&attempt.to_string()).press("enter"),
                _ => self.press("down enter"),
            };
            if attempt < 3 {
                self.reads_it_all();
            }
            if self.is_told_right() {
                return;
            }
        }
        panic!("no answer is right:\n{}", self.text());
    }

    /// Does what the page asks for next, unless that is a task.
    fn goes_on(&mut self) -> bool {
        self.reads_it_all();
        match self.input() {
            Input::Number(_) | Input::Choice(_) => self.answers_by_trial(),
            Input::Button("check") | Input::None => return false,
            Input::Button(_) => _ = self.press("enter"),
        }
        true
    }

    fn finishes(&mut self, lesson: &Lesson) {
        while !self.text_in(self.layout().caption).contains("You have finished") {
            if self.goes_on() {
                continue;
            }
            match TASKS.iter().find(|(name, _)| *name == lesson.name) {
                Some((_, keys)) => {
                    keys.split(' ').any(|key| self.press(key).input() == Input::Button("next page"))
                }
                None => self.solves().input() == Input::Button("next page"),
            };
            self.reads_it_all();
            self.sees("Done.").press("enter");
        }
    }

    fn click(&mut self, at: Position) -> &mut Self {
        self.drag(at, at)
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let (y, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        self.click(Position::new(line[..line.find(text).unwrap()].chars().count() as u16, y as u16))
    }

    fn click_digit(&mut self, digit: usize) -> &mut Self {
        let (_, place) = AnswerRow::of(self.layout().caption).digits().nth(digit).unwrap();
        self.click(place.as_position())
    }
}

#[test]
fn every_lesson_plays_to_its_end_by_keys_and_is_remembered() {
    let mut user = User::with(Start::Course, Opening::default());
    user.sees("▶   1. The queue").press("enter");
    for lesson in COURSE.iter() {
        user.sees(&lesson.heading()).sees("page 1 of").finishes(lesson);
        user.press("enter");
    }
    user.sees("Choose a lesson").comes_back();
    for lesson in COURSE.iter() {
        user.sees(&format!("✓ {}", lesson.heading()));
    }
}

#[test]
fn a_lesson_with_a_skipped_page_is_not_finished() {
    let mut user = student("terrain");
    user.press(&"pgdn ".repeat(6)).sees("You skipped page 1").press("o").misses("✓ 4.");
    assert!(!user.path(".state/progress.json").exists());
    user.press("esc enter").sees("page 1 of").finishes(&COURSE[3]);
    user.press("o").sees("✓ 4.");
}

#[test]
fn a_lesson_has_no_tabs_and_its_walls_need_no_saving() {
    let mut user = student("queue");
    user.press("pgdn pgdn pgdn pgdn pgdn pgdn 3 1 ctrl-s").misses("Watch").sees("E costs 5");
    user.press("n").sees("Hint: Make the way zigzag").press("space").sees("No wall can stand");
    user.click(user.place(FRONT, 1, 2)).sees("E costs 7").press("home").sees("E costs 5");
    user.press("space q");
    assert!(matches!(user.headless.request, Some(crate::tui::Effect::Quit)));
}

#[test]
fn the_lesson_on_relaxation_has_the_learner_lower_a_cost() {
    let mut user = student("dijkstra");
    user.press("pgdn pgdn pgdn");
    while !user.text().contains("E already waits at cost 7") || !user.text().contains("took (0,2)")
    {
        user.sees("page 4 of").goes_on();
    }
    user.types("7").press("enter").sees("keeps the cheaper").misses("relaxation.");
    user.press("n").sees("called relaxation.").types("5").press("enter").sees("5 beats 7");
}

#[test]
fn a_walk_that_costs_too_much_is_tried_again() {
    let mut user = student("dijkstra");
    user.press("pgdn pgdn pgdn pgdn pgdn").press(&"right ".repeat(7)).press("down down down");
    user.sees("= 19, but there is").press("enter").misses("but there is");
    user.solves().sees("none is cheaper").sees("enter: next page");
}

#[test]
fn a_teachers_lesson_is_listed_and_remembered_too() {
    let text =
        "version = 1\ntitle = 'Week 5'\n[[page]]\nmaze = 'S.E'\ntext = 'Count.'\nask = 'best-cost'";
    let lesson = Arc::new(Lesson::read("week5.toml", text.as_bytes()).unwrap());
    let mut user = User::with(Start::Lesson(lesson), Opening::default());
    user.sees("Count.").press("enter").sees("Type a number first");
    user.types("31").press("backspace enter").sees("3 is too high").types("2").press("enter enter");
    user.sees("you got 0 of 1").press("enter").sees("▶ ✓ Week 5");
    assert!(user.file(".state/progress.json").contains("\"Week 5\""));
}

#[test]
fn the_quiz_is_answered_by_the_mouse_alone() {
    let mut user = User::opens("knock4x4");
    user.click_on("4 Learn").sees("(0,1) is new").click_digit(7).click_on("del").click_digit(1);
    user.click_on("enter: answer")
        .sees("Right.")
        .click_digit(3)
        .click_on("enter: answer")
        .sees("take next");
    insta::assert_snapshot!(user.text());
    user.click(user.place(FRONT, 7, 7)).sees("E is not in the queue");
    user.click(user.place(FRONT, 3, 1)).sees("(1,0) waits at 3, but (0,1) waits at 1");
    let panel = user.page().panels[1].1;
    user.click(Position::new(panel.x + 7, panel.y + 2)).sees("Right. (0,1) waits at 1");
}

#[test]
fn on_a_sheet_a_click_chooses_the_state_of_that_fold() {
    let mut user = quizzed("example3");
    while !matches!(user.input(), Input::Choice(_)) {
        user.goes_on();
    }
    insta::assert_snapshot!(user.text());
    let fold = user
        .page()
        .papers
        .iter()
        .map(|paper| paper.pane.slot)
        .find(|slot| matches!(slot, Slot::Folded(_)));
    user.click(user.place(fold.unwrap(), 0, 0)).sees("R1 (0,0) is not in the queue");
    user.click(user.place(FRONT, 0, 0)).sees("flat (0,0) is not in the queue");
}

#[test]
fn a_dull_stretch_plays_by_itself_and_a_key_in_it_is_no_answer() {
    let mut user = quizzed("example3");
    let until_a_stretch = |user: &mut User| {
        while user.input() != Input::Button("skip ahead") {
            user.goes_on();
        }
    };
    until_a_stretch(&mut user);
    user.wait(2.6).misses("skip ahead");
    assert_eq!(user.headless.app.until_next_frame(), None);
    until_a_stretch(&mut user);
    user.types("7");
    assert!(
        matches!(user.input(), Input::Choice(None)) || user.input() == Input::Number(String::new())
    );
}

#[test]
fn the_quiz_follows_the_algorithm_and_the_penalty_and_tells_no_cost() {
    let mut user = quizzed("knock4x4");
    user.sees("You are Dijkstra").misses("cost 8").types("1").press("enter").sees("Right.");
    user.press("esc").sees("1 Watch").press("4").sees("Right.");
    user.press("+")
        .sees("costs 3 more")
        .press("a")
        .sees("You are BFS")
        .press("a")
        .sees("You are A*");
    while user.input() != Input::Button("once more") {
        user.goes_on();
    }
    user.sees("This route costs 9, and none is cheaper").press("enter").sees("You are A*");
    quizzed("origami").sees("one to learn on has at most 2,500").press("1").sees("Search");
}
