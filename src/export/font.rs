//! The built-in font, and the room that text takes in it.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection};

use super::drawing::{Anchor, Point, Text};

pub(super) const FAMILY: &str = "DejaVu Sans";
pub(super) const UNITS_PER_EM: f32 = 2048.0;
/// The height of a capital, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.73;

/// The tables of the font that are used, all in font units.
struct Face {
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

static FACE: LazyLock<Option<Face>> = LazyLock::new(|| {
    let font = FontRef::new(data()).ok()?;
    Some(Face {
        characters: font.charmap(),
        metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
        outlines: font.outline_glyphs(),
    })
});

/// The TrueType file.
pub(super) fn data() -> &'static [u8] {
    dejavu::sans::regular()
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub(super) id: u16,
    pub(super) character: char,
    /// In ems.
    pub(super) advance: f32,
}

impl Glyph {
    /// The glyph of `character`, or of � if the font has none.
    fn of(character: char) -> Option<Self> {
        let face = FACE.as_ref()?;
        [character, char::REPLACEMENT_CHARACTER].into_iter().find_map(|character| {
            let id = face.characters.map(character)?;
            let advance = face.metrics.advance_width(id)? / UNITS_PER_EM;
            Some(Self { id: id.to_u32().try_into().ok()?, character, advance })
        })
    }

    /// Traces the outline in font units, with y upwards.
    pub(super) fn trace(self, pen: &mut impl OutlinePen) {
        let outline = FACE.as_ref().and_then(|face| face.outlines.get(GlyphId::from(self.id)));
        if let Some(outline) = outline {
            // Only a damaged font could fail, and this one is built in.
            let _ = outline.draw(Size::unscaled(), pen);
        }
    }
}

pub(super) fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    text.chars().filter_map(Glyph::of)
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    glyphs(text).map(|glyph| glyph.advance).sum::<f32>() * size
}

/// The left end of a text's baseline.
pub(super) fn origin(text: &Text) -> Point {
    let left = match text.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => width(&text.content, text.size) / 2.0,
    };
    text.at.moved(-left, text.size * CAP_HEIGHT / 2.0)
}

/// `text`, cut short with … if it is wider than `room`.
pub(super) fn shortened(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let mut used = width("…", size);
    let fits = |&character: &char| {
        used += Glyph::of(character).map_or(0.0, |glyph| glyph.advance) * size;
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// `text`, broken at spaces into lines no wider than `room`.
pub(super) fn wrapped(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size) <= room => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_every_sign_that_is_drawn_and_replaces_what_it_lacks() {
        let metrics =
            FontRef::new(data()).unwrap().metrics(Size::unscaled(), LocationRef::default());
        assert_eq!(f32::from(metrics.units_per_em), UNITS_PER_EM);
        let drawn: String = glyphs("×·…✂éЖλ迷").map(|glyph| glyph.character).collect();
        assert_eq!(drawn, "×·…✂éЖλ\u{fffd}");
    }

    #[test]
    fn shortened_and_wrapped_text_stays_in_its_room() {
        let text = "fold the right three columns over";
        assert_eq!(shortened(text, 10.0, 1000.0), text);
        assert_eq!(shortened(text, 10.0, 54.0), "fold the …");
        assert_eq!(wrapped(text, 10.0, 80.0), ["fold the right", "three columns", "over"]);
    }
}
