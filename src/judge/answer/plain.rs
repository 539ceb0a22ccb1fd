//! An answer without what a terminal or a programming language puts around its values.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Each pattern, and what it leaves.
const WRAPPINGS: [(&str, &str); 7] = [
    // A colour.
    (r"\x1b[^A-Za-z\n]*[A-Za-z]?", ""),
    // `<Direction.EAST: 2>`
    (r"<\w+\.(\w+): [^<>\n]*>", "$1"),
    // `<Node object at 0x7f>`, whose brackets are no arrows.
    (r"<[^<>\n]* at 0x\w+>", "object"),
    // `Direction.EAST`, `Dir::E`
    (r"\b[A-Z]\w\w+(?:\.|::)([NESWUDLR]|(?i:north|east|south|west|up|down|left|right))\b", "$1"),
    // `np.int64(8)`, `Some(8)`, `Optional[8]`
    (r"\b(?:(?:np|numpy)\.\w+|Some|Optional\w*|Decimal)[(\[]([^()\[\]\n]*)[)\]]", "$1"),
    // `dist[n-1][m-1] =`
    (r"(\w)(?:\[[^\[\]\n]*\])+( ?[:=])", "$1$2"),
    // `minDist`
    (r"([a-z])([A-Z][a-z]{2})", "$1 $2"),
];

pub(super) fn unwrap(text: &str) -> String {
    static RULES: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
        let compile = |&(pattern, rest)| Some((Regex::new(pattern).ok()?, rest));
        WRAPPINGS.iter().filter_map(compile).collect()
    });
    RULES.iter().fold(text.to_owned(), |text, (regex, rest)| regex.replace_all(&text, *rest).into())
}
