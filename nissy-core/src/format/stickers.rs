//! 54 stickers, and the cube that they make.

use super::content::Content;
use super::scheme::Scheme;
use super::slots::{ORDER, Slot, centre};
use super::{InvalidStickers, Layout, ParseError, colors, facelets};
use crate::cube::Pieces;
use crate::{Cube, Face, Orientation, Symmetry};

/// Six colours, and two strays that can still be pointed out.
pub(super) const MAX_SYMBOLS: usize = 8;

/// 54 stickers, which need not make a cube.
///
/// ```
/// use nissy_core::format::{Stickers, facelets};
/// use nissy_core::{Cube, Face};
///
/// let mut faces = facelets::faces(Cube::SOLVED);
/// assert_eq!(Stickers::from(faces).cube(), Ok(Cube::SOLVED));
/// faces[0] = Face::D;
/// assert!(Stickers::from(faces).cube().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stickers {
    /// For each place, an index into `symbols`.
    pub(super) colours: [u8; 54],
    pub(super) symbols: [char; MAX_SYMBOLS],
    /// How the text listed them, if it was a list.
    pub(super) layout: Option<Layout>,
}

/// Stickers in the order URFDLB, each named by the face that has its colour when solved.
impl From<[Face; 54]> for Stickers {
    fn from(faces: [Face; 54]) -> Self {
        let mut symbols = [' '; MAX_SYMBOLS];
        Face::ALL.into_iter().for_each(|face| symbols[face.index()] = face.letter());
        Self { colours: faces.map(|face| face as u8), symbols, layout: Some(Layout::STANDARD) }
    }
}

impl Stickers {
    /// The stickers of a text that names pieces, so that their faults can be told.
    pub(super) fn unlisted(faces: [Face; 54]) -> Self {
        Self { layout: None, ..faces.into() }
    }

    pub(super) fn of_cube(cube: Cube) -> Self {
        Self::unlisted(facelets::faces(cube))
    }

    pub(super) fn read(content: Content<'_>, layout: Layout) -> Result<Self, ParseError> {
        let mut stickers =
            Self { colours: [0; 54], symbols: [' '; MAX_SYMBOLS], layout: Some(layout) };
        // Letter case counts only if there would not be six colours without it.
        if stickers.fill(content, layout, char::eq_ignore_ascii_case)? < 6
            && stickers.fill(content, layout, char::eq) != Ok(6)
        {
            stickers.fill(content, layout, char::eq_ignore_ascii_case)?;
        }
        Ok(stickers)
    }

    /// Returns the number of colours.
    fn fill(
        &mut self,
        content: Content<'_>,
        layout: Layout,
        same: fn(&char, &char) -> bool,
    ) -> Result<usize, ParseError> {
        // In a list of words such as `white red`, each word is one sticker.
        let spelt_out = content.words().count() >= 40
            && content.words().all(|word| word.text.chars().nth(1).is_some());
        let per_word = if spelt_out { 1 } else { usize::MAX };
        let symbols = content.words().flat_map(|word| word.symbols().take(per_word));
        let found = symbols.clone().count();
        if found != 54 {
            return Err(ParseError::StickerCount { found });
        }
        self.symbols = [' '; MAX_SYMBOLS];
        let mut known = 0;
        for (index, (position, symbol)) in symbols.enumerate() {
            let colour = self.symbols[..known].iter().position(|other| same(other, &symbol));
            let colour = colour.unwrap_or(known);
            if colour == known {
                let unused = self.symbols.get_mut(known);
                *unused.ok_or(ParseError::TooManyColors { position, found: symbol })? = symbol;
                known += 1;
            }
            self.colours[layout.place(index)] = colour as u8;
        }
        Ok(known)
    }

    pub(super) fn symbol(&self, place: usize) -> char {
        self.symbols[usize::from(self.colours[place])]
    }

    /// Whether the sticker at `place` is of the colour of the centre of `face`.
    fn matches(&self, place: usize, face: Face) -> bool {
        self.colours[place] == self.colours[centre(face)]
    }

