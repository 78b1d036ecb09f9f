//! The best explanation of why readings gave no cube.

use core::fmt;

use super::{FaceletSet, Reading, ScanError, Scanner};
use crate::Cause;
use crate::format::Layout;

/// A [`ScanError`], or the other layout that explains it. It comes from [`Scanner::explain`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal {
    error: ScanError,
    layout: Option<Layout>,
}

impl Scanner<'_> {
    /// Why `readings` were refused with `error`. That is their order, if the error names no better
    /// cause and there is a [likely layout](Self::likely_layout).
    pub fn explain<R: Copy + Into<Reading>>(
        &self,
        error: ScanError,
        readings: &[R; 54],
    ) -> Refusal {
        use ScanError::{MirroredFace, TurnedFace, Unsolvable};
        let layout = match error {
            Unsolvable(_) | TurnedFace(..) | MirroredFace(_) => None,
            _ => self.likely_layout(readings),
        };
        Refusal { error, layout }
    }
}

impl Refusal {
    /// The error, unless another layout explains it.
    pub fn error(&self) -> Option<&ScanError> {
        self.layout.is_none().then_some(&self.error)
    }

    /// The layout in which the readings make a cube.
    pub const fn layout(&self) -> Option<Layout> {
        self.layout
    }

    /// A name for programs to act on, such as `toss-up` or `layout`.
    pub fn reason(&self) -> &'static str {
        match self.error() {
            None => "layout",
            Some(ScanError::TossUp(_)) => "toss-up",
            Some(ScanError::Unsolvable(_)) => "unsolvable",
            Some(ScanError::NoCube) => "no-cube",
            Some(ScanError::TurnedFace(..)) => "turned-face",
            Some(ScanError::MirroredFace(_)) => "mirrored-face",
            Some(ScanError::Centres(_)) => "centres",
            Some(ScanError::SameColour(..)) => "same-colour",
            Some(ScanError::Hidden(_)) => "hidden",
            Some(ScanError::Contradicted(_)) => "contradicted",
        }
    }

    /// The stickers to read again, if it is about some.
    pub fn stickers(&self) -> Option<FaceletSet> {
        self.error()?.stickers()
    }

    /// The message, in which `option` stands before the name of a layout to try.
    pub fn advising(&self, option: &str) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.layout {
            None => write!(f, "{}", self.error),
            // Following the advice would then give the cube's mirror image.
            Some(layout) if "ULFDRB".parse() == Ok(layout) => write!(
                f,
                "the images seem to be mirrored; if instead R and L are exchanged, use {option} {layout}"
            ),
            Some(layout) => write!(
                f,
                "the readings seem to be in another order; they make a cube with {option} {layout}"
            ),
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.advising("the layout").fmt(f)
    }
}

impl core::error::Error for Refusal {}

impl From<Refusal> for Cause {
    fn from(refusal: Refusal) -> Self {
        refusal.error().map_or(Self::Scan, |&error| error.into())
    }
}
