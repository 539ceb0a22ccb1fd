//! Rows in a string of several lines, whose quotes may share a line with the first or the last row.

use super::lines::Lines;

const QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];
/// A string that opens later than this is not looked for.
const SAMPLE_BYTES: usize = 1 << 16;

/// The text without the code that stands beside such rows, if there is any. Every line keeps its number.
pub(crate) fn without_quotes(text: &str) -> Option<String> {
    let mut plain = String::new();
    let mut copied = 0;
    let mut at = 0;
    while let Some((open, quote)) = find_opening(text, at) {
        let start = open + quote.len();
        let Some(end) = text[start..].find(quote).map(|length| start + length) else { break };
        at = end + quote.len();
        let mut lines = Lines::new(&text[start..end]);
        let Some(first) = lines.next().filter(|first| first.text.len() < end - start) else {
            continue;
        };
        let opening_line = line_start(text, open);
        if !matches!(first.text, "" | "\\") && opening_line >= copied {
            // The other rows may be indented to stand below the first.
            let later = lines.filter(|line| !line.is_blank());
            let indent = later.clone().map(|line| line.span().start).min().unwrap_or(0);
            let widest = later.map(|line| line.text.chars().count()).max().unwrap_or(0);
            plain += &text[copied..opening_line];
            plain += &" ".repeat(indent.min(widest.saturating_sub(first.text.chars().count())));
            copied = start;
        }
        if line_start(text, end) < end {
            plain += &text[copied..end];
            copied = text[end..].find(['\n', '\r']).map_or(text.len(), |length| end + length);
            at = copied;
        }
    }
    (copied > 0).then(|| plain + &text[copied..])
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)
}

/// The next quote that opens a string in code. One in prose or in a comment does not.
fn find_opening(text: &str, from: usize) -> Option<(usize, &'static str)> {
    let sample = text.as_bytes().get(from..text.len().min(SAMPLE_BYTES))?;
    memchr::memchr3_iter(b'"', b'\'', b'`', sample).map(|at| from + at).find_map(|at| {
        let quote = QUOTES.into_iter().find(|quote| text[at..].starts_with(quote))?;
        let before = text[..at].trim_end_matches(['r', ' ', '\t']);
        let begins_line = before.is_empty() || before.ends_with(['\n', '\r']);
        let is_code = before.ends_with(['=', '(']) || begins_line && quote != "`";
        let is_comment = || text[line_start(text, at)..].trim_ascii_start().starts_with("//");
        (is_code && !is_comment()).then_some((at, quote))
    })
}
