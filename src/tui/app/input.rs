//! Where a key, a paste or the mouse goes: to a dialog, the picker or the workspace.

use ratatui::layout::{Margin, Position, Rect};
use terminput::{Event, KeyEventKind, MouseEvent, MouseEventKind, ScrollDirection};

use super::dialog::Purpose;
use super::{App, Dialog, Effect, PendingAction, Scroll, blank_form, recipe_form};
use crate::tui::keys::{Action, Context, Key};
use crate::tui::layout::{page_and_footer, picker_areas};

impl App {
    pub(super) fn handle(&mut self, event: &Event) {
        self.reserve.release();
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press((*key).into()),
            Event::Paste(_) => self.type_in(event),
            Event::Mouse(mouse) => self.mouse(*mouse),
            Event::Resize { rows, cols } => {
                let [width, height] = [*cols, *rows].map(|n| n.try_into().unwrap_or(u16::MAX));
                self.resize(Rect::new(0, 0, width, height));
            }
            Event::Key(_) | Event::FocusGained | Event::FocusLost => {}
        }
        self.take_in_news();
    }

    fn press(&mut self, key: Key) {
        self.dismiss_recovered();
        if key == Key::INTERRUPT {
            return match self.dialog() {
                Some(Dialog::Unsaved(PendingAction::Quit)) => self.request = Some(Effect::Abandon),
                _ => self.run_or_ask_to_save(PendingAction::Quit),
            };
        }
        let contexts = self.contexts();
        if let (Some(digit), Some(workspace)) = (key.digit(), &mut self.workspace)
            && contexts.contains(&Context::Answering)
        {
            return workspace.type_digit(digit);
        }
        let is_text = key.is_text() && contexts.contains(&Context::Typing);
        let action = |key| self.keymap().action(key, &contexts);
        let event = Event::Key(key.into());
        match action(key).or_else(|| action(key.alias()?)).filter(|_| !is_text) {
            Some(action) => self.act(action),
            None if self.loading.is_some() => self.typed_ahead.push(event),
            None => self.type_in(&event),
        }
    }

    fn type_in(&mut self, event: &Event) {
        match (self.dialogs.last_mut(), &mut self.picker) {
            (Some(dialog), _) => dialog.take(event),
            (None, Some(picker)) if picker.is_filtering => picker.take(event),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match (action, self.dialog()) {
            (Action::Quit, _) => self.run_or_ask_to_save(PendingAction::Quit),
            (Action::Suspend, _) => self.request = Some(Effect::Suspend),
            (Action::Help, Some(Dialog::Help(_))) => self.act_on_dialog(Action::Close),
            (Action::Help, _) => self.dialogs.push(Dialog::Help(Scroll::default())),
            (_, Some(_)) => self.act_on_dialog(action),
            (Action::Close, _) if self.loading.is_some() => self.cancel_loading(),
            (Action::Open, _) => self.open_picker(),
            (Action::CopyLink, _) => self.copy_link(),
            (Action::Reload, _) => self.reload(),
            (Action::Save, _) => self.save(None),
            (Action::SaveAs, _) => self.ask_for_name("", None),
            (Action::NewMaze, _) => {
                self.dialogs.push(Dialog::Form(blank_form::form(), Purpose::Blank))
            }
            (Action::Generate, _) => {
                let form = recipe_form::form(
                    self.latest_recipe,
                    self.workspace().map(|workspace| workspace.maze().kind()),
                );
                self.dialogs.push(Dialog::Form(form, Purpose::Recipe));
            }
            _ => self.act_on_page(action),
        }
    }

    fn act_on_page(&mut self, action: Action) {
        let page = self.page();
        if let Some(picker) = &mut self.picker {
            if let Some(opening) = picker.act(action) {
                self.run_or_ask_to_save(opening);
            } else if action == Action::Close && !picker.close_filter() && self.workspace.is_some()
            {
                self.close_picker();
            }
        } else if action == Action::Confirm && self.page_contexts().contains(&Context::Won) {
            self.open_next_puzzle();
        } else if let Some(workspace) = &mut self.workspace {
            match Dialog::for_workspace(action, workspace) {
                Some(dialog) => self.dialogs.push(dialog),
                None => workspace.act(action, page),
            }
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let (page, is_waiting) = (self.page(), self.loading.is_some());
        match (self.uncovered_workspace(), event.kind) {
            (Some(workspace), _) => workspace.mouse(event, page),
            (None, MouseEventKind::Down(_)) => self.click(Position::new(event.column, event.row)),
            (None, _) if is_waiting => {}
            (None, MouseEventKind::Scroll(ScrollDirection::Up)) => self.act(Action::Up),
            (None, MouseEventKind::Scroll(ScrollDirection::Down)) => self.act(Action::Down),
            (None, _) => {}
        }
    }

    fn click(&mut self, at: Position) {
        let [_, list, _] = picker_areas(self.page());
        let is_on_top = self.dialogs.is_empty() && self.loading.is_none();
        let picker = self.picker.as_mut().filter(|_| is_on_top);
        if picker.is_some_and(|picker| picker.click(list.inner(Margin::new(1, 1)), at)) {
            self.act(Action::Confirm);
        }
        self.dismiss_recovered();
    }

    fn dismiss_recovered(&mut self) {
        self.dialogs.retain(|dialog| dialog.context().is_some());
    }

    fn cancel_loading(&mut self) {
        self.loading = None;
        self.typed_ahead.clear();
        if self.workspace.is_none() && self.picker.is_none() {
            self.open_picker();
        }
    }

    pub(super) fn page(&self) -> Rect {
        page_and_footer(self.screen).map_or(Rect::ZERO, |(page, _)| page)
    }
}
