//! The form that asks what to generate.

use super::form::{Field, Form};
use crate::generate::{Algorithm, Design, Recipe, fresh_seed};
use crate::maze::{Kind, Size};

const KIND: usize = 0;
const SIZE: usize = 1;
const AMOUNT: usize = 2;
const SEED: usize = 3;

/// A form that suggests `latest` again with a new seed, or else a maze of the present kind.
pub(super) fn form(latest: Option<Recipe>, kind: Option<Kind>) -> Form {
    let (design, size) = match (latest, kind) {
        (Some(recipe), _) => (recipe.design, recipe.size),
        (None, Some(Kind::Walls)) => {
            (Design::Walls { algorithm: Algorithm::Kruskal, loops: 0 }, Size::new(8, 12))
        }
        (None, _) => (Design::Fold { min_folds: 3 }, Size::new(8, 12)),
    };
    let (algorithm, amount) = match design {
        Design::Fold { min_folds } => (None, min_folds.to_string()),
        Design::Walls { algorithm, loops } => (Some(algorithm), loops.to_string()),
    };
    let chosen = kinds().position(|kind| kind == algorithm).unwrap_or(0);
    let fields = vec![
        Field::choice("Kind", kinds().map(label).collect(), chosen),
        Field::text("Size", format!("{}x{}", size.rows, size.cols)),
        Field::text("", amount),
        Field::text("Seed", fresh_seed().to_string()),
    ];
    let mut form = Form::new("Generate", "The same seed always gives the same maze.", fields);
    form.fields[AMOUNT].label = amount_field(&form).label;
    form
}

/// Makes the third field ask what the chosen kind needs to know.
pub(super) fn follow_kind(form: &mut Form) {
    let field = amount_field(form);
    if form.fields[AMOUNT].label != field.label {
        form.fields[AMOUNT] = field;
    }
}

pub(super) fn recipe(form: &Form) -> Result<Recipe, String> {
    Recipe::parse(algorithm(form), form.value(SIZE), form.value(AMOUNT), form.value(SEED))
        .map_err(|error| error.to_string())
}

fn amount_field(form: &Form) -> Field {
    match algorithm(form) {
        None => Field::text("Least folds", "3"),
        Some(_) => Field::text("Loops in %", "0"),
    }
}

/// The options of the first field: a sheet, which has no algorithm, and then each wall maze.
fn kinds() -> impl Iterator<Item = Option<Algorithm>> {
    [None].into_iter().chain(Algorithm::ALL.map(Some))
}

fn algorithm(form: &Form) -> Option<Algorithm> {
    kinds().nth(form.fields[KIND].chosen()?)?
}

fn label(kind: Option<Algorithm>) -> String {
    kind.map_or_else(
        || Kind::Sheet.name().to_owned(),
        |kind| format!("{}, {kind}", Kind::Walls.name()),
    )
}
