//! Where the posts of line art stand.

use super::Style;
use super::stroke::{is_horizontal, is_line, is_post, is_vertical};
use crate::format::ReadError;
use crate::format::cells::{Row, describe_character};
use crate::format::context::Context;
use crate::format::detect::classify::is_prose;
use crate::format::readers::gcd;

/// How many bytes of a drawing are measured. The rest is held to what they show.
const SAMPLE_BYTES: usize = 1 << 16;
/// A wider square is more likely several, with no post drawn between them.
const USUAL_PITCH: usize = 4;

/// The lattice of posts, measured in characters and lines.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) indent: usize,
    /// The distance from one post to the next in a line.
    pub(super) pitch: usize,
    /// The distance from one line of posts to the next. With 1, the posts' arms are the walls.
    pub(super) line_pitch: usize,
    pub(super) cols: usize,
}

impl Frame {
    pub(super) fn measure<'a>(
        style: Style,
        lines: impl Iterator<Item = Row<'a>>,
        [top, bottom]: [&Row<'_>; 2],
        context: &mut Context<'_>,
    ) -> Result<Self, ReadError> {
        let mut bytes = 0;
        let has_room = |(index, row): &(usize, Row<'_>)| {
            bytes += row.span.len();
            *index < 8 || bytes < SAMPLE_BYTES
        };
        let sample: Vec<_> =
            lines.enumerate().take_while(has_room).map(|(_, row)| row.text()).collect();
        let has_posts = |text: &str| {
            text.contains(|c| is_horizontal(c) || is_post(c) && is_line(c))
                || text.trim_ascii().starts_with(is_post)
        };
        let with_posts: Vec<_> =
            (0..sample.len()).filter(|&index| has_posts(sample[index])).collect();
        let spacing = with_posts.iter().copied().fold(0, gcd);
        // Two lines of posts may also touch because the line between them is lost.
        let touching = with_posts.windows(2).filter(|pair| pair[0] + 1 == pair[1]).count();
        let line_pitch = match style {
            Style::Boxes if touching > 1 || sample.len() == 2 => 1,
            Style::Boxes if spacing % 2 == 0 => 2,
            _ => spacing.max(2),
        };

        let [(indent, end), below] = [top, bottom].map(|row| extent(row.text()));
        let (indent, end) = if has_posts(bottom.text()) {
            (indent.min(below.0), end.max(below.1))
        } else {
            (indent, end)
        };
        let width = end - indent;
        let posts = |text: &'_ str| -> Vec<usize> {
            text.chars()
                .skip(indent)
                .enumerate()
                .filter(|&(_, c)| is_post(c))
                .map(|(x, _)| x)
                .collect()
        };
        let top_posts = posts(top.text());
        let shown = with_posts.iter().flat_map(|&index| posts(sample[index])).fold(width, gcd);
        let least = if line_pitch == 1 { 1 } else { 2 };
        let pitch = if shown < least {
            // The drawing is damaged, and the top border's first square shows where.
            top_posts.iter().copied().find(|&x| x > 0).unwrap_or(0)
        } else if shown > USUAL_PITCH {
            let pitches = [shown].into_iter().chain((least..=2 * USUAL_PITCH).rev());
            let mut pitches = pitches.filter(|&pitch| shown % pitch == 0);
            pitches
                .find(|&pitch| sample.iter().all(|text| fits(text, indent, pitch)))
                .unwrap_or(shown)
        } else {
            shown
        };
        if pitch < least || top_posts.is_empty() || !has_posts(top.text()) {
            return Err(no_top_border(top, context));
        }
        let cols = width.div_ceil(pitch);
        let lacks_posts = style == Style::Posts && top_posts.len() <= cols;
        if lacks_posts || pitch != shown || style == Style::Boxes && pitch > 2 * USUAL_PITCH {
            let note = format_args!(
                "not every post is drawn, so the squares are taken to be {pitch} characters apart"
            );
            context.warnings.push(top.line_number(), note);
        }
        Ok(Self { indent, pitch, line_pitch, cols })
    }
}

/// The error for a drawing that begins without posts. They may stand above it, in another character.
fn no_top_border(top: &Row<'_>, context: &Context<'_>) -> ReadError {
    const EXPECTED: &str = "expected posts and walls, such as `+---+---+`";
    match context
        .last_title
        .filter(|line| line.text.contains(is_horizontal) && !is_prose(line.text))
    {
        Some(line) => {
            let at = line.span().start;
            let message =
                format!("{} is not read as a post of a drawing", describe_character(line, at));
            line.error_at(at, message, EXPECTED).with_help("write the posts as `+`")
        }
        None => ReadError::new("the drawing has no top border").with(top.mark(EXPECTED)),
    }
}

/// The columns of the first and the last character that is no white space.
fn extent(text: &str) -> (usize, usize) {
    let indent = text.len() - text.trim_ascii_start().len();
    (indent, indent + text.trim_ascii().chars().count().saturating_sub(1))
}

/// Whether every wall in a line is whole, and every upright one stands at a post.
fn fits(text: &str, indent: usize, pitch: usize) -> bool {
    let mut previous = ' ';
    text.chars().skip(indent).enumerate().all(|(x, c)| {
        let is_unbroken = is_horizontal(c) == is_horizontal(std::mem::replace(&mut previous, c));
        match x % pitch {
            0 => true,
            phase => !is_vertical(c) && (phase == 1 || is_unbroken),
        }
    })
}
