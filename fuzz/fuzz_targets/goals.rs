//! Goals and moves as text are read or refused cleanly, and the general solver's solutions show the
//! stickers that were asked for.

#![no_main]

use std::ops::ControlFlow;

use nissy_core::buffer::{Block, as_bytes_mut, blocks_for};
use nissy_core::format::Parser;
use nissy_core::goal::{Goal, Subset};
use nissy_core::schedule::{Scheduler, Serial};
use nissy_core::solver::{Collector, Options, general};
use nissy_core::table::TableSpec;
use nissy_core::{Generators, Layer, Length, Metric, Move};
use nissy_fuzz::solvers::scrambled;

libfuzzer_sys::fuzz_target!(|input: (u64, Vec<Move>, &str)| {
    let (hidden, mut moves, text) = input;
    if let Ok(moves) = text.parse::<Generators>() {
        assert_eq!(moves.to_string().parse(), Ok(moves));
    }
    if let Ok(goal) = text.parse::<Goal>() {
        assert_eq!(goal.to_string().parse(), Ok(goal));
        assert!(Subset::meeting(goal).is_none_or(|it| goal.is_met_by(&it.random(|| hidden))));
    }
    if let Ok(subset) = text.parse::<Subset>() {
        assert_eq!(subset.to_string().parse(), Ok(subset));
    }
    if let Err(why) = Parser::new().pattern(text) {
        assert!(!why.to_string().contains(char::is_control));
    }

    // The last few moves are undone, as far as the stickers that are not hidden show.
    moves.truncate(20);
    let (setup, rest) = moves.split_at(moves.len().saturating_sub(3));
    if rest.iter().any(|mv| matches!(mv.layer(), Layer::Rotation(_))) {
        return;
    }
    let facelets = scrambled(setup).1.facelets();
    let shown =
        facelets.chars().enumerate().map(|(at, it)| if hidden >> at & 1 == 1 { '?' } else { it });
    let pattern: String = shown.collect();
    let options = Options::new()
        .with_goal(Parser::new().pattern(&pattern).unwrap().0)
        .with_moves(rest.iter().copied().collect())
        .with_metric(Metric::SliceTurn)
        .with_max_length(Length::new(3))
        .with_memory(1 << 10);
    let (cube, model) = scrambled(&moves);
    let spec = general::table(&cube, &options).unwrap();
    let [mut table, mut scratch] =
        [spec.table_len() as usize, spec.generate_workspace_len(Serial.workers())]
            .map(|len| vec![Block::ZERO; blocks_for(len)]);
    let go_on = &mut |_| ControlFlow::Continue(());
    let table = spec.generate(as_bytes_mut(&mut table), as_bytes_mut(&mut scratch), &Serial, go_on);
    let mut found = Collector::<1, general::GoalSolution>::new();
    let solver = general::Solver::new(table.unwrap()).unwrap();
    solver.solve(&cube, &options, &mut [], &Serial, &mut found).unwrap();
    let end = model.after(&found.solutions()[0].to_string());
    let mut ways = ["", "x", "x2", "x'", "z", "z'"]
        .into_iter()
        .flat_map(|tilt| ["", "y", "y2", "y'"].map(|spin| end.after(tilt).after(spin).facelets()));
    assert!(ways.any(|held| {
        held.chars().zip(pattern.chars()).all(|(it, wanted)| wanted == '?' || it == wanted)
    }));
});
