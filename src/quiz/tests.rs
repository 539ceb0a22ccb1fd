use std::collections::BTreeMap;

use proptest::prelude::*;

use super::mistake::Mistake;
use super::*;
use crate::input::BUNDLED;
use crate::maze::{Face, Kind, Pos};
use crate::playback::{Mark, Status};
use crate::progress::Unwatched;
use crate::review::check_log;
use crate::testing::{any_astar, any_ground, any_knocking, penalty, seeded};
use crate::words::wrap;

fn quiz_on(maze: &str, knocking: Knocking, algorithm: &str, topics: &[Topic]) -> Quiz {
    let text = BUNDLED.iter().find(|it| it.name == maze).map_or(maze, |it| it.text);
    let maze = Arc::new(crate::read(text.as_bytes()).unwrap().into_maze());
    Quiz::new(Setting { maze, knocking, algorithm: algorithm.parse().unwrap() }, topics).unwrap()
}

fn cell(row: usize, col: usize) -> Answer {
    Answer::State(State::flat(Pos::new(row, col)))
}

impl Quiz {
    /// Every state of the maze, or every number that a slip could give.
    fn possible_answers(&self) -> Vec<Answer> {
        let maze = &self.setting.maze;
        let Some(Question::Cost(index) | Question::Guess(index)) = self.question else {
            return maze.cells().flat_map(|cell| maze.states_on(cell)).map(Answer::State).collect();
        };
        let way = self.way(index).unwrap();
        let near =
            [0, way.offered, way.cost()].map(|number| number.saturating_sub(20)..number + 20);
        let numbers: std::collections::BTreeSet<_> = near.into_iter().flatten().collect();
        numbers.into_iter().map(Answer::Number).collect()
    }

    fn right_answers(&self) -> Vec<Answer> {
        let mut answers = self.possible_answers();
        answers.retain(|&answer| self.mistake_in(self.question.unwrap(), answer).is_none());
        answers
    }

    /// Answers rightly up to the first question that holds these words.
    fn until(mut self, words: &str) -> Self {
        while !self.prompt().contains(words) {
            assert!(!self.is_over(), "no question holds {words:?}");
            self.answer(self.right_answers()[0]);
        }
        self
    }

    /// What a first wrong answer is told.
    fn told(&self, answer: Answer) -> (Mistake, String) {
        let question = self.question.unwrap();
        let mistake = self.mistake_in(question, answer).unwrap();
        (mistake, self.explain(mistake, question, answer))
    }

    /// The states that are taken, as a log. A last one can be added.
    fn log(&self, last: Option<(State, Option<u64>)>) -> String {
        let taken =
            (0..self.taken).map(|rank| (self.trace.state(rank), Some(self.trace.price(rank).cost)));
        let line = |(State { fold, pos }, cost): (State, Option<u64>)| {
            let fold = if self.setting.maze.kind() == Kind::Sheet {
                fold.to_string()
            } else {
                String::new()
            };
            format!(
                "{fold} {} {} {}\n",
                pos.row,
                pos.col,
                cost.map(|it| it.to_string()).unwrap_or_default()
            )
        };
        taken.chain(last).map(line).collect()
    }

    fn marks(&self) -> BTreeMap<State, Mark> {
        let (maze, scene) = (&self.setting.maze, self.scene(self.progress()));
        let on_fold = |fold| {
            let marks =
                scene.search_on(Face::Table(fold)).unwrap().marks(0..maze.rows(), 0..maze.cols());
            marks.into_iter().map(move |(pos, mark)| (State { fold, ..State::flat(pos) }, mark))
        };
        maze.folds().flat_map(on_fold).collect()
    }
}

fn any_setting() -> impl Strategy<Value = Setting> {
    let algorithm = prop_oneof![
        Just(Algorithm::Bfs),
        Just(Algorithm::Dijkstra),
        Just(Algorithm::AStar),
        any_astar()
    ];
    (any_ground(5), any_knocking(), algorithm).prop_map(|(maze, knocking, algorithm)| Setting {
        maze: Arc::new(maze),
        knocking,
        algorithm,
    })
}

