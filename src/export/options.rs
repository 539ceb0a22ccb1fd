//! What can be asked of an export.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::ExportError;
use super::drawing::Extent;
use crate::maze::{Fold, Kind, Route};
use crate::playback::Moment;
use crate::search::Algorithm;

/// The choices beyond the file type. The default suits every type.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    /// A chosen algorithm is named in the picture. Without one, the default searches.
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) route: RouteChoice,
    pub(crate) layout: Layout,
    pub(crate) paper: Option<Paper>,
    pub(crate) scale: Option<ScaleFactor>,
}

impl Options {
    /// Whether the algorithm makes any difference to the file.
    pub(crate) fn uses_algorithm(&self, file_type: FileType) -> bool {
        self.needs_route(file_type) || file_type == FileType::Gif || self.layout.is_one_moment()
    }

    pub(super) fn needs_route(&self, file_type: FileType) -> bool {
        match self.route {
            RouteChoice::ByFileType => file_type != FileType::Pdf || self.layout.is_one_moment(),
            RouteChoice::Shown | RouteChoice::Given(_) => true,
            RouteChoice::Hidden => false,
        }
    }

    /// Refuses a choice that would have no effect.
    pub(super) fn check(&self, file_type: FileType, kind: Kind) -> Result<(), ExportError> {
        use FileType::{Gif, Pdf, Png, Svg};
        let restrict = |is_chosen: bool, option, types: &'static [FileType]| {
            if is_chosen && !types.contains(&file_type) {
                return Err(ExportError::WrongFileType { option, types, file_type });
            }
            Ok(())
        };
        restrict(self.paper.is_some(), "--paper", &[Pdf])?;
        restrict(self.scale.is_some(), "--scale", &[Svg, Png, Gif])?;
        match self.layout {
            Layout::Overview => Ok(()),
            Layout::Steps => {
                restrict(true, "--steps", &[Svg, Png])?;
                if kind == Kind::Sheet { Ok(()) } else { Err(ExportError::StepsNeedSheet(kind)) }
            }
            Layout::AtCost(_) => restrict(true, "--at", &[Svg, Png, Pdf]),
            Layout::AfterStates(_) => restrict(true, "--step", &[Svg, Png, Pdf]),
            Layout::Moment { .. } => restrict(true, "a single moment", &[Svg, Png, Pdf]),
        }
    }
}

/// Which route is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum RouteChoice {
    /// A PDF is a puzzle to hand out, and every other type shows the solution.
    #[default]
    ByFileType,
    Shown,
    Hidden,
    /// Somebody's route in place of the algorithm's. It need not reach an end.
    Given(Route),
}

/// What a still picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Each side once, with the whole route.
    #[default]
    Overview,
    /// One table for each stretch between folds.
    Steps,
    /// The search's last step before it takes any state that costs more than this.
    AtCost(u64),
    /// The search once it has taken this many states.
    AfterStates(usize),
    /// The nearest moment that the timeline has. Without a `fold`, the Table follows the route.
    Moment { moment: Moment, fold: Option<Fold> },
}

impl Layout {
    const fn is_one_moment(self) -> bool {
        matches!(self, Self::AtCost(_) | Self::AfterStates(_) | Self::Moment { .. })
    }
}

/// How many times its usual width and height a picture is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScaleFactor(pub(super) f32);

impl FromStr for ScaleFactor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let factor = text.trim().parse().ok().filter(|factor| (0.1..=10.0).contains(factor));
        factor.map(Self).ok_or("the scale is a factor from 0.1 to 10, such as 0.5 or 2")
    }
}

/// The size of a PDF's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The upright page, in points.
    pub(super) const fn extent(self) -> Extent {
        match self {
            Self::A4 => Extent::new(595.28, 841.89),
            Self::Letter => Extent::new(612.0, 792.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileType {
    Svg,
    Png,
    Gif,
    Pdf,
}

impl FileType {
    pub(super) const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Gif, Self::Pdf];

    /// The type that the extension names, in either case.
    pub(crate) fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|file_type| extension.eq_ignore_ascii_case(file_type.extension()))
            .ok_or_else(|| ExportError::UnknownType(path.to_owned()))
    }

    pub(super) const fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Pdf => "pdf",
        }
    }
}

impl fmt::Display for FileType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.extension().to_ascii_uppercase())
    }
}
