//! Reading a cube in whichever format it is written.

use core::hash::{Hash, Hasher};
use core::str::FromStr;

use super::scheme::Scheme;
use super::{
    ColorMismatch, Format, Layout, ParseError, PatternError, Stickers, facelets, net, nissy,
    pattern, pocket, reid, twizzle,
};
use crate::alg::dialect::Dialect;
use crate::alg::doubt::Doubts;
use crate::alg::{Commas, Doubt, MAX_TEXT_LEN, Notation, Parentheses, SyntaxError};
use crate::goal::Goal;
use crate::{Cube, Symmetry};

/// Settings for reading cubes.
///
/// ```
/// use nissy_core::alg::Parentheses;
/// use nissy_core::format::{Format, Parser};
///
/// let parser = Parser::new().with_format(Format::Moves).with_parentheses(Parentheses::Group);
/// assert_eq!(parser.parse("R (U F)")?.cube(), "R U F".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parser {
    format: Option<Format>,
    is_pocket_cube: bool,
    layout: Layout,
    dialect: Dialect,
}

/// A cube, and how its text was understood.
///
/// Two are equal whichever symbols their texts had for the colours.
#[derive(Clone, Copy, Debug)]
pub struct Parsed {
    cube: Cube,
    format: Format,
    has_bare_parentheses: bool,
    doubts: Doubts,
    /// If the text gave colours.
    scheme: Option<Scheme>,
}

impl Parser {
    /// Detects the format, takes stickers in the order URFDLB, and reads parentheses as NISS.
    pub const fn new() -> Self {
        let dialect = Dialect { parentheses: Parentheses::Niss, commas: Commas::Separator };
        Self { format: None, is_pocket_cube: false, layout: Layout::STANDARD, dialect }
    }

    /// Reads every text as `format`.
    #[must_use]
    pub const fn with_format(self, format: Format) -> Self {
        Self { format: Some(format), is_pocket_cube: false, ..self }
    }

    /// Reads every text as the 24 stickers of a 2x2x2, which become the corners of a cube.
    ///
    /// The edges are solved, but for two that are swapped if the parity needs it. The letters
    /// `URFDLB` name faces; with other symbols, the DBL corner counts as solved.
    #[must_use]
    pub const fn with_pocket_cube(self) -> Self {
        Self { format: Some(Format::Facelets), is_pocket_cube: true, ..self }
    }

    /// Takes facelets in another order.
    #[must_use]
    pub const fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Sets what bare parentheses mean.
    #[must_use]
    pub const fn with_parentheses(self, parentheses: Parentheses) -> Self {
        Self { dialect: Dialect { parentheses, ..self.dialect }, ..self }
    }

    /// Sets what a comma means outside square brackets.
    #[must_use]
    pub const fn with_commas(self, commas: Commas) -> Self {
        Self { dialect: Dialect { commas, ..self.dialect }, ..self }
    }

    /// The format that was set, if any.
    pub const fn format(&self) -> Option<Format> {
        self.format
    }

    fn format_of(&self, text: &str) -> Result<Format, ParseError> {
        if text.len() > MAX_TEXT_LEN {
            return Err(ParseError::TooLong);
        }
        Ok(self.format.unwrap_or_else(|| Format::detect_in(text, self.layout)))
    }

    /// Reads a cube, which need not be [solvable](Cube::check).
    ///
    /// # Errors
    /// If the text is not a cube in the format that was set or detected.
    pub fn parse(&self, text: &str) -> Result<Parsed, ParseError> {
        let format = self.format_of(text)?;
        let (mut has_bare_parentheses, mut scheme) = (false, None);
        let mut doubts = Doubts::default();
        let cube = match format {
            _ if self.is_pocket_cube => pocket::parse(text, self.layout)?,
            Format::Facelets | Format::Colors | Format::Net => {
                let stickers = match format {
                    Format::Net => net::stickers(text)?,
                    _ => facelets::stickers(text, self.layout)?,
                };
                scheme = stickers.scheme();
                stickers.cube()?
            }
            Format::Reid => reid::parse(text)?,
            Format::Nissy => nissy::parse(text)?,
            Format::Twizzle => twizzle::parse(text)?,
            Format::Moves => {
                let notation = self.notation(text)?;
                (has_bare_parentheses, doubts) = (notation.has_bare_parentheses(), notation.doubts);
                if self.format.is_none() && notation.len() == 24 && pocket::is_likely(text) {
                    doubts.insert(Doubt::PocketCube);
                }
                notation.cube()
            }
        };
        Ok(Parsed { cube, format, has_bare_parentheses, doubts, scheme })
    }

