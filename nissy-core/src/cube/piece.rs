//! The names of corners and edges, and how each can sit in a slot.

use core::fmt;

use crate::Face;

indexed_enum! {
    /// A corner piece, or the slot that is its home. The first four form one tetrad.
    pub enum Corner {
        /// Between U, F and R.
        UFR,
        /// Between U, B and L.
        UBL,
        /// Between D, F and L.
        DFL,
        /// Between D, B and R.
        DBR,
        /// Between U, F and L.
        UFL,
        /// Between U, B and R.
        UBR,
        /// Between D, F and R.
        DFR,
        /// Between D, B and L.
        DBL,
    }
}

indexed_enum! {
    /// An edge piece, or the slot that is its home: four each in the M, S and E slices.
    pub enum Edge {
        /// Between U and F.
        UF,
        /// Between U and B.
        UB,
        /// Between D and B.
        DB,
        /// Between D and F.
        DF,
        /// Between U and R.
        UR,
        /// Between U and L.
        UL,
        /// Between D and L.
        DL,
        /// Between D and R.
        DR,
        /// Between F and R.
        FR,
        /// Between F and L.
        FL,
        /// Between B and L.
        BL,
        /// Between B and R.
        BR,
    }
}

indexed_enum! {
    /// How far a corner's U or D sticker is turned from the U or D face.
    #[derive(Default)]
    pub enum Twist {
        /// It is on the U or D face.
        #[default]
        None,
        /// A third of a turn clockwise.
        Clockwise,
        /// A third of a turn anticlockwise.
        Anticlockwise,
    }
}

indexed_enum! {
    /// An edge's orientation on the F/B axis: only quarter turns of F and B change it.
    #[derive(Default)]
    pub enum Flip {
        /// It can go home without them.
        #[default]
        None,
        /// It needs one.
        Flipped,
    }
}

/// The faces that spell the `index`th of the space-separated `names`.
const fn spell<const N: usize>(names: &[u8], index: usize) -> [Face; N] {
    const_array![Face::U; N; |i| Face::from_letter(names[(N + 1) * index + i] as char).unwrap()]
}

impl Corner {
    /// The corner's faces, clockwise from U or D.
    pub const fn faces(self) -> [Face; 3] {
        const FACES: [[Face; 3]; 8] =
            const_array![[Face::U; 3]; 8; |i| spell(b"URF ULB DLF DRB UFL UBR DFR DBL", i)];
        FACES[self.index()]
    }
}

impl Edge {
    /// The edge's faces, first the one that tells its [`Flip`].
    pub const fn faces(self) -> [Face; 2] {
        const FACES: [[Face; 2]; 12] =
            const_array![[Face::U; 2]; 12; |i| spell(b"UF UB DB DF UR UL DL DR FR FL BL BR", i)];
        FACES[self.index()]
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

words!(Twist, "none, clockwise or anticlockwise", {
    None => "none",
    Clockwise => "clockwise",
    Anticlockwise => "anticlockwise",
});
words!(Flip, "none or flipped", { None => "none", Flipped => "flipped" });
