//! The coordinates of phase 2: the order of the corners, of the U and D edges, and of the E slice.
//!
//! An order of eight pieces is kept as which slots hold the U pieces, the order of those, and the
//! order of the D pieces. A turn multiplies each order by a factor that depends only on the slots.
//!
//! So the move tables have 70 rows, not 40,320. The U pieces are numbered 0, 1, 4 and 5. The order
//! `1 0 2 3 4 5 6 7` has them in their own slots, in the order `1 0 4 5`, which is number 6 of the 24,
//! and has the D pieces in order number 0.

use super::ud_symmetry::SOURCES;
use super::{Coordinate, Symmetric, UdSymmetry};
use crate::Turn;
use crate::cube::Pieces;

/// The place of an order of four different numbers among all 24.
const fn rank([a, b, c, d]: [u8; 4]) -> u8 {
    6 * ((a > b) as u8 + (a > c) as u8 + (a > d) as u8)
        + 2 * ((b > c) as u8 + (b > d) as u8)
        + (c > d) as u8
}

const ORDERS: [[u8; 4]; 24] = {
    let (mut orders, mut digits) = ([[0; 4]; 24], 0);
    while digits < 256 {
        let order = const_array![0; 4; |i| (digits >> (2 * i) & 3) as u8];
        if 1 << order[0] | 1 << order[1] | 1 << order[2] | 1 << order[3] == 15 {
            orders[rank(order) as usize] = order;
        }
        digits += 1;
    }
    orders
};

/// `PRODUCTS[b][a]` is the order `a`, rearranged by `b`. Its padding saves checks on the indices.
static PRODUCTS: [[u8; 32]; 32] = const_array![[0; 32]; 32; |b| const_array![0; 32; |a| {
    let (first, second) = (ORDERS[a % 24], ORDERS[b % 24]);
    rank(const_array![0; 4; |i| first[second[i] as usize]])
}]];

#[inline(always)]
const fn product(a: u8, b: u8) -> u8 {
    PRODUCTS[(b & 31) as usize][(a & 31) as usize]
}

/// The order `order` as it reads once its slots and its pieces are both renamed by `sources`.
const fn conjugate(order: u8, sources: u8) -> u8 {
    let inverse = const_find!(|i| product(sources, i as u8) == 0) as u8;
    product(product(inverse, order), sources)
}

/// The U pieces, then the D pieces: the same for corners and for edges.
const LAYERS: [[u8; 4]; 2] = [[0, 1, 4, 5], [2, 3, 6, 7]];

/// The place of each set of four slots among all 70.
static PATTERN_RANKS: [u8; 256] = {
    let mut next = 0;
    const_array![0; 256; |slots| {
        next += (slots.count_ones() == 4) as u8;
        next.saturating_sub(1)
    }]
};

/// For each pattern, the arrangement that has both layers' pieces in order.
const SORTED: [[u8; 8]; 70] = {
    let (mut sorted, mut slots) = ([[0; 8]; 70], 0_usize);
    while slots < 256 {
        if slots.count_ones() == 4 {
            let mut placed = [0, 0];
            sorted[PATTERN_RANKS[slots] as usize] = const_array![0; 8; |slot| {
                let layer = slots >> slot & 1;
                placed[layer] += 1;
                LAYERS[layer][placed[layer] - 1]
            }];
        }
        slots += 1;
    }
    sorted
};

/// An order of eight pieces: which slots hold the U pieces, and the order in each layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Split {
    pattern: u8,
    up: u8,
    down: u8,
}

impl Split {
    const ZERO: Self = Self { pattern: 0, up: 0, down: 0 };

