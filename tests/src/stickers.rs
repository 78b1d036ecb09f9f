//! A cube as 54 stickers in space, sharing no constants with the core.
//!
//! Moves and symmetries are rotations and reflections of integer vectors. Everything goes in and
//! out as text, so that nothing of the core is needed to talk to it.
//!
//! ```
//! use nissy_tests::stickers::Stickers;
//!
//! let cube = Stickers::scrambled("R U");
//! assert_eq!(cube.piece("UF"), "FR");
//! assert!(cube.after("U' R'").is_solved());
//! ```

use std::array::from_fn;
use std::sync::LazyLock;

/// x points right, y up and z to the front.
type Vector = [i8; 3];

/// Where a sticker is: on which small cube, and facing where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    cubie: Vector,
    normal: Vector,
}

const FACES: &str = "URFDLB";

fn normal(face: char) -> Vector {
    match face {
        'R' => [1, 0, 0],
        'L' => [-1, 0, 0],
        'U' => [0, 1, 0],
        'D' => [0, -1, 0],
        'F' => [0, 0, 1],
        'B' => [0, 0, -1],
        _ => panic!("{face} is not a face"),
    }
}

fn dot(a: Vector, b: Vector) -> i8 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

fn cross(a: Vector, b: Vector) -> Vector {
    from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

/// `v` after a clockwise quarter turn, as seen from the tip of `axis`.
fn quarter_turn(v: Vector, axis: Vector) -> Vector {
    from_fn(|i| cross(v, axis)[i] + axis[i] * dot(v, axis))
}

/// The places in the order of a facelet string: each face row by row, as on the unfolded net.
static PLACES: LazyLock<[Place; 54]> = LazyLock::new(|| {
    from_fn(|i| {
        let out = normal(FACES.as_bytes()[i / 9].into());
        let up = normal(b"BUUFUU"[i / 9].into());
        let (row, column) = ((i % 9 / 3) as i8, (i % 3) as i8);
        let cubie = from_fn(|k| out[k] + (1 - row) * up[k] + (column - 1) * cross(up, out)[k]);
        Place { cubie, normal: out }
    })
});

impl Place {
    fn index(self) -> usize {
        PLACES.iter().position(|&place| place == self).expect("a place on the cube")
    }

    fn map(self, motion: impl Fn(Vector) -> Vector) -> Self {
        Self { cubie: motion(self.cubie), normal: motion(self.normal) }
    }

    /// 1 on a centre, 2 on an edge and 3 on a corner.
    fn stickers_on_piece(self) -> i8 {
        dot(self.cubie, self.cubie)
    }
}

/// The places of the slot called `name`, such as `UFR`, in the order of its letters.
pub fn slot(name: &str) -> Vec<usize> {
    let cubie = from_fn(|k| name.chars().map(|face| normal(face)[k]).sum());
    name.chars().map(|face| Place { cubie, normal: normal(face) }.index()).collect()
}

fn is_odd(permutation: &[usize]) -> bool {
    let inversions = |i: usize| permutation[..i].iter().filter(|&&v| v > permutation[i]).count();
    (0..permutation.len()).map(inversions).sum::<usize>() % 2 == 1
}

/// For each place, where the sticker that is there now started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stickers([usize; 54]);

impl Stickers {
    /// The solved cube.
    pub fn solved() -> Self {
        Self(from_fn(|i| i))
    }

    /// A solved cube after `moves`.
    pub fn scrambled(moves: &str) -> Self {
        Self::solved().after(moves)
    }

    /// This cube after spaced moves such as `R2 Uw' M x`. A last part in parentheses is NISS: it
    /// is inverted and made before everything else.
    #[must_use]
    pub fn after(self, moves: &str) -> Self {
        let plain = |text: &str| {
            text.split_whitespace().map(Self::of_move).fold(Self::solved(), Self::then)
        };
        let (normal, inverse) = moves.split_once('(').unwrap_or((moves, ""));
        let normal = normal.trim_end_matches('^');
        plain(inverse.trim_end_matches(')')).inverse().then(self).then(plain(normal))
    }

    fn of_move(word: &str) -> Self {
        let name = word.trim_end_matches(['2', '\'']);
        let (face, depths) = match *name.as_bytes() {
            [b'M'] => (b'L', 0..=0),
            [b'E'] => (b'D', 0..=0),
            [b'S'] => (b'F', 0..=0),
            [b'x'] => (b'R', -1..=1),
            [b'y'] => (b'U', -1..=1),
            [b'z'] => (b'F', -1..=1),
            [face, b'w'] => (face, 0..=1),
            [face] => (face, 1..=1),
            _ => panic!("{word} is not a move"),
        };
        let axis = normal(face.into());
        let quarter = Self::moving(|place| {
            let turns = depths.contains(&dot(place.cubie, axis));
            if turns { place.map(|v| quarter_turn(v, axis)) } else { place }
        });
        match &word[name.len()..] {
            "" => quarter,
            "2" => quarter.then(quarter),
            "'" => quarter.inverse(),
            _ => panic!("{word} is not a move"),
        }
    }

    /// A solved cube once each sticker has gone to its `destination`.
    fn moving(destination: impl Fn(Place) -> Place) -> Self {
        Self(PLACES.map(|place| destination(place).index())).inverse()
    }

    /// This cube, followed by the moves that make `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self(next.0.map(|from| self.0[from]))
    }

    /// The cube whose scramble is this one's solution.
    #[must_use]
    pub fn inverse(self) -> Self {
        let mut inverse = self;
        (0..54).for_each(|i| inverse.0[self.0[i]] = i);
        inverse
    }

    /// The conjugate by a symmetry named like `rotation UR` or `mirrored BL`.
    #[must_use]
    pub fn transform(self, symmetry: &str) -> Self {
        let (kind, faces) = symmetry.split_once(' ').expect("two words");
        let [top, front] = from_fn(|i| normal(faces.as_bytes()[i].into()));
        let scale = if kind == "mirrored" { [-1, 1, 1] } else { [1, 1, 1] };
        let image = |[x, y, z]: Vector| -> Vector {
            from_fn(|k| scale[k] * (x * cross(top, front)[k] + y * top[k] + z * front[k]))
        };
        let motion = Self::moving(|place| place.map(image));
        motion.inverse().then(self).then(motion)
    }

    /// This cube with the pieces in two slots exchanged, sticker for sticker in the order of the
    /// letters. `("UF", "FU")` flips an edge, and `("UFR", "FRU")` twists a corner.
    #[must_use]
    pub fn reassembled(self, first: &str, second: &str) -> Self {
        let mut result = self;
        let pairs = || slot(first).into_iter().zip(slot(second));
        pairs().for_each(|(a, b)| result.0[a] = self.0[b]);
        pairs().for_each(|(a, b)| result.0[b] = self.0[a]);
        result
    }

    /// Where the sticker that started at `origin` is now.
    pub fn place_of(&self, origin: usize) -> usize {
        self.0.iter().position(|&here| here == origin).expect("a place on the cube")
    }

    /// The colour of the sticker at `place`.
    pub fn colour(&self, place: usize) -> char {
        FACES.as_bytes()[self.0[place] / 9].into()
    }

    /// The colours in a slot such as `UF`, `DRF` or the centre `U`, in the order of its letters.
    /// A colour is named by the face that has it on [`Self::solved`].
    pub fn piece(&self, name: &str) -> String {
        slot(name).into_iter().map(|place| self.colour(place)).collect()
    }

    /// The 54 colours, in the order URFDLB.
    pub fn facelets(&self) -> String {
        (0..54).map(|place| self.colour(place)).collect()
    }

    /// Whether every face has one colour.
    pub fn is_solved(&self) -> bool {
        (0..54).all(|place| self.colour(place) == self.colour(place / 9 * 9 + 4))
    }

    /// Whether the three invariants of the moves hold.
    pub fn is_solvable(&self) -> bool {
        let with = |stickers| (0..54).filter(move |&i| PLACES[i].stickers_on_piece() == stickers);
        let first_on_piece = |i: usize| {
            PLACES.iter().position(|place| place.cubie == PLACES[i].cubie).expect("itself")
        };
        let pieces = (0..54).filter(|&i| first_on_piece(i) == i);
        let pieces: Vec<_> = pieces.map(|i| first_on_piece(self.0[i])).collect();
        // Exchanging two edges moves two pairs of stickers, so only flips make this odd.
        let edge_stickers: Vec<_> = with(2).map(|i| self.0[i]).collect();
        let twist = |i: usize| {
            let Place { cubie, normal } = PLACES[i];
            dot(cross([0, cubie[1], 0], normal), cubie)
        };
        let twists: i8 = with(3).filter(|&i| PLACES[self.0[i]].normal[1] != 0).map(twist).sum();
        !is_odd(&pieces) && !is_odd(&edge_stickers) && twists % 3 == 0
    }
}
