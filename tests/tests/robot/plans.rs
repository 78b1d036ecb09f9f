//! The planner.

use nissy_core::buffer::{Block, BufferError, as_bytes_mut, blocks_for};
use nissy_core::robot::{self, Action, Configuration, Cost, PlanError, Planner, RobotError, State};
use nissy_core::{Face, Move, Orientation, Turn};
use nissy_std::robot::Robot;
use nissy_tests::stickers::Stickers;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::model::{AXES, Model, turns_about};
use crate::{Start, built_in, moves};

/// Turns about one axis after another, and never of `missing`.
fn stages(count: usize, missing: &str, rng: &mut Pcg64) -> Vec<(usize, String)> {
    let mut axis = rng.random_range(0..3);
    let stage = |_| {
        axis = (axis + rng.random_range(1..3)) % 3;
        let turns: Vec<_> =
            turns_about(AXES[axis]).skip(1).filter(|t| !t.contains(missing)).collect();
        (axis, turns.choose(rng).unwrap().clone())
    };
    (0..count).map(stage).collect()
}

/// An action in a robot's file.
fn entry(from: usize, moves: &str, cost: u32, to: usize) -> String {
    let transitions = format!("{{ {from} = '{to}' }}");
    format!(
        "[[action]]\nname = 'a'\nmoves = {moves:?}\ncost = {cost}\ntransitions = {transitions}\n"
    )
}

/// Plans random turns from a random start, and compares that with the model's cheapest plan.
fn assert_plans_exactly(robot: &Robot, model: &Model, count: usize, rng: &mut Pcg64) {
    let (start, robot) = Start::random(robot, rng);
    let has_no_top = model.0.iter().all(|motion| !motion.moves.contains(['U', 'x', 'z']));
    let missing = if has_no_top { start.held.piece("U") } else { "none".into() };
    let stages = stages(count, &missing, rng);
    let text = stages.iter().map(|stage| &*stage.1).collect::<Vec<_>>().join(" ");
    let plan = robot.plan(moves(&text)).ok();
    let least = model.least_cost(&start.state, start.held, &stages);
    assert_eq!(plan.as_ref().map(|plan| plan.cost().get()), least, "{text} on {model:?}");
    if let Some(plan) = plan {
        start.assert_solves(Stickers::scrambled(&text).inverse(), &plan, &robot, model);
    }
}

#[test]
fn built_in_robots_get_their_cheapest_plans() {
    let mut rng = Pcg64::seed_from_u64(1);
    for (_, robot, model) in built_in() {
        for count in [0, 1, 1, 1, 2, 2, 3, 6, 7, 12, 13, 20] {
            assert_plans_exactly(&robot, &model, count, &mut rng);
        }
    }
}

/// Some of these have wide turns, slices, states that cannot be entered, or more steps than fit into
/// the planner's table.
#[test]
fn random_robots_get_their_cheapest_plans() {
    let (mut rng, mut accepted) = (Pcg64::seed_from_u64(2), 0);
    for _ in 0..120 {
        let (states, mut model) = (rng.random_range(1..=3), Model::default());
        let mut text = format!("states = {:?}\n", &["0", "1", "2"][..states]);
        for _ in 0..rng.random_range(4..8) * states {
            let first = *Move::ALL.choose(&mut rng).unwrap();
            let moves = match rng.random_range(0..8) {
                0 => String::new(),
                1 => format!("{first} {}", Move::ALL[45..].choose(&mut rng).unwrap()),
                _ => first.to_string(),
            };
            let [from, to] = [(); 2].map(|()| rng.random_range(0..states));
            let cost = rng.random_range(1..500);
            model.add(from, &moves, cost, to);
            text += &entry(from, &moves, cost, to);
        }
        match Robot::from_toml(&text) {
            Ok(robot) => {
                assert_plans_exactly(&robot, &model, 8, &mut rng);
                accepted += 1;
            }
            Err(why) => assert!(why.to_string().contains("turns of five faces"), "{why}"),
        }
    }
    assert!(accepted >= 30, "{accepted}");
}

/// The costs to finish from its two states drift further apart with every turn.
#[test]
fn a_robot_that_can_wear_out_for_good_gets_its_cheapest_plans() {
    let (mut model, mut text) = (Model::default(), "states = ['0', '1']\n".to_owned());
    let motions = [("x", 600), ("y", 300), ("D", 700)];
    let worn = motions.map(|(moves, cost)| (1, moves, 5 * cost, 1));
    let fresh = motions.map(|(moves, cost)| (0, moves, cost, 0));
    for (from, moves, cost, to) in [&fresh[..], &worn, &[(0, "", 100, 1)]].concat() {
        model.add(from, moves, cost, to);
        text += &entry(from, moves, cost, to);
    }
    let (robot, mut rng) = (Robot::from_toml(&text).unwrap(), Pcg64::seed_from_u64(4));
    (0..4).for_each(|_| assert_plans_exactly(&robot, &model, 25, &mut rng));
}