    /// Reads facelets or a net in which `?` is a sticker that does not matter. Beside the goal it gives
    /// the solved cube in the text's colours, for [`Parsed::in_colors_of`].
    ///
    /// ```
    /// use nissy_core::format::Parser;
    ///
    /// let white_on_top = format!("WWWWWWWWW{}", "?".repeat(45));
    /// let (goal, _) = Parser::new().pattern(&white_on_top)?;
    /// assert!(goal.is_met_by(&"D U".parse()?) && !goal.is_met_by(&"R".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are not 54 stickers, or it is not clear which face a colour belongs to.
    pub fn pattern(&self, text: &str) -> Result<(Goal, Parsed), PatternError> {
        let (format, stickers) = match self.format_of(text).map_err(PatternError::Stickers)? {
            Format::Net => (Format::Net, net::stickers(text)),
            _ => (Format::Facelets, facelets::stickers(text, self.layout)),
        };
        let (goal, scheme) = pattern::goal(&stickers.map_err(PatternError::Stickers)?)?;
        let (cube, doubts) = (Cube::SOLVED, Doubts::default());
        Ok((goal, Parsed { cube, format, has_bare_parentheses: false, doubts, scheme }))
    }

    /// Reads a sequence, whatever format was set.
    ///
    /// # Errors
    /// As for [`Notation::parse`].
    pub fn notation<'a>(&self, text: &'a str) -> Result<Notation<'a>, SyntaxError> {
        Notation::parse_in(text, self.dialect)
    }

    /// Reads the stickers in the colours that the text gives them, whether or not they make a cube.
    ///
    /// # Errors
    /// If the text does not give 54 stickers.
    pub fn stickers(&self, text: &str) -> Result<Stickers, ParseError> {
        match self.format_of(text)? {
            _ if self.is_pocket_cube => Ok(Stickers::of_cube(self.parse(text)?.cube)),
            Format::Facelets | Format::Colors => facelets::stickers(text, self.layout),
            Format::Net => net::stickers(text),
            Format::Reid => reid::stickers(text),
            format => Ok(Stickers::of_cube(self.with_format(format).parse(text)?.cube)),
        }
    }
}

impl Parsed {
    /// The cube.
    pub const fn cube(&self) -> Cube {
        self.cube
    }

    /// The cube, with its colours named as `other` names them.
    ///
    /// A text in colours is read with U for the centre on top, however the cube is held. So a cube
    /// and its [target](crate::solver::Options::with_target) need this if both are in colours. If
    /// either is not, it gives [`cube`](Self::cube).
    ///
    /// ```
    /// use nissy_core::format::Parser;
    ///
    /// let solved = |centres: &str| centres.chars().flat_map(|c| [c; 9]).collect::<String>();
    /// let green_in_front = Parser::new().parse(&solved("WRGYOB"))?;
    /// let red_in_front = Parser::new().parse(&solved("WBRYGO"))?;
    /// assert_eq!(red_in_front.in_colors_of(&green_in_front)?, "y".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the two cannot be one cube, held in two ways and written with the same symbols.
    pub fn in_colors_of(&self, other: &Self) -> Result<Cube, ColorMismatch> {
        let Some((own, others)) = self.scheme.zip(other.scheme) else { return Ok(self.cube) };
        let orientation = own.held_against(others)?;
        Ok(Cube {
            pieces: self.cube.pieces.transform(Symmetry::rotation(orientation)),
            orientation,
        })
    }

    /// Whether the text gave colours, and not only faces.
    pub(crate) const fn has_colors(&self) -> bool {
        self.scheme.is_some()
    }

    /// The format that it was read in.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// Whether the choice of [`Parentheses`] came into play.
    pub const fn has_bare_parentheses(&self) -> bool {
        self.has_bare_parentheses
    }

    /// The ways in which the text could mean something else.
    pub fn doubts(&self) -> impl Iterator<Item = Doubt> + Clone + use<> {
        self.doubts.iter()
    }

    const fn key(&self) -> (Cube, Format, bool) {
        (self.cube, self.format, self.has_bare_parentheses)
    }
}

impl PartialEq for Parsed {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Parsed {}

impl Hash for Parsed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// Reads any [`Format`], as [`Parser::new`] does.
impl FromStr for Cube {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Parser::new().parse(text)?.cube)
    }
}
