//! An export gives its scrambles of the 3x3x3 in order, on one line or on many, and no others.

#![no_main]

use nissy_core::Move;
use nissy_fuzz::files::{cubes, scramble};
use nissy_std::files::Settings;
use serde_json::{Map, json};

/// Whether it is of the 3x3x3, its scrambles, and a comment.
type Session<'a> = (bool, Vec<Vec<Move>>, &'a str);

libfuzzer_sys::fuzz_target!(|sessions: Vec<Session<'_>>| {
    let (mut timer, mut data, mut events, mut expected) = (Map::new(), Map::new(), vec![], vec![]);
    for (number, (is_cube, solves, comment)) in (1..).zip(&sessions) {
        let (texts, cubes): (Vec<_>, Vec<_>) = solves.iter().map(|moves| scramble(moves)).unzip();
        let kind = if *is_cube { "333oh" } else { "222" };
        let solves = texts.iter().map(|text| json!([[0, 1234], text, comment, 1]));
        timer.insert(format!("session{number}"), solves.collect());
        data.insert(number.to_string(), json!({"name": comment, "opt": {"scrType": kind}}));
        events.push(json!({"id": kind, "rounds": [{"scrambleSets": [{"scrambles": texts}]}]}));
        expected.extend(cubes.into_iter().filter(|_| *is_cube).map(Some));
    }
    timer.insert("properties".into(), json!({"sessionData": json!(data).to_string()}));
    for export in [json!(timer), json!({"wcif": {"events": events}})] {
        for text in
            [format!("{export}"), format!("{export:#}")].iter().filter(|_| !sessions.is_empty())
        {
            assert_eq!(cubes(text, Settings::new()), expected, "{text}");
        }
    }
});
