//! The part of the font that a PDF uses, embedded so that its text can be searched and copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::pdf::deflate;
use crate::export::font::{self, Glyph};
use crate::export::{ExportError, FileType};

/// Six capitals and a plus mark a font as a subset.
const NAME: Name<'static> = Name(b"MAZETU+DejaVuSans");
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF measures glyphs in thousandths of an em.
const EM: f32 = 1000.0;

#[derive(Default)]
pub(super) struct Subset {
    codes: GlyphRemapper,
    glyphs: BTreeMap<u16, Glyph>,
}

impl Subset {
    /// Adds the glyphs of `text`, and gives the string that shows them.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let encode = |glyph: Glyph| {
            let code = self.codes.remap(glyph.id);
            self.glyphs.insert(code, glyph);
            code.to_be_bytes()
        };
        font::glyphs(text).flat_map(encode).collect()
    }

    /// Writes the font as the object `id`, and its parts as further objects from `ids`.
    pub(super) fn embed(&self, pdf: &mut Pdf, id: Ref, ids: &mut Ref) -> Result<(), ExportError> {
        let [descendant, descriptor, file, to_unicode] = [(); 4].map(|()| ids.bump());
        pdf.type0_font(id)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut cid_font = pdf.cid_font(descendant);
        cid_font
            .subtype(CidFontType::Type2)
            .base_font(NAME)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"));
        // Code 0 is kept for the missing glyph, and the others follow it without gaps.
        cid_font.widths().consecutive(1, self.glyphs.values().map(|glyph| glyph.advance * EM));
        cid_font.finish();

        // The metrics of DejaVu Sans, which matter only to a viewer that substitutes a font.
        pdf.font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1021.0, -463.0, 1793.0, 1232.0))
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-236.0)
            .cap_height(font::CAP_HEIGHT * EM)
            .stem_v(95.0)
            .font_file2(file);

        let outlines = subsetter::subset(font::data(), 0, &self.codes)
            .map_err(|cause| ExportError::encoding(FileType::Pdf, cause))?;
        pdf.stream(file, &deflate(&outlines)?)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), outlines.len() as i32);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.glyphs.iter().for_each(|(&code, glyph)| characters.pair(code, glyph.character));
        pdf.cmap(to_unicode, &characters.finish());
        Ok(())
    }
}
