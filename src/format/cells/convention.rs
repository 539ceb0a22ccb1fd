//! Working out a legend from the characters that a grid has, and from those that the user names.

use super::canvas::stray_character;
use super::numbers::{check_has_no_labels, has_one_long_field, with_long_fields};
use super::{CharCounts, LONG_FIELD, Legend, Row, Symbol};
use crate::format::detect::classify::{self, is_gap};
use crate::format::error::{Quoted, and_list};
use crate::format::{CharSet, Format, ReadError, ReadOptions, Remedy, Setting};

/// Characters that are floor beside any other.
const FLOORS: &str = ".-_·∙•□░◻⬜";
/// Characters that are so plainly walls that reading them so needs no warning.
const BLOCKS: &str = "#█▓▒■◼⬛";
/// How many characters an error lists.
const MOST_LISTED: usize = 12;

/// Whether `c` is floor beside any other character.
pub(crate) fn is_usual_floor(c: char) -> bool {
    FLOORS.contains(c)
}

/// The legend that explains every cell of `rows`, whose characters are `counts`.
pub(crate) fn infer_legend<'a>(
    counts: &CharCounts,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    options: &ReadOptions,
) -> Result<Legend, ReadError> {
    check_has_no_labels(counts, rows.clone())?;
    let built_in = built_in(counts, options);
    let by_convention = by_convention(counts, options);
    let candidates = if options.has_legend() {
        [given(counts, options, by_convention), None]
    } else if options.format == Some(Format::Pacman) || !contradicts(&built_in, counts, options) {
        [Some(built_in), by_convention.filter(|_| options.format != Some(Format::Pacman))]
    } else {
        [by_convention, Some(built_in)]
    };
    let is_stray = |legend: &Legend, c| !is_gap(c) && legend.symbol(c).is_none();
    let strays = |legend: &Legend| -> usize {
        counts.iter().filter(|&(c, _)| is_stray(legend, c)).map(|(_, count)| count).sum()
    };
    let best = candidates.into_iter().flatten().min_by_key(strays);
    if let Some(legend) = best.filter(|legend| strays(legend) == 0) {
        return if counts.has(LONG_FIELD) {
            with_long_fields(legend, counts, rows)
        } else {
            Ok(legend)
        };
    }

    let legend = best.unwrap_or(built_in);
    let is_unknown = |c| is_stray(&legend, c) && (c == LONG_FIELD || !counts.has(LONG_FIELD));
    let Some((offset, row)) = rows.clone().find_map(|row| Some((row.find_cell(is_unknown)?, row)))
    else {
        return Ok(legend);
    };
    let field = row.field_at(offset);
    let is_long = counts.has(LONG_FIELD);
    if is_long && field.parse::<f64>().is_err() {
        let message = format!("{} is no cell, which is one character", Quoted(field));
        return Err(row.line.error_at(offset, message, "expected one character"));
    }
    if is_long && !has_weights(counts) && has_one_long_field(rows) {
        let message = format!("cannot tell whether {} is a wall or floor", Quoted(field));
        return Err(row
            .line
            .error_at(offset, message, "a wall, or floor?")
            .with_remedy(Remedy::Give(&[Setting::WallChars])));
    }
    if is_long || has_weights(counts) {
        let message = "this seems to be a table of numbers or a grid of weights, and cells with weights are not read";
        return Err(row
            .line
            .error_at(offset, message, "neither a wall nor floor")
            .with_help("write each cell as a wall or as floor")
            .with_remedy(Remedy::Give(&[Setting::WallChars])));
    }
    let is_marked =
        [legend.start, legend.end].iter().all(|mark| mark.is_some_and(|c| counts.has(c)));
    if classify::is_prose(row.text()) && row.width() > 4 && row.line.text.contains(' ') && is_marked
    {
        let help = "if this line is a comment and not a row, begin it with `//`";
        return Err(stray_character(row.line, offset, &legend).with_help(help));
    }
    let mut found = counts.ranked();
    let listed = list(&found);
    if is_marked && strays(&legend) == 1 {
        let help = format!("the rows have {listed}: mend the cell");
        return Err(stray_character(row.line, offset, &legend)
            .with_help(help)
            .with_remedy(Remedy::Give(Setting::LEGEND)));
    }
    found.extend(counts.has(' ').then(|| (' ', counts.count(' '))));
    found.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let message = format!("cannot tell what the characters of this grid mean: it has {listed}");
    Err(row
        .line
        .error_at(offset, message, "a wall, floor, the start or the end?")
        .with_remedy(Remedy::GiveLegend(found)))
}

/// The legend of `#` or of Pacman that suits the characters best.
fn built_in(counts: &CharCounts, options: &ReadOptions) -> Legend {
    let has = |c| counts.has(c);
    let walled_with_percent = counts.count('%') > counts.count('#');
    let is_pacman = !has('S') && walled_with_percent
        || has('P') && (walled_with_percent || !has('#') && !has('S'));
    let (start, end) =
        end_letters(|c| has(c) && (counts.has('#') || !is_lone_and_repeated(c, counts)));
    let expected = match end {
        'B' => "`.`, `#`, `A` or `B`",
        'G' => "`.`, `#`, `S` or `G`",
        'F' => "`.`, `#`, `S` or `F`",
        _ => Legend::GRID.expected,
    };
    match options.format {
        Some(Format::Pacman) => Legend::PACMAN,
        None if is_pacman => Legend::PACMAN,
        _ => Legend { start: Some(start), end: Some(end), expected, ..Legend::GRID },
    }
}

