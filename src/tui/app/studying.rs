//! Opening a lesson.

use std::sync::Arc;

use super::picker::Choice;
use super::{App, Target};
use crate::course::Lesson;
use crate::tui::modes::ModeKind;
use crate::tui::puzzle::Document;
use crate::tui::workspace::Opening;

impl App {
    pub(super) fn open_lesson(&mut self, lesson: Arc<Lesson>) {
        self.close_picker();
        self.picker_place.choice = Choice::Target(Target::Lesson(Arc::clone(&lesson)));
        if lesson.number.is_none() {
            self.own_lesson = Some(Arc::clone(&lesson));
        }
        let (document, first) = (Document::of_lesson(&lesson), &lesson.pages[0].setting);
        let opening = Opening {
            mode: ModeKind::Learn,
            knocking: Some(first.knocking),
            algorithm: first.algorithm,
            lacks_braille: self.opening.lacks_braille,
            lesson: Some(Arc::clone(&lesson)),
            ..Opening::default()
        };
        self.open_workspace(document, opening);
    }
}
