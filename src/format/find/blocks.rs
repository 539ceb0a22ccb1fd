//! The blocks of rows in a text of lines.

use super::alphabet::{Alphabet, Verdict, is_rule};
use super::part::Part;
use crate::format::context::Context;
use crate::format::error::ReadError;
use crate::format::split::Syntax;
use crate::format::text::fields::{fields, pair};
use crate::format::text::lines::{
    Lines, has_words, head, is_blank, is_comment, is_fence, lines_backwards, side_label, spanning,
};
use crate::maze::Side;

/// A row, and what stands between it and the row before.
#[derive(Clone, Copy, Default)]
struct Row<'a> {
    text: &'a str,
    blank_lines: u32,
    /// Whether the last of those has a space for each character of this row.
    follows_spaces: bool,
    follows_text: bool,
    label: Option<Side>,
    /// Whether the label is a `//` comment, which may as well be a remark.
    is_label_a_comment: bool,
}

/// The blocks of `text`, which is the file or a string in it.
pub(super) fn parts<'a>(text: &'a str, context: &Context<'a>) -> Result<Vec<Part<'a>>, ReadError> {
    let alphabet = Alphabet::of(text, context.options);
    let mut rows = rows(text, &alphabet, context)?;
    if starts_with_its_size(&rows) {
        rows.remove(0);
    }
    if matches!(rows[..], [row] if pair(row.text).is_some_and(|[a, b]| a.max(b) > 1)) {
        rows.clear();
    }
    // Some files have a blank line after every line. Two such rows are the sides of a sheet.
    let gaps = rows.iter().skip(1).filter(|row| !row.follows_text).map(|row| row.blank_lines);
    let spacing = if rows.len() > 2 { gaps.min().unwrap_or(0) } else { 0 };
    // Where labels part the sides, blank lines do not.
    let has_labels = rows.iter().skip(1).any(|row| row.label.is_some() && !row.is_label_a_comment);
    let spacing = if has_labels { u32::MAX } else { spacing };
    let mut blocks: Vec<&[Row<'a>]> = Vec::new();
    let mut start = 0;
    for (index, row) in rows.iter().enumerate().skip(1) {
        let is_labelled =
            row.label.is_some() && (!row.is_label_a_comment || 2 * index == rows.len());
        if row.follows_text
            || is_labelled
            || row.blank_lines > spacing && !goes_on(&rows, start..index, &alphabet)
        {
            blocks.push(&rows[start..index]);
            start = index;
        }
    }
    blocks.extend(rows.get(start..).filter(|last| !last.is_empty()));

    // A line of `#` that is not as wide as the maze only sets it off, and so does a title in a box.
    let is_ornament = |index: usize| match blocks[index] {
        [row] => {
            let touches_text =
                row.follows_text || blocks.get(index + 1).is_some_and(|next| next[0].follows_text);
            is_rule(row.text)
                && (touches_text && blocks.iter().take(8).any(|block| block.len() > 2)
                    || !alphabet.is_as_wide_as_a_row(row.text))
        }
        [_, middle, _] => {
            has_words(middle.text) && alphabet.judge(middle.text, None) != Verdict::Row
        }
        _ => false,
    };
    let kept: Vec<_> =
        (0..blocks.len()).filter(|&index| !is_ornament(index)).map(|index| blocks[index]).collect();
    let blocks = if kept.is_empty() { blocks } else { kept };
    Ok(blocks.into_iter().map(|block| part(text, block)).collect())
}

fn rows<'a>(
    text: &'a str,
    alphabet: &Alphabet,
    context: &Context<'a>,
) -> Result<Vec<Row<'a>>, ReadError> {
    let lines = Lines::new(text).map(|line| line.text);
    let (mut rows, mut next, mut previous) = (Vec::<Row<'a>>::new(), Row::default(), None);
    let (mut later, mut previous_line, mut blank_width) = (lines.clone(), "", 0);
    for line in lines {
        later.next();
        if is_blank(line) || is_fence(line) {
            next.blank_lines = next.blank_lines.saturating_add(1);
            blank_width = line.len();
            continue;
        }
        if is_comment(line) {
            if side_label(line).is_some() && next.label.is_none() {
                (next.label, next.is_label_a_comment) = (side_label(line), true);
            }
            continue;
        }
        context.reach(line)?;
        next.follows_spaces = next.blank_lines > 0 && blank_width >= line.chars().count();
        let mut verdict = alphabet.judge(line, previous);
        if previous == Some(Verdict::Text) && closes_banner(line, previous_line, alphabet) {
            verdict = Verdict::Text;
        }
        previous_line = line;
        let label = if verdict == Verdict::Row { None } else { side_label(line) };
        if verdict != Verdict::Row && verdict != Verdict::Numbers && label.is_none() {
            let follows_row = previous == Some(Verdict::Row) && next.blank_lines == 0;
            let is_row = |line: &str| !is_blank(line) && alphabet.judge(line, None) == Verdict::Row;
            let touches =
                || follows_row || later.clone().find(|line| !is_comment(line)).is_some_and(is_row);
            let above = rows.last().filter(|_| follows_row).map(|row| row.text);
            if verdict == Verdict::RowIfAdjacent && touches()
                || is_in_other_block(line, above, later.clone(), alphabet)
            {
                verdict = Verdict::Row;
            }
        }
        match (verdict, label) {
            (Verdict::Row, _) => rows.push(Row { text: line, ..std::mem::take(&mut next) }),
            (_, Some(_)) => (next.label, next.is_label_a_comment) = (label, false),
            _ => next.follows_text = true,
        }
        previous = Some(verdict);
    }
    let has_front = rows.first().is_some_and(|row| row.label == Some(Side::Front));
    if has_front && next.label == Some(Side::Back) && rows.iter().all(|row| row.label != next.label)
    {
        return Err(context.error(
            rows[0].text,
            "the back of the sheet has no rows",
            "this is the front",
        ));
    }
    Ok(rows)
}