/// Whether a built-in legend knows the characters, but would make no sense of them.
fn contradicts(legend: &Legend, counts: &CharCounts, options: &ReadOptions) -> bool {
    if *legend == Legend::PACMAN {
        return !counts.has('P') && options.from.is_none();
    }
    // With no `#` to go round, many `+` are not a solution but the walls.
    !counts.has('#') && counts.count('+') > 1 && (counts.has(' ') || counts.has('.'))
}

/// Whether `letter` is an `A` or a `B` that occurs often and without the other, as a wall does.
fn is_lone_and_repeated(letter: char, counts: &CharCounts) -> bool {
    matches!(letter, 'A' | 'B') && counts.count(letter) > 1 && counts.has('A') != counts.has('B')
}

/// The letters that mark the start and the end, of those for which `has` holds.
fn end_letters(has: impl Fn(char) -> bool) -> (char, char) {
    if !has('S') && !has('E') && (has('A') || has('B')) {
        return ('A', 'B');
    }
    ('S', ['E', 'G', 'F'].into_iter().find(|&c| has(c)).unwrap_or('E'))
}

/// Reads the two commonest characters that are no marks as a wall and as floor.
fn by_convention(counts: &CharCounts, options: &ReadOptions) -> Option<Legend> {
    let (start, end) =
        end_letters(|c| (1..=2).contains(&counts.count(c)) && !is_lone_and_repeated(c, counts));
    let is_mark = |c: char| {
        [start, end].contains(&c.to_ascii_uppercase())
            || [options.start_char, options.end_char].contains(&Some(c))
    };
    let mut symbols = counts
        .ranked()
        .into_iter()
        .filter(|&(c, _)| !is_mark(c) && c != LONG_FIELD)
        .map(|(c, _)| c);
    let is_floor = is_usual_floor;
    let (wall, floor) = match (symbols.next()?, symbols.next()) {
        ('0', Some('1')) | ('1', Some('0')) => ('1', '0'),
        ('0' | '1', _) if !counts.has(' ') && !FLOORS.chars().any(|c| counts.has(c)) => ('1', '0'),
        (floor, None) if is_floor(floor) && counts.count(floor) > 1 && !counts.has(' ') => {
            ('#', floor)
        }
        (floor, Some(wall)) if is_floor(floor) && !is_floor(wall) => (wall, floor),
        (wall, Some(floor)) if is_floor(floor) && !is_floor(wall) => (wall, floor),
        (wall, other) if !is_floor(wall) && (other.is_none() || counts.has(' ')) => (wall, ' '),
        _ => return None,
    };
    // A character that occurs once is more likely a typing error than the only wall.
    if wall.is_control() || counts.exactly(wall) == 1 && floor != '0' && !BLOCKS.contains(wall) {
        return None;
    }
    let floors = if floor == '0' && counts.has('0') {
        CharSet::ascii(b"0")
    } else {
        [floor, ' '].into_iter().collect()
    };
    Some(Legend {
        expected: "a wall, floor, the start or the end",
        walls: [wall.to_ascii_uppercase()].into_iter().collect(),
        floors: Some(floors),
        start: Some(start),
        end: Some(end),
        is_assumed: !BLOCKS.contains(wall),
        ..Legend::GRID
    })
}

/// The user's legend. What it leaves out follows the conventions.
fn given(
    counts: &CharCounts,
    options: &ReadOptions,
    by_convention: Option<Legend>,
) -> Option<Legend> {
    let is_given = |c| {
        options.wall_chars.contains(c) || [options.start_char, options.end_char].contains(&Some(c))
    };
    let (walls, is_assumed) = if !options.wall_chars.is_empty() {
        (options.wall_chars, false)
    } else if counts.has('#') && !is_given('#')
        || counts.all(|c| is_given(c) || is_gap(c) || Legend::GRID.symbol(c).is_some())
    {
        (Legend::GRID.walls, false)
    } else {
        let legend = by_convention?;
        let is_wall = |&c: &char| legend.symbol(c) == Some(Symbol::Wall) && !is_given(c);
        (counts.iter().map(|(c, _)| c).filter(is_wall).collect(), legend.is_assumed)
    };
    let single = |letter: char| {
        let cases = [letter, letter.to_ascii_lowercase()];
        cases.into_iter().find(|&c| counts.exactly(c) == 1 && !is_given(c) && !walls.contains(c))
    };
    let (start, end) = end_letters(|letter| single(letter).is_some());
    Some(Legend {
        walls,
        floors: None,
        start: options.start_char.or(single(start)),
        end: options.end_char.or(single(end)),
        is_assumed,
        ..Legend::GRID
    })
}

/// Whether there are more digits than a wall, floor, a start and an end would need.
fn has_weights(counts: &CharCounts) -> bool {
    let digits = || ('0'..='9').map(|digit| counts.count(digit));
    let repeated = digits().filter(|&count| count > 1).count();
    !counts.has('%') && (repeated > 2 || digits().filter(|&count| count > 0).count() > 4)
}

/// Such as "`B` ×25, `.` ×8 and `o` ×1".
fn list(found: &[(char, usize)]) -> String {
    let mut names: Vec<_> =
        found.iter().take(MOST_LISTED).map(|(c, count)| format!("`{c}` ×{count}")).collect();
    if found.len() > MOST_LISTED {
        names.push(format!("{} more", found.len() - MOST_LISTED));
    }
    and_list(&names)
}
