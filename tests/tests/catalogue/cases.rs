//! The cases that every binding runs, through the Rust API and on the sticker model.

use nissy_core::alg::{Notation, Parentheses};
use nissy_core::catalogue::{Key, Request};
use nissy_core::format::{Format, Parser};
use nissy_core::scan::{self, Rgb};
use nissy_core::{Cause, Cube, Move, Turn};
use nissy_std::robot::Robot;
use nissy_std::{Store, Verdict};
use nissy_tests::stickers::Stickers;

struct Case {
    operation: &'static str,
    input: &'static str,
    options: Vec<(&'static str, &'static str)>,
    expected: &'static str,
}

fn cases() -> impl Iterator<Item = Case> {
    let lines = include_str!("../../../bindings/cases.tsv").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let [operation, input, options, expected] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("not four columns: {line}");
        };
        let options = options.split_terminator(';').map(|pair| pair.split_once('=').unwrap());
        Case { operation, input, options: options.collect(), expected }
    })
}

impl Case {
    fn run(&self) -> Result<String, Cause> {
        let buffer = &mut [Move::from(Turn::U); 100];
        Ok(match self.operation {
            "solve" => self.solve()?,
            "convert" => {
                let format: Format = self.options[0].1.parse()?;
                format.display(self.input.parse()?).unwrap().to_string()
            }
            "check" => {
                let cube: Cube = self.input.parse()?;
                cube.check()?;
                if cube.is_solved() { "solved" } else { "solvable" }.into()
            }
            "invert" => {
                let mut alg = Notation::parse(self.input, Parentheses::Niss)?.expand(buffer)?;
                alg.invert();
                alg.to_string()
            }
            "scan" => {
                let mut numbers = self.input.split(' ').map(|number| number.parse().unwrap());
                let mut next = || numbers.next().unwrap();
                scan::scan(&[(); 54].map(|()| Rgb::new(next(), next(), next())))?.cube().to_string()
            }
            "plan" => {
                let notation = Notation::parse(self.input, Parentheses::Niss)?.unambiguous()?;
                let mut alg = notation.expand(buffer)?;
                alg.unniss();
                let plan = Robot::new(self.options[0].1.parse()?)?.plan(alg.moves().to_vec())?;
                format!("{}:{plan}", plan.cost().get())
            }
            other => panic!("no operation {other}"),
        })
    }

    fn solve(&self) -> Result<String, Cause> {
        let mut request = Request::new();
        for (key, value) in &self.options {
            request.set(key.parse()?, value)?;
        }
        let solver =
            Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables")).solver_for(&request)?;
        let (cube, options) = (request.cube(&Parser::new().parse(self.input)?), request.options());
        let answer = solver.solve(&cube, &options).map_err(|error| Cause::from(&error))?;
        let status = match answer.summary.verdict {
            Verdict::Solved if self.expected.starts_with("length:") => {
                return Ok(format!("length:{}", answer.solutions[0].length(options.metric())));
            }
            Verdict::Solved => "solved",
            Verdict::NoSolution => "none",
            Verdict::TimedOut | Verdict::Stopped => "timeout",
        };
        let mut solutions = Vec::from_iter(answer.solutions.iter().map(ToString::to_string));
        solutions.sort();
        Ok(format!("{status}:{}", solutions.join("|")))
    }
}

#[test]
fn every_case_gives_what_it_expects() {
    let wrong = cases().filter_map(|case| {
        let result = case.run().unwrap_or_else(|cause| format!("error:{cause}"));
        let Case { operation, input, options, expected } = case;
        (result != expected).then(|| format!("{operation} {input} {options:?} gave {result}"))
    });
    assert_eq!(Vec::from_iter(wrong).join("\n"), "");
}

#[test]
fn the_cases_use_every_option() {
    for key in Key::ALL {
        assert!(cases().flat_map(|case| case.options).any(|it| it.0 == key.name()), "{key}");
    }
}

#[test]
fn whole_solutions_solve_the_sticker_model() {
    let is_whole = |&(key, value): &(&str, &str)| match key {
        "solver" => !value.starts_with("eo"),
        _ => key != "target",
    };
    let mut replayed = 0;
    for case in cases().filter(|case| case.input.is_ascii() && case.input.contains(' ')) {
        let solutions = case.expected.strip_prefix("solved:");
        for solution in solutions.into_iter().flat_map(|all| all.split('|')) {
            if case.options.iter().all(is_whole) {
                assert!(Stickers::scrambled(case.input).after(solution).is_solved(), "{solution}");
                replayed += 1;
            }
        }
    }
    assert!(replayed > 50);
}
