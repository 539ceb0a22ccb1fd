//! The questions that a solver asks before its answer.

use super::tokens::Token;
use crate::maze::Knocking;

const MOST_PROMPTS: usize = 4;

/// Drops the questions at the start of a line. With piped input no line break follows them, so
/// the answer stands where a terminal would have shown what was typed.
pub(super) fn drop_prompts(line: &mut Vec<Token<'_>>, knocking: Knocking) {
    let mut prompts = 0;
    while let Some(length) = prompt_length(line, prompts > 0).filter(|_| prompts < MOST_PROMPTS) {
        line.drain(..length);
        prompts += 1;
    }
    // One prompt and then the penalty is a terminal's echo, and not the cost.
    if let (1, Some(penalty), Some(&Token::Number(number))) =
        (prompts, knocking.penalty(), line.first())
        && number == penalty.get().into()
    {
        line.splice(..0, [Token::Word("penalty"), Token::Mark(':')]);
    }
}

/// How many tokens the prompt at the start of `line` has, if one is there.
fn prompt_length(line: &[Token<'_>], follows_prompt: bool) -> Option<usize> {
    const VERBS: &str = "enter please input type give choose provide";
    const INPUTS: &str = "file filename name penalty";
    // A remark in brackets, such as "(> 0)" or "(default: 2)", may hold anything.
    let mut depth = 0;
    let mut outside = line.iter().enumerate().filter(|(_, it)| {
        depth += i32::from(it.is_mark("([")) - i32::from(it.is_mark(")]"));
        depth <= 0
    });
    let Some((end, _)) = outside.find(|(_, it)| it.is_mark(":=?") || it.is_right_arrow()) else {
        // With no punctuation, as in "Enter the file Enter the penalty 8".
        let words = line.iter().take_while(|it| matches!(it, Token::Word(_))).count();
        let last = (0..words).find(|&at| {
            line[at].is_any(INPUTS) && !line.get(at + 1).is_some_and(|it| it.is_any(INPUTS))
        })?;
        return line[0].is_any(VERBS).then_some(last + 1);
    };
    let has = |words| line[..end].iter().any(|token| token.is_any(words));
    let mut question = line[..end].iter().take_while(|it| !it.is_mark("([≥"));
    let is_words = question.all(|it| matches!(it, Token::Word(_) | Token::Mark(_)));
    let names_input = (has(INPUTS) || end == 1 && has("maze p"))
        && !has("cost total length distance shortest best steps");
    let names_wall_cost = follows_prompt && has("wall") && has("cost") && !has("total");
    (line[end].is_mark("?") || has(VERBS) || is_words && (names_input || names_wall_cost))
        .then_some(end + 1)
}