/// Plays a quiz to its end, with `dice` choosing among the right answers. Each question gets a
/// wrong answer first, so that no kind of question stops coming.
fn play(setting: &Setting, dice: &[usize], mut at_each_question: impl FnMut(&Quiz)) -> Quiz {
    let mut quiz = Quiz::new(setting.clone(), Topic::ALL).unwrap();
    for &die in dice.iter().cycle() {
        if quiz.is_over() {
            break;
        }
        at_each_question(&quiz);
        let (right, before) = (quiz.right_answers(), (quiz.question, quiz.progress()));
        if let Some(wrong) = quiz.possible_answers().into_iter().find(|it| !right.contains(it)) {
            assert!(!quiz.answer(wrong).unwrap().is_right);
            assert_eq!((quiz.question, quiz.progress()), before);
        }
        assert!(quiz.answer(right[die % right.len()]).unwrap().is_right);
    }
    quiz
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_quiz_and_the_log_checker_agree_however_the_ties_fall(
        setting in any_setting(),
        dice in prop::collection::vec(0..60_usize, 23),
    ) {
        let Setting { maze, knocking, algorithm } = &setting;
        let quiz = play(&setting, &dice, |quiz| {
            if quiz.question != Some(Question::Take) {
                return;
            }
            let right = quiz.right_answers();
            for answer in quiz.possible_answers() {
                let Answer::State(state) = answer else { unreachable!() };
                let log = quiz.log(Some((state, None)));
                let checked = check_log(Some(quiz.taken + 1), *algorithm, maze, *knocking, log.as_bytes(), &Unwatched);
                assert_eq!(right.contains(&answer), checked.unwrap().is_ok(), "{log}");
            }
        });
        let checked = check_log(None, *algorithm, maze, *knocking, quiz.log(None).as_bytes(), &Unwatched).unwrap();
        prop_assert_eq!(checked, Ok(quiz.trace.len()));
        let best = crate::solve(maze, *knocking);
        prop_assert_eq!(quiz.trail.is_some(), best.is_some());
        if let Some((trail, best)) = quiz.trail.as_ref().zip(best) {
            prop_assert!(maze.is_finished(trail.state(trail.len())));
            let is_best = trail.route().cost(*knocking) == best.cost(*knocking);
            prop_assert!(is_best || !algorithm.is_exact_on(maze, *knocking));
        }
    }

    #[test]
    fn the_right_cost_is_the_one_that_the_search_then_has_and_no_picture_tells_it(
        setting in any_setting(),
        dice in prop::collection::vec(0..60_usize, 23),
    ) {
        play(&setting, &dice, |quiz| {
            let (marks, roster) = (quiz.marks(), quiz.roster(quiz.progress()));
            assert!(marks.values().all(|mark| mark.status != Status::Next));
            assert!(roster.entries.is_sorted_by_key(|entry| entry.state));
            match quiz.question.unwrap() {
                Question::Cost(index) | Question::Guess(index) => {
                    let way = quiz.way(index).unwrap();
                    assert_eq!(marks.get(&way.step.to).map(|mark| mark.number), way.old);
                    assert_eq!(roster.entries.iter().any(|it| it.state == way.step.to), way.old.is_some());
                    let node = quiz.trace.waiting(&setting.maze, way.step.to, quiz.taken).unwrap();
                    let number = match quiz.question {
                        Some(Question::Cost(_)) => node.price.cost,
                        _ => quiz.trace.estimate(node.state).h().whole,
                    };
                    assert_eq!(quiz.right_answers(), [Answer::Number(number)]);
                }
                Question::Parent => {
                    assert!(!quiz.scene(quiz.progress()).search.unwrap().shows_arrows);
                    assert_eq!(marks[&quiz.latest().state].pointer, None);
                }
                Question::Take => {}
            }
            let listed = |answer: &Answer| roster.entries.iter().any(|it| Answer::State(it.state) == *answer);
            assert!(quiz.wants_number() || quiz.right_answers().iter().all(listed));
        });
    }
}

