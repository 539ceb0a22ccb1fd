//! What can be asked of an export.

use std::fmt;
use std::path::Path;

use super::ExportError;
use super::drawing::Extent;
use crate::maze::Kind;

/// The choices beyond the file type. The default suits every type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options {
    pub(crate) route: RouteChoice,
    pub(crate) layout: Layout,
    pub(crate) paper: Option<Paper>,
}

impl Options {
    pub(super) fn shows_route(self, file_type: FileType) -> bool {
        match self.route {
            RouteChoice::ByFileType => file_type != FileType::Pdf,
            RouteChoice::Shown => true,
            RouteChoice::Hidden => false,
        }
    }

    /// Refuses a choice that would have no effect.
    pub(super) fn check(self, file_type: FileType, kind: Kind) -> Result<(), ExportError> {
        let steps = self.layout == Layout::Steps;
        if self.paper.is_some() && file_type != FileType::Pdf {
            Err(ExportError::PaperNeedsPdf(file_type))
        } else if steps && !matches!(file_type, FileType::Svg | FileType::Png) {
            Err(ExportError::StepsNeedPicture(file_type))
        } else if steps && kind != Kind::Sheet {
            Err(ExportError::StepsNeedSheet(kind))
        } else {
            Ok(())
        }
    }
}

/// Whether the route is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RouteChoice {
    /// A PDF is a puzzle to hand out, and every other type shows the solution.
    #[default]
    ByFileType,
    Shown,
    Hidden,
}

/// What a still picture shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Each side once, with the whole route.
    #[default]
    Overview,
    /// One table for each stretch between folds.
    Steps,
}

/// The size of a PDF's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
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
    pub(super) fn of(path: &Path) -> Result<Self, ExportError> {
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
