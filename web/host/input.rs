//! The browser's keys, buttons and pastes, as the screen knows them.

use terminput::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};
use wasm_bindgen::prelude::wasm_bindgen;

/// What a mouse or a finger has done.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Gesture {
    /// A button has gone down.
    Press,
    /// It has moved with a button down.
    Drag,
    /// A button has come up.
    Release,
    /// It has moved with no button down.
    Hover,
    /// The wheel has turned away from the user.
    ScrollUp,
    /// The wheel has turned towards the user.
    ScrollDown,
}

pub(crate) fn mouse(gesture: Gesture, is_right_button: bool) -> MouseEventKind {
    let button = if is_right_button { MouseButton::Right } else { MouseButton::Left };
    match gesture {
        Gesture::Press => MouseEventKind::Down(button),
        Gesture::Drag => MouseEventKind::Drag(button),
        Gesture::Release => MouseEventKind::Up(button),
        Gesture::Hover => MouseEventKind::Moved,
        Gesture::ScrollUp => MouseEventKind::Scroll(ScrollDirection::Up),
        Gesture::ScrollDown => MouseEventKind::Scroll(ScrollDirection::Down),
    }
}

/// The key with this name in a `KeyboardEvent`, unless it is one that the browser keeps, such as F5.
pub(crate) fn key(name: &str, has_shift: bool, has_ctrl: bool) -> Option<KeyEvent> {
    let code = match name {
        "ArrowLeft" => KeyCode::Left,
        "ArrowRight" => KeyCode::Right,
        "ArrowUp" => KeyCode::Up,
        "ArrowDown" => KeyCode::Down,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "PageUp" => KeyCode::PageUp,
        "PageDown" => KeyCode::PageDown,
        // Shift-Tab leads out of the screen, so that the keyboard is not trapped in it.
        "Tab" if !has_shift => KeyCode::Tab,
        "Enter" => KeyCode::Enter,
        "Escape" => KeyCode::Esc,
        "Backspace" => KeyCode::Backspace,
        "Delete" => KeyCode::Delete,
        _ => KeyCode::Char(name.parse().ok()?),
    };
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, has_shift && !matches!(code, KeyCode::Char(_)));
    modifiers.set(KeyModifiers::CTRL, has_ctrl);
    Some(KeyEvent::new(code).modifiers(modifiers))
}

/// The part after the `#`, if pasted text is an address. It may name any copy of the page, and an
/// e-mail may have broken it into lines.
pub(crate) fn link_in(text: &str) -> Option<String> {
    let (page, link) = text.trim().trim_start_matches('<').split_once('#')?;
    let is_address = ["http://", "https://", "file://"].iter().any(|it| page.starts_with(it));
    is_address.then(|| link.split_whitespace().collect())
}
