//! What the tables hold.

use std::ops::ControlFlow;

use nissy_core::buffer::{self, Block};
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::Options;
use nissy_core::table::h48::{Size, Spec, Table};
use nissy_core::table::{Header, TableSpec};
use nissy_core::{Cube, Length, Symmetry, Turn};
use rand::seq::IndexedRandom;
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::{list, solver, table};

/// The entries of h0 at distance at most 8, at 9, at 10, and at least 11.
const H0_COUNTS: [u64; 4] = [5_473_562, 34_776_317, 68_566_704, 8_750_867];

#[test]
fn h0_has_the_published_counts() {
    assert_eq!(Header::parse(&table("h48h0")).unwrap().counts().as_slice()[..4], H0_COUNTS);

    let header = Header::parse(&table("h48h0k4")).unwrap();
    let exact = header.counts().as_slice();
    assert_eq!([exact[..9].iter().sum(), exact[9], exact[10], exact[11..].iter().sum()], H0_COUNTS);
    assert!(exact[0] == 1 && exact[12] > 0);
}

#[test]
fn one_thread_in_a_buffer_makes_what_all_threads_streamed() {
    let spec = Spec::recommended(Size::H0);
    let dirty = |len: usize| {
        let mut blocks = vec![Block::ZERO; buffer::blocks_for(len)];
        buffer::as_bytes_mut(&mut blocks).fill(0x5a);
        blocks
    };
    let (mut bytes, mut workspace) =
        (dirty(spec.table_len() as usize), dirty(spec.generate_workspace_len(Serial.workers())));
    let (bytes, workspace) =
        (buffer::as_bytes_mut(&mut bytes), buffer::as_bytes_mut(&mut workspace));
    let go_on = &mut |_| ControlFlow::Continue(());
    let made = spec.generate(bytes, workspace, &Serial, go_on).unwrap();
    assert!(made == &*table("h48h0"));
    assert_eq!(spec.verify(made, go_on), Ok(ControlFlow::Continue(())));
}

/// Where a symmetry fixes the corners, a cube's images have different entries, and a generator that
/// pushes outward fills only some of them.
#[test]
fn images_with_self_symmetric_corners_get_the_same_admissible_bound() {
    // Each leaves the corners in a symmetric place, and the edges outside H.
    let cases = [
        "F2 U R' L F2 R L' U F2",
        "F2 U R' L F2 R L' U F2 U",
        "F2 U R' L F2 R L' U F2 R L",
        "R L' U2 R' L F2 U D'",
        "R L' F R' L U'",
        "R L' F2 R' L U2 F",
        "R L' U D' R' L F B'",
    ];
    let rng = &mut Pcg64::seed_from_u64(48);
    let half_turns = [Turn::U2, Turn::D2, Turn::R2, Turn::L2, Turn::F2, Turn::B2];
    for name in ["h48h0", "h48h0k4", "h48h3"] {
        let bytes = table(name);
        let table = Table::new(&bytes).unwrap();
        for scramble in cases {
            let in_h = Cube::from_iter((0..30).map(|_| *half_turns.choose(rng).unwrap()));
            let cube = in_h.compose(scramble.parse().unwrap());
            let bounds =
                Symmetry::ALL.map(|symmetry| table.lower_bound(&cube.transform(symmetry)).get());
            let moves = scramble.split(' ').count();
            assert!(
                bounds.iter().all(|&bound| usize::from(bound) <= moves),
                "{name}, {scramble}: {bounds:?}"
            );
            let codes = match name {
                "h48h0" => bounds.map(|bound| bound.saturating_sub(8)),
                "h48h0k4" => bounds,
                _ => continue,
            };
            assert_eq!(codes, [codes[0]; 48], "{name}, {scramble}");
        }
    }
}

#[test]
fn cubes_with_solved_corners_have_one_code_in_all_their_images() {
    let (two_bit, exact) = (table("h48h0"), table("h48h0k4"));
    let (two_bit, exact) = (Table::new(&two_bit).unwrap(), Table::new(&exact).unwrap());
    let (rng, u_perm) = (&mut Pcg64::seed_from_u64(3), "F2 U R' L F2 R L' U F2".parse().unwrap());
    let (mut cube, mut beyond_base) = (Cube::SOLVED, 0);
    for _ in 0..500 {
        let setup = Cube::random(|| rng.next_u64());
        cube = cube.compose(setup).compose(u_perm).compose(setup.inverse());
        let distance = exact.lower_bound(&cube).get();
        beyond_base += usize::from(distance > 8);
        for image in Symmetry::ALL.map(|symmetry| cube.transform(symmetry)) {
            let bound = two_bit.lower_bound(&image).get();
            assert!(bound <= distance && bound.max(8) == distance.clamp(8, 11), "{image}");
        }
    }
    assert!(beyond_base > 0);
}

#[test]
fn a_damaged_table_gives_no_wrong_solution() {
    for name in ["h48h0", "h48h0k4", "h48h3"] {
        let sound = table(name);
        let mut blocks = vec![Block::ZERO; buffer::blocks_for(sound.len())];
        let bytes = &mut buffer::as_bytes_mut(&mut blocks)[..sound.len()];
        Pcg64::seed_from_u64(1).fill_bytes(bytes);
        bytes[..Header::LEN].copy_from_slice(&sound[..Header::LEN]);
        let spec = Table::new(bytes).unwrap().spec();
        assert!(spec.verify(bytes, &mut |_| ControlFlow::Continue(())).is_err());
        let options = Options::new().with_max_length(Length::new(14));
        let (found, _) = list(solver(bytes), "R U F".parse().unwrap(), options, &Serial);
        assert!(
            found.iter().all(|moves| format!("R U F {moves}").parse::<Cube>().unwrap().is_solved())
        );

        // Random bounds may well prune every solution. Bounds of 0 prune nothing, and are as wrong.
        bytes[Header::LEN..].fill(0);
        let (found, report) = list(solver(bytes), "R U F".parse().unwrap(), options, &Serial);
        assert_eq!((found, report.stats.failed_replays), (vec!["F' U' R'".to_owned()], 0));
    }
}