/// The first question of these quizzes at which each slip is possible, and what it is told.
#[test]
fn each_kind_of_wrong_answer_gets_its_own_explanation() {
    let quizzes = [
        ("S...\n...E", Knocking::Off, "bfs"),
        ("knock4x4", penalty(5), "dijkstra"),
        ("S.5.\n.7.E", Knocking::Off, "dijkstra"),
        ("S.5.\n.7.E", Knocking::Off, "bfs"),
        (".....\n.S9.E\n.2#..", Knocking::Off, "astar"),
        ("3 3\n0 1 S\n1 2 S\n0 0 S", penalty(4), "dijkstra"),
    ];
    let mut told = BTreeMap::new();
    for (maze, knocking, algorithm) in quizzes {
        play(&quiz_on(maze, knocking, algorithm, &[]).setting, &[0], |quiz| {
            let right = quiz.right_answers();
            for answer in quiz.possible_answers().into_iter().filter(|it| !right.contains(it)) {
                let (mistake, text) = quiz.told(answer);
                let given = match answer {
                    Answer::State(state) => state.pos.to_string(),
                    Answer::Number(number) => number.to_string(),
                };
                told.entry(mistake).or_insert((quiz.prompt(), given, text));
            }
        });
    }
    assert_eq!(told.len(), Mistake::WrongKind as usize, "{:?}", told.keys());
    let lines = told.iter().map(|(mistake, (prompt, given, text))| {
        format!("{mistake:?}\n  {prompt}\n  > {given}\n  {text}\n")
    });
    insta::assert_snapshot!(lines.collect::<String>());
}

#[test]
fn a_wrong_choice_is_explained_from_the_queue_and_a_second_wrong_cost_gets_the_sum() {
    let mut quiz = quiz_on("knock4x4", penalty(5), "dijkstra", Topic::ALL).until("take next");
    let text = "(1,0) waits at 6, but (0,1) waits at 1, and the cheapest goes first.";
    assert_eq!(quiz.answer(cell(1, 0)), Some(Feedback::wrong(text)));
    let mut quiz = quiz.until("(0,2) is new");
    assert!(!quiz.answer(Answer::Number(2)).unwrap().text.contains('7'));
    assert!(quiz.answer(Answer::Number(2)).unwrap().text.contains("1 + 1 + 5 = 7"));
    let quiz = quiz.until("back to S");
    assert_eq!(quiz.tally.answered - quiz.tally.at_first_try, 2);
}

#[test]
fn the_route_is_the_learners_where_two_parents_are_as_good() {
    for (parent, route) in [(cell(0, 1), "ES"), (cell(1, 0), "SE")] {
        let mut quiz = quiz_on("S.\n.E", Knocking::Off, "bfs", &[Topic::Parent]);
        assert!([parent, cell(0, 0)].iter().all(|&answer| quiz.answer(answer).unwrap().is_right));
        assert_eq!(quiz.trail.unwrap().route().to_string(), route);
    }
}

#[test]
fn the_questions_are_few_fall_where_something_happens_and_fit_the_screen() {
    for (maze, knocking, algorithm, wanted) in [
        ("example3", Knocking::Off, "bfs", ["by a fold", "by unfolding"]),
        ("shortcuts", penalty(5), "dijkstra", ["already waits", "take next"]),
        ("marsh", Knocking::Off, "astar", ["ground of price", "What is h"]),
    ] {
        let (mut quiz, mut prompts) = (quiz_on(maze, knocking, algorithm, Topic::ALL), Vec::new());
        while !quiz.is_over() {
            prompts.push(quiz.prompt());
            let feedback = quiz.answer(quiz.right_answers()[0]).unwrap();
            for text in [feedback.text, quiz.prompt()] {
                assert!(wrap(&text, 78).len() <= 2, "{text}");
            }
        }
        assert!((10..=36).contains(&prompts.len()), "{maze}: {prompts:#?}");
        assert!(
            wanted.iter().all(|words| prompts.iter().any(|it| it.contains(words))),
            "{prompts:#?}"
        );
    }
}

#[test]
fn a_maze_with_no_route_ends_when_the_queue_is_empty() {
    let quiz = quiz_on("S..#E", Knocking::Off, "bfs", Topic::ALL).until("no route");
    assert_eq!((quiz.is_over(), quiz.taken), (true, 3));
}

#[test]
fn a_large_maze_and_a_search_with_no_right_order_are_refused() {
    let setting = |rows, algorithm| {
        let maze = Maze::blank(Kind::Grid, crate::maze::Size::new(rows, 50)).unwrap();
        Setting { maze: Arc::new(maze), knocking: Knocking::Off, algorithm }
    };
    let refusal = |setting| Quiz::new(setting, Topic::ALL).err();
    assert_eq!(refusal(setting(50, Algorithm::Bfs)), None);
    assert_eq!(refusal(setting(51, Algorithm::Bfs)), Some(Unfit::TooLarge(2550)));
    assert_eq!(refusal(setting(5, Algorithm::Dfs)), Some(Unfit::Algorithm(Algorithm::Dfs)));
}
