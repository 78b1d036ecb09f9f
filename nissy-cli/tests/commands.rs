//! `random`, `solvers`, `bench`, `shell`, `completions`, and the help of every command.

mod common;

use common::{Run, nissy, run, run_with};
use nissy_core::Cube;
use serde_json::Value;

fn cubes(output: &str) -> Vec<Cube> {
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_seed_gives_the_same_cubes_in_every_format() {
    let random = |flags: &[&str]| run(&[&["random", "-n", "5"], flags].concat()).ok();
    let scrambles = random(&["--seed", "7"]);
    assert_eq!(cubes(&scrambles), cubes(&random(&["--seed", "7", "--to", "facelets"])));
    assert_eq!(scrambles, random(&["--seed", "7", "-t", "1"]));
    assert!(scrambles.lines().all(|line| (15..=21).contains(&line.split(' ').count())));
    assert_ne!(scrambles, random(&["--seed", "8"]));
    assert_ne!(random(&["--to", "nissy"]), random(&["--to", "nissy"]));
}

#[test]
fn every_listed_solver_is_a_name_that_commands_take() {
    let rows = run(&["solvers", "--json"]).ok();
    let rows: Vec<Value> = rows.lines().map(|row| row.parse().unwrap()).collect();
    let names: Vec<_> = rows.iter().map(|row| row["solver"].as_str().unwrap()).collect();
    for name in ["optimal", "simple", "h48h11", "twophase-large", "drud-eofb", "cornersx"] {
        assert!(names.contains(&name), "{name}");
    }
    assert!(rows.iter().all(|row| row["does"] != ""));
    run(&[&["tables", "path"], &names[..]].concat()).ok();
    assert_eq!(run(&["solvers"]).ok().lines().count(), names.len() + 1);
}

#[test]
fn bench_counts_the_same_on_every_back_end() {
    let bench = |flags: &[&str]| -> Value {
        let fixed = ["bench", "-s", "h48h0", "-n", "3", "--length", "12", "-t", "1", "--json"];
        run(&[&fixed, flags].concat()).ok().parse().unwrap()
    };
    let (best, portable) = (bench(&[]), bench(&["--backend", "portable", "--batch"]));
    assert_eq!((&best["solved"], &portable["backend"]), (&3.into(), &"portable".into()));
    assert_eq!(best["lookups"], portable["lookups"]);
    for figure in ["lookups", "seconds", "ns_per_lookup", "random_read_ns"] {
        assert!(best[figure].as_f64().unwrap() > 0.0, "{figure}");
    }
    run(&["bench", "--backend", "mmx"]).fails(2, "portable");
}

#[test]
fn the_optimal_solvers_count_quarter_turns_on_request() {
    let solve =
        |flags: &[&str]| run(&[&["solve", "--metric", "qtm", "R U2 F' D2 L B2 U"], flags].concat());
    for solver in ["optimal", "simple", "h48h0"] {
        let answer: Value = solve(&["-s", solver, "--json"]).ok().parse().unwrap();
        assert_eq!(
            (&answer["solutions"][0]["length"], &answer["optimal"]),
            (&10.into(), &true.into())
        );
    }
    for solver in ["h48h3k2", "h48h0k4", "nxopt11"] {
        solve(&["-s", solver]).fails(2, "--metric qtm");
    }
    let path = |args: &[&str]| run(&[&["tables", "path"], args].concat()).ok();
    assert!(path(&["h48h7", "--metric", "qtm"]).ends_with("h48h7-qtm.tbl\n"));
    assert_eq!(path(&["h48h7-qtm"]), path(&["h48h7", "--metric", "qtm"]));
}

#[test]
fn bench_takes_a_file_and_any_solver() {
    let bench = ["bench", "-s", "simple", "--file", "-"];
    assert!(run_with(&bench, "R\nR U F\n").ok().contains("mean 2.00, worst 3"));
    run_with(&bench, "R\nQ\n").fails(2, "line 2");
    run_with(&bench, "").fails(2, "no cubes");
}

#[test]
fn the_shell_runs_a_script_past_its_errors() {
    let script = "solve R' U'\n\n# note\nslove R\nnissy solve \"F' D\"\nshell\nexit\nsolve R\n";
    let shell = Run::of(nissy(&["shell"]).env("TERM", "dumb"), script.as_bytes());
    assert_eq!(shell.fails(2, "'solve'").stdout, "U R\nD' F\n");
}

#[test]
fn the_shell_hands_down_its_flags_and_notices_a_removed_table() {
    let folder = tempfile::tempdir().unwrap();
    let script = "solve -s eofb F\nsolve -s eofb B\ntables rm eo\nsolve -s eofb F\n";
    let shell = run_with(&["shell", "--tables", folder.path().to_str().unwrap()], script);
    assert_eq!(shell.stderr.matches("generating").count(), 2);
    assert!(shell.ok().contains(folder.path().to_str().unwrap()));
}

#[test]
fn completions_know_the_solvers() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).ok().contains("drud-eofb"), "{shell}");
    }
}

#[test]
fn every_command_has_an_example_in_its_help() {
    fn walk(path: &[&str]) -> usize {
        let help = run(&[path, &["--help"]].concat()).ok();
        let (_, examples) = help.split_once("\nExample").unwrap_or_else(|| panic!("{path:?}"));
        assert!(examples.contains(&format!("nissy {}", path.join(" "))), "{path:?}");
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let listed =
            listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
        let names = listed.filter_map(|line| line.split_whitespace().next());
        1 + names
            .filter(|&name| name != "help")
            .map(|name| walk(&[path, &[name]].concat()))
            .sum::<usize>()
    }
    assert!(walk(&[]) >= 30);
}
