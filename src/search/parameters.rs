//! The parameters of A*, as in `astar:weight=1.5:h=euclid:ties=first`.

use std::fmt;

use super::estimate::Weight;
use super::heuristic::{Distance, Guess};
use super::strategy::Ties;

const DISTANCES: [Distance; 3] = [Distance::Manhattan, Distance::Euclid, Distance::Zero];
const TIES: [Ties; 2] = [Ties::NewestFirst, Ties::OldestFirst];

/// How an [`Algorithm::TunedAStar`](crate::Algorithm::TunedAStar) differs from plain A*. It displays
/// as what follows the name, such as `:weight=1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Parameters {
    pub(super) guess: Guess,
    /// The order of ties, if one was asked for.
    pub(super) ties: Option<Ties>,
}

/// Why the text after an algorithm's name is no list of parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ParameterError {
    #[error("the parameters of astar are weight, h and ties, as in astar:weight=1.5:ties=first")]
    Unknown,
    #[error("weight is a number from 0 to 1000 with at most 3 decimals, as in astar:weight=1.5")]
    Weight,
    #[error("h is manhattan, euclid or zero, as in astar:h=euclid")]
    Distance,
    #[error("ties is last or first, as in astar:ties=first")]
    Ties,
    #[error("a parameter is given twice")]
    Repeated,
}

impl Parameters {
    pub(super) const PLAIN: Self = Self { guess: Guess::MANHATTAN, ties: None };

    /// Reads parameters with colons between them, in either case.
    pub(super) fn parse(text: &str) -> Result<Self, ParameterError> {
        let (mut weight, mut distance, mut ties) = (None, None, None);
        for parameter in text.to_ascii_lowercase().split(':') {
            let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
            let value = value.trim();
            let is_repeated = match name.trim() {
                "weight" => {
                    weight.replace(Weight::parse(value).ok_or(ParameterError::Weight)?).is_some()
                }
                "h" => {
                    let named = DISTANCES.into_iter().find(|&it| name_of_distance(it) == value);
                    distance.replace(named.ok_or(ParameterError::Distance)?).is_some()
                }
                "ties" => {
                    let named = TIES.into_iter().find(|&it| name_of_ties(it) == value);
                    ties.replace(named.ok_or(ParameterError::Ties)?).is_some()
                }
                _ => return Err(ParameterError::Unknown),
            };
            if is_repeated {
                return Err(ParameterError::Repeated);
            }
        }
        let distance = distance.unwrap_or(Distance::Manhattan);
        Ok(Self { guess: Guess { distance, weight: weight.unwrap_or(Weight::ONE) }, ties })
    }

    /// What follows "A*" in a heading, such as " ×1.5 euclid".
    pub(super) fn label(self) -> String {
        let mut label = String::new();
        if self.guess.weight != Weight::ONE {
            label += &format!(" ×{}", self.guess.weight);
        }
        label += match self.guess.distance {
            Distance::Manhattan => "",
            Distance::Euclid => " euclid",
            Distance::Zero => " h=0",
        };
        if let Some(ties) = self.ties {
            label += &format!(" ties={}", name_of_ties(ties));
        }
        label
    }
}

impl fmt::Display for Parameters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.guess.weight != Weight::ONE {
            write!(f, ":weight={}", self.guess.weight)?;
        }
        if self.guess.distance != Distance::Manhattan {
            write!(f, ":h={}", name_of_distance(self.guess.distance))?;
        }
        self.ties.map_or(Ok(()), |ties| write!(f, ":ties={}", name_of_ties(ties)))
    }
}

fn name_of_distance(distance: Distance) -> &'static str {
    match distance {
        Distance::Manhattan => "manhattan",
        Distance::Euclid => "euclid",
        Distance::Zero => "zero",
    }
}

fn name_of_ties(ties: Ties) -> &'static str {
    match ties {
        Ties::NewestFirst => "last",
        Ties::OldestFirst => "first",
    }
}
