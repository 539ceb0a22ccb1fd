//! The form that asks what to generate.

use super::form::{Field, Form};
use crate::generate::{Algorithm, Design, Recipe, fresh_seed, parse_size};
use crate::maze::{Kind, Size};

const FOLDING: &str = "folding maze";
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
    let kinds = [FOLDING.to_owned()].into_iter().chain(Algorithm::ALL.map(name)).collect();
    let (chosen, amount) = match design {
        Design::Fold { min_folds } => (0, min_folds.to_string()),
        Design::Walls { algorithm, loops } => (
            1 + Algorithm::ALL.iter().position(|&a| a == algorithm).unwrap_or(0),
            loops.to_string(),
        ),
    };
    let fields = vec![
        Field::choice("Kind", kinds, chosen),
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
    let amount = form.value(AMOUNT);
    let design = match algorithm(form) {
        None => {
            let min_folds = amount.parse().ok().filter(|&folds| folds > 0);
            Design::Fold { min_folds: min_folds.ok_or("the folds are a whole number from 1 up")? }
        }
        Some(algorithm) => {
            let loops = amount.parse().ok().filter(|&percent| percent <= 100);
            Design::Walls {
                algorithm,
                loops: loops.ok_or("the loops are a percentage from 0 to 100")?,
            }
        }
    };
    let size = parse_size(form.value(SIZE)).map_err(|error| error.to_string())?;
    let seed = form.value(SEED).parse().map_err(|_| "the seed is a whole number from 0 up")?;
    Ok(Recipe { design, size, seed })
}

fn amount_field(form: &Form) -> Field {
    match algorithm(form) {
        None => Field::text("Least folds", "3"),
        Some(_) => Field::text("Loops in %", "0"),
    }
}

fn algorithm(form: &Form) -> Option<Algorithm> {
    Algorithm::ALL.into_iter().find(|&algorithm| name(algorithm) == form.value(KIND))
}

fn name(algorithm: Algorithm) -> String {
    format!("wall maze, {algorithm}")
}
