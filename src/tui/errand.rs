//! Work that takes seconds, put into words so that another copy of the program can do it.
//!
//! A web page has no threads, but it can start such a copy, with which it shares no memory.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::export::{self, FileType, Layout, Options, RouteChoice};
use crate::generate::{Design, Recipe};
use crate::maze::{Fold, Knocking, Maze, Size};
use crate::playback::Moment;
use crate::progress::{Cancelled, Monitor};

/// The bytes of the file that an errand has made, or why there are none.
pub type Outcome = Result<Vec<u8>, String>;

#[derive(Debug)]
pub(crate) enum Errand {
    Export(Export),
    Generate(Recipe),
}

#[derive(Clone, Debug)]
pub(crate) struct Export {
    pub(crate) maze: Arc<Maze>,
    pub(crate) title: String,
    pub(crate) knocking: Knocking,
    pub(crate) options: Options,
    /// Only its extension matters here.
    pub(crate) path: PathBuf,
}

impl Export {
    pub(crate) fn render(self, monitor: &impl Monitor<Stop = Cancelled>) -> Outcome {
        let Self { maze, title, knocking, options, path } = self;
        let file_type = FileType::of(&path).map_err(|error| error.to_string())?;
        let rendered = export::render(&maze, &title, knocking, options, file_type, monitor);
        rendered.map(|(bytes, _)| bytes).map_err(|error| error.to_string())
    }
}

/// An errand on its way. Both sides are the same program, so this is no stored format.
#[derive(Deserialize, Serialize)]
enum Request {
    Export {
        maze: String,
        title: String,
        knocking: String,
        algorithm: Option<String>,
        /// With the index of the fold on the Table.
        moment: Option<(Moment, Option<usize>)>,
        path: PathBuf,
    },
    Generate {
        design: Design,
        size: (usize, usize),
        seed: u64,
    },
}

impl Errand {
    /// The text for [`run_errand`]. An export has none if a request cannot hold all of its options.
    pub(crate) fn request(&self) -> Option<String> {
        let request = match self {
            &Self::Generate(Recipe { design, size, seed }) => {
                Request::Generate { design, size: (size.rows, size.cols), seed }
            }
            Self::Export(Export { maze, title, knocking, options, path }) => {
                let &Options {
                    algorithm,
                    route: RouteChoice::ByFileType,
                    layout,
                    paper: None,
                    scale: None,
                } = options
                else {
                    return None;
                };
                let moment = match layout {
                    Layout::Overview => None,
                    Layout::Moment { moment, fold } => {
                        Some((moment, fold.map(|fold| fold.index(maze.cols()))))
                    }
                    _ => return None,
                };
                Request::Export {
                    maze: maze.to_text().ok()?,
                    title: title.clone(),
                    knocking: knocking.to_string(),
                    algorithm: algorithm.map(|algorithm| algorithm.to_string()),
                    moment,
                    path: path.clone(),
                }
            }
        };
        serde_json::to_string(&request).ok()
    }

    fn parse(request: &str) -> Result<Self, Box<dyn Error>> {
        Ok(match serde_json::from_str(request)? {
            Request::Generate { design, size: (rows, cols), seed } => {
                Self::Generate(Recipe { design, size: Size::new(rows, cols), seed })
            }
            Request::Export { maze, title, knocking, algorithm, moment, path } => {
                let maze = Arc::new(crate::read(maze.as_bytes())?.into_maze());
                let layout = moment.map_or(Layout::Overview, |(moment, fold)| Layout::Moment {
                    moment,
                    fold: fold.map(|index| Fold::nth(index, maze.cols())),
                });
                let algorithm = algorithm.map(|name| name.parse()).transpose()?;
                let options = Options { algorithm, layout, ..Options::default() };
                Self::Export(Export { maze, title, knocking: knocking.parse()?, options, path })
            }
        })
    }
}

/// Does what a request asks for. Meanwhile, `report` hears the share that is done.
pub fn run_errand(request: &str, report: impl Fn(f32)) -> Outcome {
    match Errand::parse(request).map_err(|error| error.to_string())? {
        Errand::Export(export) => export.render(&Reporter(report)),
        Errand::Generate(recipe) => {
            let maze = recipe.make_with(&Reporter(report)).map_err(|error| error.to_string())?;
            maze.to_text().map(String::into_bytes).map_err(|error| error.to_string())
        }
    }
}

/// It never stops the work. To cancel an errand, the host ends the copy that runs it.
struct Reporter<F>(F);

impl<F: Fn(f32)> Monitor for Reporter<F> {
    type Stop = Cancelled;

    fn report(&self, share: f32) -> Result<(), Cancelled> {
        (self.0)(share);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::BUNDLED;
    use crate::progress::Progress;

    fn run_elsewhere(errand: &Errand) -> Outcome {
        run_errand(&errand.request().unwrap(), drop)
    }

    #[test]
    fn an_export_is_the_same_file_when_another_copy_makes_it() {
        let maze = BUNDLED.iter().find(|maze| maze.name == "example3").unwrap().maze().unwrap();
        let moment = Layout::Moment { moment: Moment::State(9), fold: Some(Fold::nth(2, 8)) };
        let tuned = Some("astar:weight=2.5".parse().unwrap());
        for (algorithm, layout) in [(None, Layout::Overview), (tuned, moment)] {
            let export = Export {
                maze: Arc::new(maze.clone()),
                title: "a \"title\"".to_owned(),
                knocking: "3".parse().unwrap(),
                options: Options { algorithm, layout, ..Options::default() },
                path: "a.svg".into(),
            };
            let here = export.clone().render(&Progress::default()).unwrap();
            assert_eq!(run_elsewhere(&Errand::Export(export)), Ok(here));
        }
    }

    #[test]
    fn a_recipe_gives_the_same_maze_or_error_in_another_copy() {
        let design = Design::Grid { walls: 20, terrain: true };
        let recipe = Recipe { design, size: Size::new(5, 7), seed: u64::MAX };
        let text = run_elsewhere(&Errand::Generate(recipe)).unwrap();
        assert_eq!(
            crate::read(&text).unwrap().into_maze(),
            recipe.make(&Progress::default()).unwrap()
        );
        let error = run_elsewhere(&Errand::Generate(Recipe { size: Size::new(1, 1), ..recipe }));
        assert!(error.unwrap_err().contains("ask for a larger size"));
    }
}
