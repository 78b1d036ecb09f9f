//! The lists against published counts, and the slabs of every size against the lists.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;
use std::{vec, vec::Vec};

use super::coordinate::{CLASSES, FLIP_BITS, SLICE_PATTERNS, corner_states, index_of};
use super::encoding::{Encoding, Exact, Filter, LINE_BITS, Line, TwoBit, WithEncoding};
use super::key::Key;
use super::lists::CosetLists;
use super::{Size, Spec};
use crate::Metric;
use crate::arch::Portable;
use crate::buffer::{self, Arena, Block};
use crate::cube::Pieces;
use crate::schedule::Serial;

/// Making the lists checks them: each distance must fill the room of its published count exactly.
fn with_lists(metric: Metric, depth: u8, test: impl FnOnce(&CosetLists<'_>)) {
    let room = CosetLists::room(metric, depth, NonZeroUsize::MIN);
    let mut blocks = vec![Block::ZERO; buffer::blocks_for(room)];
    let mut arena = Arena::new(buffer::as_bytes_mut(&mut blocks), room).unwrap();
    test(
        &CosetLists::new(metric, depth, &mut arena, &Serial, &mut || ControlFlow::Continue(()))
            .unwrap(),
    );
}

/// A slab, as a function from keys to bounds.
fn slab(spec: Spec, lists: &CosetLists<'_>, class: usize) -> std::boxed::Box<dyn Fn(Key) -> u8> {
    struct Open(Vec<Line>);
    impl WithEncoding for Open {
        type Output = std::boxed::Box<dyn Fn(Key) -> u8>;
        fn with(self, encoding: impl Encoding) -> Self::Output {
            std::boxed::Box::new(move |key| {
                let key = Key(key.0 & !u32::from(!encoding.uses_last_flip()));
                let bit = encoding.locate(key);
                encoding.read(&self.0[(bit / LINE_BITS) as usize], bit, key)
            })
        }
    }
    let mut lines = vec![[0xa5; 64]; spec.slab_lines()];
    spec.fill_slab(lists, class, &mut lines);
    spec.with_encoding(Open(lines))
}

#[test]
fn corner_distances_have_the_published_counts() {
    with_lists(Metric::HalfTurn, 8, |lists| {
        let is_listed = |class, distance| {
            let mut any = false;
            lists.for_each_key(Portable, class, distance, |_| any = true);
            any
        };
        let distance = |class| (0..=9).find(|&distance| is_listed(class, distance)).unwrap();
        let distances: Vec<u8> = (0..CLASSES).map(distance).collect();
        let mut counts = [0; 10];
        for cube in corner_states() {
            counts[usize::from(distances[lists.classes[index_of(&cube)].class()])] += 1;
        }
        assert_eq!(counts, [1, 6, 63, 468, 3068, 15_438, 53_814, 71_352, 8784, 96]);
    });
}

/// Checks one class's slab of each of `specs` against `distances`, which has the distance of each
/// key, or else `known + 1`.
fn check_slabs(
    lists: &CosetLists<'_>,
    class: usize,
    distances: &[u8],
    known: u8,
    specs: impl Iterator<Item = Spec>,
) {
    for spec in specs {
        let bound = slab(spec, lists, class);
        if spec == Spec::two_bit(spec.size()) || spec == Spec::EXACT {
            let flips = Size::ALL.iter().position(|&size| size == spec.size()).unwrap();
            let covered = 1 << (usize::from(FLIP_BITS) - flips);
            for (first, keys) in (0..).step_by(covered).zip(distances.chunks(covered)) {
                let (least, found) = (*keys.iter().min().unwrap(), bound(Key(first)));
                let tell_apart =
                    |distance: u8| distance.clamp(spec.base(), (known + 1).min(spec.top()));
                assert_eq!(
                    tell_apart(found),
                    tell_apart(least),
                    "{spec}, class {class}, key {first}"
                );
                assert!(found <= least || least > known, "{spec}, class {class}, key {first}");
            }
        } else {
            for (key, &distance) in (0..).zip(distances).filter(|&(_, &distance)| distance <= known)
            {
                assert!(bound(Key(key)) <= distance, "{spec}, class {class}, key {key}");
            }
        }
    }
}

fn classes_to_check(lists: &CosetLists<'_>) -> [usize; 2] {
    [lists.classes[index_of(&Pieces::SOLVED)].class(), 1234]
}

#[test]
fn small_tables_hold_the_least_distance_of_their_keys() {
    with_lists(Metric::HalfTurn, 8, |lists| {
        for class in classes_to_check(lists) {
            let mut distances = vec![11; Key::COUNT as usize];
            for distance in (0..=10).rev() {
                lists.for_each_key(Portable, class, distance, |key| {
                    distances[key.0 as usize] = distance
                });
            }
            check_slabs(
                lists,
                class,
                &distances,
                10,
                Spec::all().filter(|spec| spec.base() == Exact::BASE),
            );
        }
    });
}

#[test]
#[ignore = "takes a minute and 1 GB"]
fn a_slab_of_h11_collapses_to_that_of_each_smaller_table() {
    with_lists(Metric::HalfTurn, 9, |lists| {
        for class in classes_to_check(lists) {
            let h11 = slab(Spec::two_bit(Size::H11), lists, class);
            // Code 0 says only "at most 10", so there the lists say how near.
            let mut distances: Vec<u8> = (0..Key::COUNT).map(|key| h11(Key(key)).max(10)).collect();
            for distance in (0..=9).rev() {
                lists.for_each_key(Portable, class, distance, |key| {
                    assert!(h11(key) <= distance);
                    distances[key.0 as usize] = distance;
                });
            }
            check_slabs(
                lists,
                class,
                &distances,
                12,
                Spec::all().filter(|spec| spec.size() < Size::H11),
            );
        }
    });
}

#[test]
fn every_entry_of_every_size_has_its_own_place_in_the_slab() {
    for flips in 0..=FLIP_BITS {
        let encoding = TwoBit { flips, base: 8 };
        let places = (0..SLICE_PATTERNS << flips)
            .map(|entry| encoding.locate(Key(entry << (FLIP_BITS - flips))));
        let end = places.fold(0, |free, bit| {
            assert!(bit >= free && bit % 128 >= 4);
            bit + 2
        });
        assert!(end as usize <= encoding.lines() * LINE_BITS as usize);
    }
}

#[test]
fn the_examples_of_the_encodings_are_true() {
    fn marked(encoding: impl Encoding, keys: &[(u32, u8)]) -> Vec<Line> {
        let mut slab = vec![encoding.blank(); encoding.lines()];
        for &(key, distance) in keys {
            encoding.mark(&mut slab, encoding.locate(Key(key)), Key(key), distance);
        }
        slab
    }
    assert_eq!(marked(Exact, &[(301 << 11, 10), (300 << 11, 9)])[2][22], 0xa9);

    let two_bit = marked(TwoBit { flips: 11, base: 8 }, &[(1, 10), (3, 9), (0, 7)]);
    assert_eq!([two_bit[0][0], two_bit[0][1] & 15], [0b1000_0111, 0b0111]);

    for (distance, extra) in [(9, &[14, 16, 19][..]), (8, &[14, 16, 19, 29, 13])] {
        let mut line = [0; 64];
        line[0] = 0xb0 | distance;
        for bit in extra.iter().map(|cell| 11 * 32 + cell).chain([411]) {
            line[bit / 8] |= 1 << (bit % 8);
        }
        assert_eq!(marked(Filter::new(3, 8), &[(36_546_066, distance)])[576], line);
    }
}

#[test]
fn names_read_back() {
    for spec in Spec::all().chain(Size::ALL.map(Spec::quarter_turn)) {
        assert_eq!(std::format!("{spec}").parse(), Ok(spec));
    }
    assert_eq!("h48h0k2".parse(), Ok(Spec::recommended(Size::H0)));
    for name in
        ["h48h12", "h48h", "h48h03", "h48h1k4", "h48h3k", "h48h+3", "h48h3k2-qtm", "h48h3-htm"]
    {
        assert!(name.parse::<Spec>().is_err(), "{name}");
    }
}
