//! A class list: a name on each line, and the file and the seed that each name gets.
//!
//! A seed and a name give the same maze in every release, so the way from a name to its `key`, and
//! from there to its seed, must not change.

use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::format::decode_text;
use crate::words::grouped;

pub(super) const MOST_NAMES: usize = 10_000;
/// File systems allow 255 bytes, and a temporary file's name adds a few.
const LONGEST_STEM: usize = 200;
/// What a word processor or a web page leaves in a name without showing it.
const INVISIBLE: [char; 5] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{ad}'];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Student {
    pub(super) name: String,
    /// A plain file name on every system.
    pub(super) file: String,
    /// The same for all spellings that would share a file on some system.
    key: String,
}

impl Student {
    /// The seed of this student's maze, which depends on nobody else.
    pub(super) fn seed(&self, class_seed: u64) -> u64 {
        let mut hash = FnvHasher::default();
        hash.write(&class_seed.to_le_bytes());
        hash.write(self.key.as_bytes());
        hash.finish()
    }
}

/// Reads a class list, or says what is wrong with it.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Student>, String> {
    let text = decode_text(bytes).replace("\r\n", "\n");
    let mut students: Vec<Student> = Vec::new();
    let mut seen = HashMap::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let student = student(line).map_err(|cause| format!("line {number} {cause}"))?;
        let Some(student) = student else { continue };
        if let Some((first, index)) = seen.insert(student.key.clone(), (number, students.len())) {
            let Student { name, file, .. } = &students[index];
            return Err(format!(
                "\"{name}\" on line {first} and \"{}\" on line {number} would share the file \
                 {file}: remove one, or tell them apart, as by a student number",
                student.name
            ));
        }
        if students.len() == MOST_NAMES {
            return Err(format!("there are too many names: the limit is {}", grouped(MOST_NAMES)));
        }
        students.push(student);
    }
    if students.is_empty() {
        return Err("there are no names: write one on each line".to_owned());
    }
    Ok(students)
}

/// The student of a line, unless the line is blank.
fn student(line: &str) -> Result<Option<Student>, String> {
    let is_undecoded = |c: char| c == char::REPLACEMENT_CHARACTER;
    if line.contains(|c: char| is_undecoded(c) || c.is_control() && !c.is_whitespace()) {
        return Err("is not plain text in UTF-8: save the list as text or CSV, in UTF-8".to_owned());
    }
    let name = tidy(line);
    if name.is_empty() {
        return Ok(None);
    }
    let stem = stem(&name);
    if stem.is_empty() {
        return Err("has no letter or digit to name a file after".to_owned());
    }
    if stem.len() > LONGEST_STEM {
        return Err(format!("is too long for a file name: the limit is {LONGEST_STEM} bytes"));
    }
    // By way of the capitals, ß becomes ss and ς becomes σ.
    let key = stem.to_lowercase().to_uppercase().to_lowercase().nfc().collect();
    Ok(Some(Student { name, file: format!("{stem}.txt"), key }))
}

/// A name without what a spreadsheet puts around it, and with single spaces.
fn tidy(line: &str) -> String {
    let line: String = line.chars().filter(|c| !INVISIBLE.contains(c)).nfc().collect();
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let inside_quotes = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let name = match inside_quotes.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => line.to_owned(),
    };
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The words of a name with `_` between them, which no shell or file system takes for anything else.
fn stem(name: &str) -> String {
    let is_letter = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    let words = name.split(|c: char| !is_letter(c) && !"-.@".contains(c));
    let words = words.map(|word| word.trim_matches(|c: char| !is_letter(c)));
    let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    let before_the_dot = stem.find('.').unwrap_or(stem.len());
    if is_a_device(&stem[..before_the_dot]) {
        stem.insert(before_the_dot, '_');
    }
    stem
}

/// Whether Windows takes this name for a device, whatever extension follows it.
fn is_a_device(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let port = name.strip_prefix("COM").or(name.strip_prefix("LPT"));
    let is_digit = |text: &str| text.chars().count() == 1 && "0123456789¹²³".contains(text);
    ["CON", "PRN", "AUX", "NUL"].contains(&name.as_str()) || port.is_some_and(is_digit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_the_same_students_however_it_was_saved() {
        let clean = read("Ada Byron\nZoë, B.\n".as_bytes()).unwrap();
        let typed = "\u{feff} Ada\u{a0} Byron\u{200b};;\r\n,,\r\n\r\n\"Zoe\u{308}, B.\",";
        let wide: Vec<_> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [typed.as_bytes(), &wide, "Ada\tByron\rZoë, B.".as_bytes()] {
            assert_eq!(read(bytes).unwrap(), clean);
        }
    }

    #[test]
    fn a_name_becomes_a_plain_file_name() {
        for (name, file) in [
            ("O'Brien, Mary-Jane", "O_Brien_Mary-Jane.txt"),
            ("a.b@uni.example", "a.b@uni.example.txt"),
            ("../../x", "x.txt"),
            ("C:\\x", "C_x.txt"),
            ("-rf .", "rf.txt"),
            ("=SUM(A1:A2)", "SUM_A1_A2.txt"),
            ("Con", "Con_.txt"),
            ("lpt1.x", "lpt1_.x.txt"),
            ("Connie", "Connie.txt"),
            ("answers.csv", "answers.csv.txt"),
            ("李 明", "李_明.txt"),
            ("लक्ष्मी", "लक्ष्मी.txt"),
        ] {
            assert_eq!(read(name.as_bytes()).unwrap()[0].file, file);
        }
    }

    #[test]
    fn a_list_that_cannot_be_used_says_where_and_why() {
        let many: String = (0..=MOST_NAMES).map(|number| format!("{number}\n")).collect();
        for (list, message) in [
            (
                &b"Al\n\nBo\nAl"[..],
                "\"Al\" on line 1 and \"Al\" on line 4 would share the file Al.txt",
            ),
            ("Zoë\nZOE\u{308}".as_bytes(), "would share"),
            ("Strauß\nStrauss".as_bytes(), "would share"),
            (b"a b\na/b", "would share the file a_b.txt"),
            (b"Al\r\nZo\xeb", "line 2 is not plain text in UTF-8"),
            (b"A\0l\0", "line 1 is not plain text"),
            (b"Al\n..", "line 2 has no letter or digit"),
            (&[b'a'; 201], "line 1 is too long"),
            (b" \n\n", "there are no names"),
            (many.as_bytes(), "the limit is 10,000"),
        ] {
            let error = read(list).unwrap_err();
            assert!(error.contains(message), "{error}");
        }
    }

    #[test]
    fn the_seed_of_a_name_is_fixed_for_good() {
        let seed = |name: &str| read(name.as_bytes()).unwrap()[0].seed(7);
        assert_eq!([seed("Ada Byron"), seed("ADA, BYRON")], [17_441_198_134_057_482_521; 2]);
    }
}
