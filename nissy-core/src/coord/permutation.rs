//! The coordinates of phase 2: the order of the corners, of the U and D edges, and of the E slice.
//!
//! An order of eight pieces is kept as which slots hold the U pieces, the order of those, and the
//! order of the D pieces. A turn multiplies each order by a factor that depends only on the slots.

use super::upright::SOURCES;
use super::{Coordinate, Symmetric, Upright};
use crate::cube::Pieces;
use crate::{Face, Turn};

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

/// `PRODUCTS[a][b]` is the order `a`, rearranged by `b`.
static PRODUCTS: [[u8; 32]; 24] = const_array![[0; 32]; 24; |a| const_array![0; 32; |b| {
    let (first, second) = (ORDERS[a], ORDERS[b % 24]);
    rank(const_array![0; 4; |i| first[second[i] as usize]])
}]];

#[inline(always)]
const fn product(a: u8, b: u8) -> u8 {
    PRODUCTS[a as usize][(b & 31) as usize]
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

/// An order of eight pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Split {
    pattern: u8,
    orders: [u8; 2],
}

impl Split {
    const ZERO: Self = Self { pattern: 0, orders: [0; 2] };

    /// Reads the first eight slots. Higher bits of the pieces are ignored.
    #[inline]
    const fn of(pieces: &[u8]) -> Self {
        let (mut layers, mut placed, mut slots, mut slot) = ([[0; 4]; 2], [0; 2], 0, 0);
        while slot < 8 {
            let layer = (pieces[slot] >> 1 & 1) as usize;
            layers[layer][placed[layer] & 3] = pieces[slot] & 7;
            placed[layer] += 1;
            slots |= layer << slot;
            slot += 1;
        }
        Self { pattern: PATTERN_RANKS[slots], orders: [rank(layers[0]), rank(layers[1])] }
    }

    /// The sorted arrangement of `pattern`, with its slots moved as in `action`.
    const fn moved(pattern: usize, action: &[u8]) -> Self {
        let sorted = &SORTED[pattern];
        Self::of(&const_array![0; 8; |slot| sorted[(action[slot] & 7) as usize]])
    }

    /// `orders` rearranged as this one's are, in its pattern.
    #[inline(always)]
    fn rearrange(self, orders: [u8; 2]) -> Self {
        let orders = [product(orders[0], self.orders[0]), product(orders[1], self.orders[1])];
        Self { orders, ..self }
    }
}

/// What each symmetry does to the order of one kind of piece.
struct Transforms {
    /// The image of each pattern's sorted arrangement.
    sorted: [[Split; 16]; 70],
    /// For each layer of the image, what becomes of the order that it comes from.
    orders: [[[u8; 24]; 2]; 16],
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
            orders: const_array![[[0; 24]; 2]; 16; |i| const_array![[0; 24]; 2; |layer| {
                let sources = slots(&SOURCES[i], edges);
                let sources = rank(const_array![0; 4; |k| sources[LAYERS[layer][k] as usize]]);
                const_array![0; 24; |order| conjugate(order as u8, sources)]
            }]],
        }
    }
}

static CORNERS_TURNED: [[Split; 18]; 70] = turned(false);
static EDGES_TURNED: [[Split; 18]; 70] = turned(true);
static CORNERS_TRANSFORMED: Transforms = Transforms::new(false);
static EDGES_TRANSFORMED: Transforms = Transforms::new(true);

static UPSIDE_DOWN: [bool; 16] =
    const_array![false; 16; |i| Upright::ALL[i].symmetry().face(Face::U).is(Face::D)];

/// The order of eight pieces of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        let Split { pattern, orders: [up, down] } = self.0;
        (usize::from(pattern) * 24 + usize::from(up)) * 24 + usize::from(down)
    }

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        let orders = [(index / 24 % 24) as u8, (index % 24) as u8];
        Self(Split { pattern: (index / 576) as u8, orders })
    }

    #[inline(always)]
    fn turn(self, turn: Turn) -> Self {
        let table = if EDGES { &EDGES_TURNED } else { &CORNERS_TURNED };
        Self(table[usize::from(self.0.pattern)][turn.index()].rearrange(self.0.orders))
    }
}

impl<const EDGES: bool> Symmetric for Order<EDGES> {
    #[inline(always)]
    fn transform(self, symmetry: Upright) -> Self {
        let table = if EDGES { &EDGES_TRANSFORMED } else { &CORNERS_TRANSFORMED };
        let symmetry = symmetry.index();
        let orders = [0, 1].map(|layer| {
            let source = self.0.orders[layer ^ usize::from(UPSIDE_DOWN[symmetry])];
            table.orders[symmetry][layer][usize::from(source)]
        });
        Self(table.sorted[usize::from(self.0.pattern)][symmetry].rearrange(orders))
    }
}

/// Which slots hold the U corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CornerLayers(u8);

static LAYERS_TRANSFORMED: [[u8; 16]; 70] = const_array![[0; 16]; 70; |pattern| {
    const_array![0; 16; |symmetry| CORNERS_TRANSFORMED.sorted[pattern][symmetry].pattern]
}];

impl From<CornerOrder> for CornerLayers {
    #[inline(always)]
    fn from(order: CornerOrder) -> Self {
        Self(order.0.pattern)
    }
}

impl Coordinate for CornerLayers {
    const COUNT: usize = 70;

    fn of(pieces: &Pieces) -> Self {
        CornerOrder::of(pieces).into()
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
        Self(CORNERS_TURNED[self.index()][turn.index()].pattern)
    }
}

impl Symmetric for CornerLayers {
    #[inline(always)]
    fn transform(self, symmetry: Upright) -> Self {
        Self(LAYERS_TRANSFORMED[self.index()][symmetry.index()])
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
    fn transform(self, symmetry: Upright) -> Self {
        Self(SLICE_TRANSFORMED[self.index()][symmetry.index()])
    }
}