    /// The piece in `slot`, named by the centres as the cube is held, and its twist or flip.
    pub(super) fn piece(&self, slot: Slot) -> Option<(Slot, usize)> {
        slot.fillings().find(|&(piece, turns)| {
            slot.filled(piece, turns).all(|(place, face)| self.matches(place, face))
        })
    }

    /// The pieces as the cube is held, if there is one of each.
    ///
    /// Two centres of one colour fail too: some pieces then look alike, and only the first is found.
    pub(super) fn pieces(&self) -> Option<Pieces> {
        let mut pieces = Pieces::SOLVED;
        let mut seen = 0_u32;
        for slot in Slot::ALL {
            let (piece, turns) = self.piece(slot)?;
            pieces.set(slot, (piece, turns));
            seen |= 1 << piece.index();
        }
        (seen == (1 << Slot::ALL.len()) - 1).then_some(pieces)
    }

    pub(super) fn is_solvable(&self) -> bool {
        self.pieces().is_some_and(|pieces| pieces.check().is_ok())
    }

    /// How the cube is held, if the centres are the letters URFDLB in a real rotation.
    fn orientation(&self) -> Option<Orientation> {
        let letter = |face| Face::from_letter(self.symbol(centre(face)).to_ascii_uppercase());
        let held = Orientation::new(letter(Face::U)?, letter(Face::F)?)?;
        Face::ALL.into_iter().all(|face| letter(face) == Some(held.centre_at(face))).then_some(held)
    }

    /// The symbols on the centres, unless they are face letters that say how the cube is held.
    pub(super) fn scheme(&self) -> Option<Scheme> {
        self.orientation()
            .is_none()
            .then(|| Scheme(Face::ALL.map(|face| self.symbol(centre(face)))))
    }

    /// The cube that the stickers make, which need not be [solvable](Cube::check).
    ///
    /// # Errors
    /// If they are not one of each piece.
    pub fn cube(&self) -> Result<Cube, InvalidStickers> {
        let pieces = self.pieces().ok_or(InvalidStickers(*self))?;
        let orientation = self.orientation().unwrap_or_default();
        Ok(Cube { pieces: pieces.transform(Symmetry::rotation(orientation)), orientation })
    }

    /// The colour-driven sum of the face that is held at `face`.
    ///
    /// On the white and yellow faces red and green count 1, orange and blue -1. On red and orange,
    /// blue and yellow count 1, white and green -1. On blue and green, white and orange count 1, red
    /// and yellow -1. Symbols other than `WRGYOB` and `URFDLB` take the colours of a cube held with
    /// white on top and green in front. The sums do not tell whether a cube can be solved.
    pub fn color_sum(&self, face: Face) -> i8 {
        use Face::{B, D, F, L, R, U};
        let [positive, negative] = match self.colour(centre(face)) {
            Some(U | D) => [[R, F], [L, B]],
            Some(R | L) => [[B, D], [U, F]],
            Some(F | B) => [[U, L], [R, D]],
            None => return 0,
        };
        let colours = (centre(face) - 4..=centre(face) + 4).filter_map(|place| self.colour(place));
        colours.map(|c| i8::from(positive.contains(&c)) - i8::from(negative.contains(&c))).sum()
    }

    /// The face whose usual colour the sticker at `place` has.
    fn colour(&self, place: usize) -> Option<Face> {
        let upper = |place| self.symbol(place).to_ascii_uppercase();
        let alphabets: [fn(Face) -> char; 2] = [colors::initial, Face::letter];
        let on_centres = |letter: &fn(Face) -> char| {
            ORDER.iter().all(|&name| ORDER.iter().any(|&at| upper(centre(at)) == letter(name)))
        };
        match alphabets.into_iter().find(on_centres) {
            Some(letter) => ORDER.into_iter().find(|&face| letter(face) == upper(place)),
            None => ORDER.into_iter().find(|&face| self.matches(place, face)),
        }
    }
}