    /// Reads the first eight slots. Higher bits of the pieces are ignored.
    #[inline]
    const fn of(pieces: &[u8]) -> Self {
        // Each layer's pieces are shifted into a word, which unlike an array stays in a register.
        let (mut up, mut down, mut slots, mut slot) = (0_u32, 0_u32, 0, 0);
        while slot < 8 {
            let piece = (pieces[slot] & 7) as u32;
            let layer = piece >> 1 & 1;
            (up, down) = if layer == 0 { (up << 8 | piece, down) } else { (up, down << 8 | piece) };
            slots |= (layer as usize) << slot;
            slot += 1;
        }
        let (up, down) = (rank(up.to_be_bytes()), rank(down.to_be_bytes()));
        Self { pattern: PATTERN_RANKS[slots], up, down }
    }

    /// The sorted arrangement of `pattern`, with its slots moved as in `action`.
    const fn moved(pattern: usize, action: &[u8]) -> Self {
        let sorted = &SORTED[pattern];
        Self::of(&const_array![0; 8; |slot| sorted[(action[slot] & 7) as usize]])
    }

    /// Two orders rearranged as this one's are, in its pattern.
    #[inline(always)]
    fn rearrange(&self, up: u8, down: u8) -> Self {
        Self { pattern: self.pattern, up: product(up, self.up), down: product(down, self.down) }
    }
}

/// What each symmetry does to the order of one kind of piece.
struct Transforms {
    /// The image of each pattern's sorted arrangement.
    sorted: [[Split; 16]; 70],
    /// What becomes of the order of each layer.
    orders: [[[u8; 32]; 2]; 16],
}

const fn slots(pieces: &Pieces, edges: bool) -> &[u8] {
    if edges { &pieces.edges } else { &pieces.corners }
}

const fn turned(edges: bool) -> [[Split; 18]; 70] {
    const_array![[Split::ZERO; 18]; 70; |pattern| const_array![Split::ZERO; 18; |turn| {
        Split::moved(pattern, slots(Pieces::of_turn(Turn::ALL[turn]), edges))
    }]]
}

impl Transforms {
    const fn new(edges: bool) -> Self {
        let images = const_array![Pieces::SOLVED; 16; |i| SOURCES[i].inverse()];
        Self {
            sorted: const_array![[Split::ZERO; 16]; 70; |pattern| const_array![Split::ZERO; 16; |i| {
                let (sources, images) = (slots(&SOURCES[i], edges), slots(&images[i], edges));
                let sorted = &SORTED[pattern];
                Split::of(&const_array![0; 8; |slot| images[sorted[sources[slot] as usize] as usize]])
            }]],
            orders: const_array![[[0; 32]; 2]; 16; |i| const_array![[0; 32]; 2; |layer| {
                let image = LAYERS[layer ^ UdSymmetry::ALL[i].is_upside_down() as usize];
                let sources = slots(&SOURCES[i], edges);
                let sources = rank(const_array![0; 4; |k| sources[image[k] as usize]]);
                const_array![0; 32; |order| conjugate(order as u8, sources)]
            }]],
        }
    }
}

static CORNERS_TURNED: [[Split; 18]; 70] = turned(false);
static EDGES_TURNED: [[Split; 18]; 70] = turned(true);
static CORNERS_TRANSFORMED: Transforms = Transforms::new(false);
static EDGES_TRANSFORMED: Transforms = Transforms::new(true);

/// The order of eight pieces of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))] // So that small processors copy it as a word.
pub(crate) struct Order<const EDGES: bool>(Split);

/// The order of the corners.
pub(crate) type CornerOrder = Order<false>;

/// The order of the U and D edges. It has meaning only while they are in those layers.
pub(crate) type EdgeOrder = Order<true>;

impl<const EDGES: bool> Coordinate for Order<EDGES> {
    const COUNT: usize = 40_320;

    #[inline]
    fn of(pieces: &Pieces) -> Self {
        Self(Split::of(slots(pieces, EDGES)))
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.layers().index() * Self::WITHIN_LAYERS + self.index_within_layers()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Layers::from_index(index / Self::WITHIN_LAYERS).order(index % Self::WITHIN_LAYERS)
    }

