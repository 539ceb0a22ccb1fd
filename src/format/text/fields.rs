//! Lines that hold numbers and words between separators.

/// Whether `byte` parts two fields. Quotes do, because spreadsheets put them around fields.
pub(crate) const fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'"') || byte.is_ascii_whitespace()
}

/// The first field of `text`, which is empty if there is none, and what follows it.
pub(crate) fn split_field(text: &str) -> (&str, &str) {
    let text = &text[text.bytes().take_while(|&byte| is_separator(byte)).count()..];
    text.split_at(text.bytes().take_while(|&byte| !is_separator(byte)).count())
}

/// The fields of a line that are not empty.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| u8::try_from(c).is_ok_and(is_separator)).filter(|field| !field.is_empty())
}

/// A whole number. One that overflows becomes the largest, which is past every limit.
pub(crate) fn number(field: &str) -> Option<usize> {
    let append = |number: usize, byte: u8| {
        let digit = byte.is_ascii_digit().then(|| usize::from(byte - b'0'))?;
        Some(number.saturating_mul(10).saturating_add(digit))
    };
    field.bytes().try_fold(0, append).filter(|_| !field.is_empty())
}

/// The numbers of a short line that has nothing else, such as `7 9`, `(1, 1)` or `5x7`.
pub(crate) fn numbers(text: &str) -> Option<Vec<usize>> {
    const LONGEST: usize = 80;
    let is_gap = |c: char| matches!(c, '(' | ')' | '×') || u8::try_from(c).is_ok_and(is_separator);
    let text =
        Some(text.trim_matches(is_gap)).filter(|text| (1..=LONGEST).contains(&text.len()))?;
    let fields: Vec<_> = match text.split_once('x') {
        Some((rows, cols)) => vec![rows.trim_ascii(), cols.trim_ascii()],
        None => text.split(is_gap).filter(|field| !field.is_empty()).collect(),
    };
    fields.into_iter().map(number).collect()
}

/// The two numbers of a line that has nothing else.
pub(crate) fn pair(text: &str) -> Option<[usize; 2]> {
    numbers(text)?.try_into().ok()
}

/// The usual spelling of a cell that is a number or a truth value: `1` for `1.0`, `1,0` or `true`.
pub(crate) fn canonical_number(field: &str) -> Option<String> {
    for (word, digit) in [("false", "0"), ("true", "1")] {
        if field.eq_ignore_ascii_case(word) {
            return Some(digit.to_owned());
        }
    }
    if field.len() > 32 || !field.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // Adding zero turns -0 into 0.
    field.replace(',', ".").parse::<f64>().ok().map(|value| (value + 0.0).to_string())
}

/// Whether a field could be one cell: nothing, one character, or a number.
pub(crate) fn is_cell(field: &str) -> bool {
    field.chars().nth(1).is_none() || canonical_number(field).is_some()
}

/// A field without the spaces and the quotes around it.
pub(crate) fn unquoted(field: &str) -> &str {
    let field = field.trim_ascii();
    let inside =
        ['"', '\''].iter().find_map(|&quote| field.strip_prefix(quote)?.strip_suffix(quote));
    inside.unwrap_or(field).trim_ascii()
}