/// Whether the line is a rule of `#` below a title such as `# Level 1`, and is wider than the maze.
fn closes_banner(line: &str, title: &str, alphabet: &Alphabet) -> bool {
    title.starts_with("# ")
        && line.starts_with('#')
        && is_rule(line)
        && alphabet.is_wider_than_a_row(line)
}

/// Whether the line is one of three or more of one width, which are a maze in other characters.
fn is_in_other_block<'a>(
    line: &str,
    above: Option<&str>,
    later: impl Iterator<Item = &'a str>,
    alphabet: &Alphabet,
) -> bool {
    let width = |line: &str| head(line).trim_ascii_end().chars().count();
    let is_like = |other: &str| {
        width(other) == width(line)
            && !has_words(other)
            && !is_comment(other)
            && alphabet.judge(other, None) == Verdict::Text
    };
    width(line) >= 3
        && is_like(line)
        && (above.is_some_and(is_like) || later.take(2).filter(|it| is_like(it)).count() == 2)
}

/// Whether the first row is the size of the others, as `3 2` is above three rows of two numbers.
fn starts_with_its_size(rows: &[Row<'_>]) -> bool {
    let [first, second, ..] = rows else { return false };
    let Some([a, b]) = pair(first.text) else { return false };
    let widths = [fields(second.text).count(), second.text.trim_ascii().len()];
    let has_empty_cell = first.text.trim_ascii().trim_end_matches(',').contains(",,");
    a.max(b) > 1
        && !has_empty_cell
        && [[a, b], [b, a]]
            .iter()
            .any(|&[height, width]| height == rows.len() - 1 && widths.contains(&width))
}

/// Whether a block goes on after blank lines, which may be rows of floor.
///
/// It does not where the bottom border of one maze lies above the top border of another.
fn goes_on(rows: &[Row<'_>], block: std::ops::Range<usize>, alphabet: &Alphabet) -> bool {
    let is_full = |row: &Row<'_>| {
        let ink: Vec<_> =
            head(row.text).trim_ascii_end().chars().map(|c| alphabet.is_ink(c)).collect();
        let is_spaced = ink.iter().enumerate().all(|(at, &is_ink)| is_ink == (at % 2 == 0));
        let gaps = ink.windows(2).filter(|pair| pair == &[true, false]).count();
        let is_mostly_ink = 5 * ink.iter().filter(|&&is_ink| is_ink).count() >= 3 * ink.len();
        ink.len() > 1
            && (is_spaced && ink.len() > 3
                || is_mostly_ink && (gaps <= 1 || row.text.contains('_')))
    };
    // One row is no maze with a border, but it may be a rule above one.
    let is_too_small = block.len() == 1 && !is_rule(rows[block.start].text)
        || block.end + 1 == rows.len() && !is_rule(rows[block.end].text)
        || rows.len() == 2;
    let is_seam =
        is_full(&rows[block.start]) && is_full(&rows[block.end - 1]) && is_full(&rows[block.end]);
    let is_closed = block.len() > 2
        && [block.start, block.end - 1, block.end]
            .iter()
            .all(|&at| rows[at].text == rows[at].text.trim_ascii());
    let is_floor = rows[block.end].follows_spaces && !is_closed;
    alphabet.has_blank_floor && (is_floor || is_too_small || !is_seam)
}

fn part<'a>(text: &'a str, block: &[Row<'a>]) -> Part<'a> {
    let (first, last) = (block[0], block[block.len() - 1]);
    let span = spanning(text, first.text, last.text);
    // Lines of spaces next to the block may be rows of floor.
    let is_margin = |line: &&str| !line.is_empty() && is_blank(line);
    let above = lines_backwards(spanning(text, &text[..0], &span[..0])).take_while(is_margin);
    let below = Lines::new(spanning(text, &span[span.len()..], text)).skip(1).map(|line| line.text);
    let mut rows: Vec<_> = above.collect();
    rows.reverse();
    rows.extend(
        Lines::new(span).map(|line| line.text).filter(|line| !is_comment(line) && !is_fence(line)),
    );
    rows.extend(below.take_while(is_margin));
    let Row { label, follows_text, .. } = first;
    Part { rows, syntax: Syntax::Lines, span, label, follows_text, is_in_code: false }
}
