//! Owned sequences and scrambles, against the sticker model.

use std::ops::ControlFlow;
use std::{iter, thread};

use nissy_core::alg::{self, SequenceError, Syntax};
use nissy_core::buffer::BufferError;
use nissy_core::solver::{Niss, Options, SolveError, twophase};
use nissy_core::table::twophase::{Size, Spec, Table};
use nissy_core::{Axis, Cause, Cube, Metric, Move, Turn, scramble};
use nissy_std::robot::Robot;
use nissy_std::{Control, Error, RandomCubes, Sequence, Store};
use nissy_tests::stickers::Stickers;
use rand::{Rng, RngCore, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64;

fn store() -> Store {
    Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/sequence"))
}

fn parsed(text: &str) -> Sequence {
    text.parse().unwrap()
}

fn random_moves(rng: &mut Pcg64) -> Vec<Move> {
    (0..rng.random_range(0..8)).map(|_| *Move::ALL.choose(rng).unwrap()).collect()
}

/// Half of them have NISS.
fn random_sequence(rng: &mut Pcg64) -> Sequence {
    let inverse = if rng.random() { random_moves(rng) } else { Vec::new() };
    Sequence::try_from_sides(random_moves(rng), inverse).unwrap()
}

fn model(moves: impl IntoIterator<Item: ToString>) -> Stickers {
    moves.into_iter().fold(Stickers::solved(), |cube, next| cube.after(&next.to_string()))
}

#[test]
fn sequences_apply_invert_join_and_iterate_as_the_stickers_do() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for _ in 0..500 {
        let (start, first, second) =
            (random_moves(rng), random_sequence(rng), random_sequence(rng));
        let (normal, inverse) = (model(first.moves()), model(first.inverse_moves()));
        let (cube, applied) = (Cube::from_iter(&start), inverse.inverse().then(model(&start)));
        assert_eq!(first.apply_to(cube).to_string(), applied.then(normal).facelets(), "{first}");
        assert_eq!(first.inverse().cube(), first.cube().inverse(), "{first}");
        assert_eq!(model(&first).facelets(), normal.then(inverse.inverse()).facelets(), "{first}");
        assert_eq!(first.unniss(), first.clone().into_iter().collect());
        assert!(first.iter().rev().map(Move::inverse).eq(&first.inverse()), "{first}");
        assert_eq!(first.cleanup().cube(), first.cube());

        let joined = &first + &second;
        assert_eq!(joined, parsed(&format!("{first} {second}")));
        assert_eq!(joined, first.clone() + &second);
        assert_eq!(joined.apply_to(cube), second.apply_to(first.apply_to(cube)));
    }
}

#[test]
fn the_operations_give_what_cubers_expect() {
    let sequence = parsed("Rw U (F M)");
    assert_eq!(sequence.inverse().to_string(), "F M (Rw U)");
    assert_eq!(sequence.unniss().to_string(), "Rw U M' F'");
    assert_eq!(sequence.mirror(Axis::RL).to_string(), "Lw' U' (F' M)");
    assert_eq!(parsed("Rw U U' R U").cleanup().to_string(), "L R F x");
    let counts = [Metric::HalfTurn, Metric::SliceTurn].map(|metric| parsed("x M R").count(metric));
    assert_eq!((counts, parsed("x M R").len()), ([3, 2], 3));
    assert!(parsed("R L").same_moves(&parsed("L R")) && parsed("R L") != parsed("L R"));
    assert!(parsed("R (U)").same_effect(&parsed("R U'")) && parsed("R (U)") != parsed("R U"));
    let variations = Vec::from_iter(parsed("R2 U (F)").variations().map(|it| it.to_string()));
    assert_eq!(variations, ["R2 U (F)", "R2 U' (F)", "R2 U (F')", "R2 U' (F')"]);

    let ordered = ["", "U", "U (R)", "U R", "R"].map(parsed);
    assert!(ordered.is_sorted_by(|a, b| a < b));
    assert_eq!(Sequence::from([Turn::U, Turn::R]), ordered[3]);
    assert_eq!(Sequence::from(&alg::Sequence::<4>::try_from(&sequence).unwrap()), sequence);

    let mut growing = sequence;
    growing.push(Turn::D);
    growing.extend([Turn::B, Turn::L2]);
    assert_eq!(growing.to_string(), "Rw U D B L2 (F M)");
}

