//! The form that asks what to generate.

use super::form::{Field, Form};
use crate::generate::{Algorithm, Design, Recipe, USUAL_WALLS, fresh_seed};
use crate::maze::{Kind, Size};

const KIND: usize = 0;
const SIZE: usize = 1;
const AMOUNT: usize = 2;
const SEED: usize = 3;

const SHEET: Design = Design::Fold { min_folds: 3 };

/// A form that suggests `latest` again with a new seed, or else a maze of the present kind.
pub(super) fn form(latest: Option<Recipe>, kind: Option<Kind>) -> Form {
    let (design, size) = match (latest, kind) {
        (Some(recipe), _) => (recipe.design, recipe.size),
        (None, Some(Kind::Walls)) => {
            (Design::Walls { algorithm: Algorithm::Kruskal, loops: 0 }, Size::new(8, 12))
        }
        (None, _) => (SHEET, Size::new(8, 12)),
    };
    let chosen = kinds().position(|kind| label(kind) == label(design)).unwrap_or(0);
    let fields = vec![
        Field::choice("Kind", kinds().map(label).collect(), chosen),
        Field::text("Size", format!("{}x{}", size.rows, size.cols)),
        amount_field(design),
        Field::text("Seed", fresh_seed().to_string()),
    ];
    Form::new("Generate", "The same seed always gives the same maze.", fields)
}

/// Makes the third field ask what the chosen kind needs to know.
pub(super) fn follow_kind(form: &mut Form) {
    let field = amount_field(chosen_kind(form));
    if form.fields[AMOUNT].label != field.label {
        form.fields[AMOUNT] = field;
    }
}

pub(super) fn recipe(form: &Form) -> Result<Recipe, String> {
    Recipe::parse(chosen_kind(form), form.value(SIZE), form.value(AMOUNT), form.value(SEED))
        .map_err(|error| error.to_string())
}

fn amount_field(design: Design) -> Field {
    match design {
        Design::Fold { min_folds } => Field::text("Least folds", min_folds.to_string()),
        Design::Walls { loops, .. } => Field::text("Loops in %", loops.to_string()),
        Design::Grid { walls, .. } => Field::text("Walls in %", walls.to_string()),
    }
}

/// The options of the first field, each with the amount that it suggests.
fn kinds() -> impl Iterator<Item = Design> {
    let wall_mazes = Algorithm::ALL.map(|algorithm| Design::Walls { algorithm, loops: 0 });
    let grids = [false, true].map(|terrain| Design::Grid { walls: USUAL_WALLS, terrain });
    [SHEET].into_iter().chain(wall_mazes).chain(grids)
}

fn chosen_kind(form: &Form) -> Design {
    form.fields[KIND].chosen().and_then(|chosen| kinds().nth(chosen)).unwrap_or(SHEET)
}

fn label(design: Design) -> String {
    match design {
        Design::Fold { .. } => Kind::Sheet.name().to_owned(),
        Design::Walls { algorithm, .. } => format!("{}, {algorithm}", Kind::Walls.name()),
        Design::Grid { terrain: false, .. } => Kind::Grid.name().to_owned(),
        Design::Grid { terrain: true, .. } => format!("{} with terrain", Kind::Grid.name()),
    }
}