#[test]
fn rotations_wide_turns_and_slices_count_for_what_they_do_to_the_pieces() {
    let mut rng = Pcg64::seed_from_u64(3);
    for (_, robot, model) in built_in().filter(|robot| robot.0 != "five-motors") {
        let (start, robot) = Start::random(&robot, &mut rng);
        let cost = |text| robot.plan(moves(text)).unwrap().cost();
        assert_eq!(cost("x U Rw U M U2"), cost("F L D R L' F2"));
        assert_eq!(cost("R U D U' D' R y F F'"), cost("R2"));
        assert_eq!(cost("x y2 R R'"), Cost::new(0));

        let any: Vec<_> =
            (0..40).map(|_| Move::ALL.choose(&mut rng).unwrap().to_string()).collect();
        let (plan, made) = (robot.plan(moves(&any.join(" "))), Stickers::scrambled(&any.join(" ")));
        // Any rotation at the end is one that the robot need not make.
        let upright = crate::model::rotations().into_iter().map(|(_, turned)| made.then(turned));
        let made = { upright }.find(|cube| cube.piece("U") + &cube.piece("F") == "UF").unwrap();
        start.assert_solves(made.inverse(), &plan.unwrap(), &robot, &model);
    }
}

#[test]
fn moves_that_a_robot_cannot_make_are_refused() {
    let robot = Robot::new(robot::Robot::FIVE_MOTORS).unwrap();
    assert_eq!(robot.plan(moves("R D F U2 D R")), Err(PlanError::CannotTurn(Face::U)));
    assert_eq!(robot.plan(moves("x B")), Err(PlanError::CannotTurn(Face::U)));
    assert_eq!(robot.plan(moves("U D U'")).unwrap().to_string(), "D");

    let turns = || [Turn::R, Turn::F2].into_iter().cycle();
    assert_eq!(robot.plan(turns().take(255)).unwrap().cost().get(), 128 * 200 + 127 * 300);
    assert_eq!(robot.plan(turns()), Err(PlanError::TooLong));
}

#[test]
fn robots_are_refused_with_the_cause() {
    use RobotError::{ActionCount, StateCount, TooDear, TooFewFaces, TwoAxes, TwoOutcomes};

    let [first, second, third] = [0, 1, 2].map(State::new);
    let [x, y, d, d2, two_axes] = ["x", "y", "D", "D2", "D x D"].map(moves);
    let action = |moves, cost| Action::new(moves, Cost::new(cost));
    let check = |states: &[&str], actions: &[Action<'_>]| {
        Robot::new(robot::Robot::new(states, actions)).map(drop)
    };
    let (flip, spin, turn) = (action(&x, 1), action(&y, 1), action(&d, 1));
    let with = |last| check(&["a", "b"], &[flip, spin, last]);
    let few = |state, faces: &str| Err(TooFewFaces { state, faces: faces.parse().unwrap() });

    assert_eq!(with(turn), Ok(()));
    assert_eq!(check(&[], &[]), Err(StateCount));
    assert_eq!(check(&["a"; 33], &[flip, spin, turn]), Err(StateCount));
    assert_eq!(check(&["a"], &[turn; 256]), Err(ActionCount));
    assert_eq!(with(action(&d, 0)), Err(RobotError::Cost { action: 2 }));
    assert_eq!(with(action(&d, 10_001)), Err(RobotError::Cost { action: 2 }));
    let dear = [&x, &y, &d].map(|moves| action(moves, 10_000));
    assert_eq!(check(&["a"], &dear), Err(TooDear));
    assert_eq!(with(action(&two_axes, 1)), Err(TwoAxes { action: 2 }));
    let (unknown, twice, once) =
        ([(first, third)], [(first, first), (first, second)], [(first, second)]);
    assert_eq!(with(turn.between(&unknown)), Err(RobotError::UnknownState { action: 2 }));
    assert_eq!(with(turn.between(&twice)), Err(TwoOutcomes { action: 2 }));
    assert_eq!(with(turn.between(&once)), few(second, ""));
    assert_eq!(with(action(&d2, 1)), few(first, ""));
    assert_eq!(check(&["a"], &[flip, turn]), few(first, "UDFB"));

    let flipper = Robot::new(robot::Robot::FLIPPER).unwrap();
    let start = Configuration::new(Orientation::STANDARD, State::new(3));
    assert_eq!(flipper.starting_from(start), Err(RobotError::UnknownStart));
}

#[test]
fn a_planner_works_in_just_the_memory_that_it_asks_for_whatever_that_holds() {
    const NEEDED: usize = Planner::workspace_len(&robot::Robot::FLIPPER);
    let mut blocks = [Block::ZERO; blocks_for(NEEDED)];
    let bytes = as_bytes_mut(&mut blocks);
    let too_small = BufferError::TooSmall { needed: NEEDED as u64, given: NEEDED as u64 - 1 };
    let refused = Planner::new(robot::Robot::FLIPPER, &mut bytes[..NEEDED - 1]).map(drop);
    assert_eq!(refused, Err(RobotError::Workspace(too_small)));

    bytes.fill(0xa5);
    let mut planner = Planner::new(robot::Robot::FLIPPER, &mut bytes[..NEEDED]).unwrap();
    // A plan that is dropped half way leaves nothing behind either.
    assert_eq!(planner.plan(moves("R U F L D B R2 U2")).unwrap().take(5).count(), 5);
    let actions: Vec<_> = planner.plan([Turn::B]).unwrap().map(Action::to_string).collect();
    assert_eq!(actions, ["x", "D"]);
}