#[test]
fn a_fixed_sequence_says_how_much_room_it_lacks_and_stays_as_it_was() {
    type Three = alg::Sequence<3>;
    let mut full: Three = "R M (U)".parse().unwrap();
    assert_eq!(full.try_push(Turn::F).unwrap_err().needed(), 4);
    assert_eq!(full.try_join(&parsed("F B (D)")).unwrap_err().needed(), 6);
    assert_eq!(full.try_cleanup().unwrap_err().needed(), 6);
    assert_eq!(full.to_string(), "R M (U)");
    assert!(Three::try_from_moves(iter::repeat(Turn::R)).is_err());

    let too_long = "(R U)1000000".parse::<Three>().unwrap_err();
    assert_eq!(too_long.to_string(), "the buffer holds 3 moves, and must hold 2000000");
    assert_eq!(parsed("(R U)1000000").len(), 2_000_000);
    let misspelt = "R Q".parse::<Three>().unwrap_err();
    assert!(
        matches!(misspelt, SequenceError::Syntax(why) if why.kind() == Syntax::UnknownMove('Q'))
    );
    assert_eq!([too_long, misspelt].map(Cause::from), [Cause::Buffer, Cause::Syntax]);
}

#[test]
fn every_kind_of_solution_converts_to_what_it_prints() {
    let (cube, options) = ("R U F' D2 L B' U2 M".parse().unwrap(), Options::new());
    let solver = |name: &str| store().solver(name.parse().unwrap());
    let robot = Robot::new("two-grippers".parse().unwrap()).unwrap();
    let cross = options.with_goal("cross".parse().unwrap()).with_metric(Metric::SliceTurn);
    for (solver, options) in [
        (solver("twophase-small"), options),
        (solver("twophase-small").with_robot(robot), options),
        (solver("eofb"), options.with_niss(Niss::Inverse)),
        (solver("general"), cross.with_neutral("U".parse().unwrap())),
    ] {
        let found = &solver.solve(&cube, &options).unwrap().solutions[0];
        assert_eq!(Sequence::from(found).to_string(), found.to_string());
        let fixed = <alg::Sequence>::try_from(found.solution()).unwrap();
        assert_eq!(fixed.to_string(), found.solution().to_string());
    }
}

#[test]
fn a_scramble_makes_its_cube_however_that_is_held() {
    let (store, rng) = (store(), &mut Pcg64::seed_from_u64(2));
    for cube in RandomCubes::seeded(2).take(30) {
        let cube = cube.compose(Cube::from_iter(random_moves(rng)));
        let scramble = store.scramble(&cube).unwrap();
        assert_eq!(model(&scramble).facelets(), cube.to_string());
        assert!(scramble.count(Metric::HalfTurn) <= 21);
    }
    assert_eq!(store.scramble(&Cube::SOLVED).unwrap(), Sequence::new());
}

#[test]
fn a_scramble_is_refused_or_stopped_with_an_error() {
    let flipped = Stickers::solved().reassembled("UF", "FU").facelets().parse().unwrap();
    let refusal = Store::at("unused").scramble(&flipped);
    assert!(matches!(refusal, Err(Error::Solve(SolveError::Unsolvable(_)))), "{refusal:?}");

    let (store, control, cube) = (store(), Control::new(), RandomCubes::seeded(1).draw());
    store.scramble(&cube).unwrap();
    control.stop();
    assert!(matches!(store.clone().with_control(control).scramble(&cube), Err(Error::Stopped)));
    assert_eq!(store.scramble(&cube).unwrap().cube(), cube);
}

#[test]
fn unseeded_cubes_differ() {
    assert_ne!(RandomCubes::new().unwrap().draw(), RandomCubes::new().unwrap().draw());
}

#[test]
fn a_table_of_any_metric_gives_scrambles() {
    let bytes = store().load(Spec::new(Size::Small, Metric::QuarterTurn)).unwrap();
    let (table, cube) = (Table::new(&bytes).unwrap(), "R U2 F' L D x".parse().unwrap());
    assert_eq!(scramble::of(&cube, table).unwrap().to_string(), "R U2 F' L D x");
    let stopped = scramble::of_with(&cube, table, &mut |_, _| ControlFlow::Break(()));
    assert_eq!(stopped, Ok(ControlFlow::Break(())));
}

#[test]
fn the_core_alone_scrambles_and_solves_on_a_stack_of_two_megabytes() {
    let expected = store().scramble(&RandomCubes::seeded(3).draw()).unwrap().to_string();
    let alone = move || {
        let mut memory = [0xA5; Table::MEMORY_LEN + 1];
        let too_small = Table::generate(&mut memory[2..]);
        assert!(matches!(too_small, Err(BufferError::TooSmall { .. })));
        let table = Table::generate(&mut memory[1..]).unwrap();

        let mut rng = Pcg64::seed_from_u64(3);
        let scramble = scramble::random(table, || rng.next_u64()).unwrap();
        assert_eq!(scramble.to_string(), expected);
        let solution = twophase::Solver::new(table).solve_one(&scramble.cube(), &Options::new());
        let solution = solution.unwrap().unwrap();
        assert!(model(&scramble).then(model(solution.turns())).is_solved());
        assert!(solution.turns().len() <= 20);
    };
    thread::Builder::new().stack_size(2 << 20).spawn(alone).unwrap().join().unwrap();
    assert_eq!((Table::MEMORY_LEN + 50_000) / 100_000, 12, "the docs say 1.2 MB");
}