    #[inline(always)]
    fn turn(self, turn: Turn) -> Self {
        let table = if EDGES { &EDGES_TURNED } else { &CORNERS_TURNED };
        Self(table[usize::from(self.0.pattern)][turn.index()].rearrange(self.0.up, self.0.down))
    }
}

impl<const EDGES: bool> Symmetric for Order<EDGES> {
    #[inline(always)]
    fn transform(self, symmetry: UdSymmetry) -> Self {
        let table = if EDGES { &EDGES_TRANSFORMED } else { &CORNERS_TRANSFORMED };
        let orders = &table.orders[symmetry.index()];
        let up = orders[0][usize::from(self.0.up & 31)];
        let down = orders[1][usize::from(self.0.down & 31)];
        // A swap without a branch, which would be mispredicted.
        let swap = (up ^ down) * u8::from(symmetry.is_upside_down());
        let sorted = &table.sorted[usize::from(self.0.pattern)][symmetry.index()];
        Self(sorted.rearrange(up ^ swap, down ^ swap))
    }
}

impl<const EDGES: bool> Order<EDGES> {
    /// The number of orders that have the same [`Layers`].
    pub const WITHIN_LAYERS: usize = 24 * 24;

    #[inline(always)]
    pub fn layers(self) -> Layers<EDGES> {
        Layers(self.0.pattern)
    }

    /// The place among the orders that have the same layers.
    #[inline(always)]
    pub fn index_within_layers(self) -> usize {
        usize::from(self.0.up) * 24 + usize::from(self.0.down)
    }
}

/// Which of the eight slots hold the U pieces of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layers<const EDGES: bool>(u8);

pub(crate) type CornerLayers = Layers<false>;
pub(crate) type EdgeLayers = Layers<true>;

impl<const EDGES: bool> Layers<EDGES> {
    /// The order with these layers and that [index](Order::index_within_layers).
    #[inline(always)]
    pub fn order(self, index: usize) -> Order<EDGES> {
        Order(Split { pattern: self.0, up: (index / 24) as u8, down: (index % 24) as u8 })
    }
}

impl<const EDGES: bool> Coordinate for Layers<EDGES> {
    const COUNT: usize = 70;

    fn of(pieces: &Pieces) -> Self {
        Order::of(pieces).layers()
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    fn turn(self, turn: Turn) -> Self {
        self.order(0).turn(turn).layers()
    }
}

impl<const EDGES: bool> Symmetric for Layers<EDGES> {
    #[inline(always)]
    fn transform(self, symmetry: UdSymmetry) -> Self {
        self.order(0).transform(symmetry).layers()
    }
}

/// The order of the E-slice edges. It has meaning only while they are in that slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SliceOrder(u8);

const fn slice_order(pieces: &Pieces) -> u8 {
    rank(const_array![0; 4; |i| pieces.edges[8 + i] & 15])
}

static SLICE_TURNED: [[u8; 18]; 24] = const_array![[0; 18]; 24; |order| {
    const_array![0; 18; |turn| product(order as u8, slice_order(Pieces::of_turn(Turn::ALL[turn])))]
}];

static SLICE_TRANSFORMED: [[u8; 16]; 24] = const_array![[0; 16]; 24; |order| {
    const_array![0; 16; |symmetry| conjugate(order as u8, slice_order(&SOURCES[symmetry]))]
}];

impl Coordinate for SliceOrder {
    const COUNT: usize = 24;

    #[inline]
    fn of(pieces: &Pieces) -> Self {
        Self(slice_order(pieces))
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    fn turn(self, turn: Turn) -> Self {
        Self(SLICE_TURNED[self.index()][turn.index()])
    }
}

impl Symmetric for SliceOrder {
    #[inline(always)]
    fn transform(self, symmetry: UdSymmetry) -> Self {
        Self(SLICE_TRANSFORMED[self.index()][symmetry.index()])
    }
}
