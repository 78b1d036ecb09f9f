//! Robots: their plans and searches against independent models, and their files.

mod files;
mod model;
mod plans;
mod search;

use model::Model;
use nissy_core::Move;
use nissy_core::alg::{Notation, Parentheses};
use nissy_core::robot::{self, Configuration};
use nissy_std::robot::{Plan, Robot};
use nissy_tests::stickers::Stickers;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

fn built_in() -> impl Iterator<Item = (&'static str, Robot, Model)> {
    let both = |&(name, robot)| (name, Robot::new(robot).unwrap(), Model::named(name));
    robot::Robot::BUILT_IN.iter().map(both)
}

fn moves(text: &str) -> Vec<Move> {
    let (notation, mut buffer) = (Notation::parse(text, Parentheses::Group), [Move::ALL[0]; 600]);
    notation.unwrap().expand(&mut buffer).unwrap().moves().to_vec()
}

/// Where a robot starts, as the models see it.
struct Start {
    state: String,
    /// A solved cube, turned as the robot holds it.
    held: Stickers,
}

impl Start {
    /// A random start, and `robot` in it.
    fn random(robot: &Robot, rng: &mut Pcg64) -> (Self, Robot) {
        let state = robot.states().choose(rng).unwrap().clone();
        let (pose, held) = model::rotations().choose(rng).unwrap().clone();
        let start = Configuration::new(pose.parse().unwrap(), robot.state(&state).unwrap());
        (Self { state, held }, robot.clone().starting_from(start).unwrap())
    }

    /// Checks that the mechanism can make `plan`, that it costs what it says, and that it solves `cube`.
    fn assert_solves(&self, cube: Stickers, plan: &Plan, robot: &Robot, model: &Model) {
        let (mut cube, mut held, mut actions) = (cube.then(self.held), self.held, Vec::new());
        for action in plan.actions() {
            (cube, held) = (cube.after(&action.to_string()), held.after(&action.to_string()));
            assert_eq!(action.end().pose().to_string(), held.piece("U") + &held.piece("F"));
            let state = robot.states()[action.end().state().index()].clone();
            actions.push((action.to_string(), action.cost().get(), state));
        }
        model.replay(&self.state, &actions);
        assert_eq!(actions.iter().map(|action| action.1).sum::<u32>(), plan.cost().get());
        assert!(cube.is_solved(), "{plan}");
    }
}
