//! Names, the state on each axis, and what a cube that is not ready is told.

use nissy_core::catalogue::Name;
use nissy_core::solver::step::{Step, Survey};
use nissy_core::solver::{Options, SolveError};
use nissy_core::{Axis, Cube};
use nissy_tests::stickers::Stickers;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::model::{Model, State, TURNS};
use crate::step;

#[test]
fn every_step_is_read_back_from_its_name() {
    assert!(Step::all().all(|step| step.to_string().parse() == Ok(step)));
    let axes = |name| step(name).axes().count();
    assert_eq!(["eo", "co", "dr-eo", "drud-eofb", "htrfin"].map(axes), [3, 3, 6, 1, 1]);
    assert!(step("dr-eorl").axes().eq(["drud-eorl", "drfb-eorl"].map(step)));
    assert_eq!(step("corners-URF"), step("cornersx"));
    assert_eq!("corners-URF".parse(), Ok(Name::Step(step("cornersx"))));
    for name in ["", "drud-eoud", "eoB", "drud-eo", "htr-dr", "eofbx"] {
        assert!(name.parse::<Step>().is_err(), "{name}");
    }
}

#[test]
fn the_survey_agrees_with_the_stickers() {
    let models = |kind: &str| ["ud", "rl", "fb"].map(|axis| Model::new(&format!("{kind}{axis}")));
    let (eo, co, dr, htr) = (models("eo"), models("co"), models("dr"), Model::new("htr-drud"));
    let mut rng = rand_pcg::Pcg32::seed_from_u64(6);
    for _ in 0..3000 {
        let turns = [&eo[0].turns, &htr.turns][rng.random_range(0..2)];
        let scramble =
            (0..rng.random_range(0..12)).map(|_| TURNS[*turns.choose(&mut rng).unwrap()]);
        let scramble = scramble.collect::<Vec<_>>().join(" ");
        let (survey, state) = (Survey::of(&scramble.parse().unwrap()), State::scrambled(&scramble));
        let strays =
            |model: &Model| (0..48).filter(|&p| model.allowed[p] >> state.0[p] & 1 == 0).count();
        for (i, axis) in Axis::ALL.into_iter().enumerate() {
            assert_eq!(2 * usize::from(survey.bad_edges(axis)), strays(&eo[i]), "{scramble}");
            assert_eq!(3 * usize::from(survey.bad_corners(axis)), strays(&co[i]), "{scramble}");
            assert_eq!(survey.is_dr(axis), dr[i].is_goal(&state), "{scramble}");
        }
        assert_eq!(survey.is_htr(), htr.is_goal(&state), "{scramble}");
    }
}

#[test]
fn a_cube_that_is_not_ready_is_told_why() {
    let refusal = |name: &str, cube: &str| {
        let cube: Cube = cube.parse().unwrap();
        let error = step(name).check_cube(&cube, &Options::new()).unwrap_err();
        assert!(matches!(error, SolveError::NotReady(why) if why.step() == step(name)));
        error.to_string()
    };
    assert_eq!(
        refusal("drud-eofb", "U F"),
        "drud-eofb needs EO on F/B, but the cube has 4 bad edges on F/B; \
         it is ready for drud-eorl, drfb-eorl"
    );
    assert_eq!(refusal("dr-eofb", "U F"), refusal("drud-eofb", "U F").replacen("drud", "dr", 1));
    assert_eq!(
        refusal("corners-drud", "R"),
        "corners-drud needs CO on U/D, but the cube has 4 bad corners on U/D; \
         it is ready for corners-drrl"
    );
    assert_eq!(
        refusal("dr-eo", "R U F"),
        "dr-eo needs EO on some axis, but the cube has 4 bad edges on U/D, 4 bad edges on R/L, \
         4 bad edges on F/B"
    );
    assert_eq!(
        refusal("htr-drud", "R"),
        "htr-drud needs DR on U/D, but the cube has 4 bad edges on R/L, 4 bad corners on U/D; \
         it is ready for htr-drrl"
    );
    assert!(refusal("drudfin", "R U F").ends_with("3 bad corners on U/D; no other axis is ready"));

    let cycled = Stickers::solved().reassembled("URF", "ULB").reassembled("URF", "DLF");
    assert!(!Model::new("htr-drud").is_goal(&State::of(cycled)));
    assert_eq!(
        refusal("htrfin", &cycled.facelets()),
        "htrfin needs HTR, but half turns cannot solve the corners"
    );
}
