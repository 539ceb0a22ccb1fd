//! An answer without what a terminal or a programming language puts around its values.

use std::borrow::Cow;

use regex::Regex;

/// For each wrapping: a piece without which it cannot occur, its pattern, and what it leaves.
const WRAPPINGS: [(&str, &str, &str); 7] = [
    // A colour.
    ("\x1b", r"\x1b[^A-Za-z\n]*[A-Za-z]?", ""),
    // `<Direction.EAST: 2>`
    ("<", r"<[[:word:]]+\.([[:word:]]+): [^<>\n]*>", "$1"),
    // `<Node object at 0x7f>`, whose brackets are no arrows.
    (" at 0x", r"<[^<>\n]* at 0x[[:xdigit:]]+>", "object"),
    ("np.", r"np\.[[:word:]]+\(([^()\n]*)\)", "$1"),
    ("Some(", r"Some\(([^()\n]*)\)", "$1"),
    ("Optional", r"Optional[[:alpha:]]*[(\[]([^()\[\]\n]*)[)\]]", "$1"),
    // `dist[n-1][m-1] =`
    ("]", r"([[:alpha:]])(?:\[[^\[\]\n]*\])+( ?[:=])", "$1$2"),
];

pub(super) fn unwrap(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for (piece, pattern, rest) in WRAPPINGS {
        if text.contains(piece)
            && let Ok(regex) = Regex::new(pattern)
            && let Cow::Owned(plainer) = regex.replace_all(&text, rest)
        {
            text = Cow::Owned(plainer);
        }
    }
    text
}
