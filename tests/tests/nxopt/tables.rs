//! What the tables hold.

use std::collections::HashMap;
use std::ops::ControlFlow;

use nissy_core::buffer::as_bytes_mut;
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::Options;
use nissy_core::table::nxopt::{Spec, Table};
use nissy_core::table::{Header, TableSpec};
use nissy_core::{Corner, Cube, Edge, Length, Turn};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use super::{dirty, list, load, solver, threads};

const SPEC: Spec = Spec::NXOPT11;

/// All that `nxopt11` knows of a cube, without any symmetry.
fn coset(cube: Cube) -> u64 {
    use Corner::{UBL, UBR, UFL, UFR};
    let corners = Corner::ALL.map(|slot| cube.corner(slot)).map(|(corner, twist)| {
        2 * twist as u64 + u64::from(matches!(corner, UFR | UBL | UFL | UBR))
    });
    let edges = Edge::ALL.map(|slot| match cube.edge(slot) {
        (Edge::FR | Edge::FL | Edge::BL | Edge::BR, flip) => 1 + flip as u64,
        _ => 0,
    });
    corners.into_iter().chain(edges).fold(0, |all, piece| all << 3 | piece)
}

/// The cosets within `radius` moves of `centre`, each with a cube and its distance.
fn ball(centre: Cube, radius: u8) -> HashMap<u64, (Cube, u8)> {
    let (mut ball, mut frontier) = (HashMap::from([(coset(centre), (centre, 0))]), vec![centre]);
    for distance in 1..=radius {
        let next = frontier.iter().flat_map(|cube| Turn::ALL.map(|turn| cube.apply(turn)));
        let is_new = |&cube: &Cube| ball.entry(coset(cube)).or_insert((cube, distance)).0 == cube;
        frontier = next.filter(is_new).collect();
    }
    ball
}

#[test]
fn bounds_are_those_of_a_breadth_first_search() {
    let (bytes, near_solved) = (load(SPEC), ball(Cube::SOLVED, 5));
    let table = Table::new(&bytes).unwrap();
    for (cube, distance) in near_solved.values() {
        assert!(table.lower_bound(cube).get() <= *distance, "{cube}");
    }
    let (rng, u_perm) = (&mut Pcg64::seed_from_u64(3), "F2 U R' L F2 R L' U F2".parse().unwrap());
    let (mut solved_corners, mut seen) = (Cube::SOLVED, [false; 11]);
    for _ in 0..20 {
        // Every symmetry fixes solved corners, so there a generator could fall into the symmetry trap.
        let random = Cube::random(|| rng.next_u64());
        solved_corners = solved_corners.compose(random).compose(u_perm).compose(random.inverse());
        for cube in [random, solved_corners] {
            let meet = |(coset, (_, here))| Some(here + near_solved.get(&coset)?.1);
            let distance = ball(cube, 4).into_iter().filter_map(meet).min().unwrap_or(10);
            let bound = table.lower_bound(&cube).get();
            assert!(bound == distance || bound < distance && distance <= 7, "{cube}");
            seen[usize::from(distance)] = true;
        }
    }
    assert_eq!(seen[8..], [true; 3]);
}

/// The pins are checked on every processor, but there may be only one.
#[test]
fn five_threads_in_dirty_buffers_make_the_same_bytes() {
    let threads = threads(5);
    let mut bytes = dirty(SPEC.table_len() as usize);
    let mut workspace = dirty(SPEC.generate_workspace_len(threads.workers()));
    let (bytes, workspace) = (as_bytes_mut(&mut bytes), as_bytes_mut(&mut workspace));
    let made = SPEC.generate(bytes, workspace, &threads, &mut |_| ControlFlow::Continue(()));
    assert!(made.unwrap() == &*load(SPEC));
}

#[test]
fn a_damaged_table_gives_no_wrong_solution() {
    let (sound, rng) = (load(SPEC), &mut Pcg64::seed_from_u64(1));
    let mut blocks = dirty(sound.len());
    let bytes = &mut as_bytes_mut(&mut blocks)[..sound.len()];
    let options = Options::new().with_max_length(Length::new(4));
    let mut solve_after = |damage: &mut dyn FnMut(&mut [u8])| {
        bytes.copy_from_slice(&sound);
        damage(&mut bytes[Header::LEN..]);
        assert!(SPEC.verify(bytes, &mut |_| ControlFlow::Continue(())).is_err());
        let (found, report) = list(solver(bytes), "R U F".parse().unwrap(), options, &Serial);
        assert_eq!(report.stats.failed_replays, 0);
        found
    };
    // Bounds of 0 prune nothing, and that is what classes beyond the last give too.
    assert_eq!(solve_after(&mut |body| body.fill(0)), ["F' U' R'"]);
    assert_eq!(solve_after(&mut |body| body.fill(0xff)), ["F' U' R'"]);
    // Random bounds may well prune the solution.
    for spared in [0, 1 << 20] {
        let found = solve_after(&mut |body| rng.fill_bytes(&mut body[spared..]));
        assert!(found.iter().all(|moves| moves == "F' U' R'"));
    }
}
