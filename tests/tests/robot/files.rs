//! Robots from TOML.

use nissy_core::robot;
use nissy_std::robot::Robot;

use crate::moves;

const BASE: &str = "[[action]]\nmoves = 'x'\ncost = 6\n[[action]]\nmoves = 'y'\ncost = 3\n";

#[test]
fn the_manuals_file_is_the_flipper() {
    let manual = include_str!("../../../docs/robots.md");
    let text = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let (read, built_in) =
        (Robot::from_toml(text).unwrap(), Robot::new(robot::Robot::FLIPPER).unwrap());
    assert_eq!(read.states(), built_in.states());
    let turns = moves("D2 F' L2 U2 F R2 B' U2 B' L2 F2 R' U' B' D L' F' R2 D' U2 R");
    let [read, built_in] = [read, built_in].map(|robot| robot.plan(turns.clone()).unwrap());
    assert_eq!((read.to_string(), read.cost()), (built_in.to_string(), built_in.cost()));
    assert!(read.actions().iter().any(|action| action.name() == "flip"));
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_the_cause() {
    let refusal = |text: &str| Robot::from_toml(text).unwrap_err().to_string();
    let third = [
        ("moves = 'D'", "line 7: missing field `cost`"),
        ("moves = 'D'\ncost = 0.7", "line 7: a cost is a whole number"),
        ("moves = 'D'\ncost = -7", "line 7: action 3 must cost from 1 to 10000"),
        ("moves = 'D'\ncost = 4294967303", "line 7: action 3 must cost from 1 to 10000"),
        ("move = 'D'\ncost = 7", "line 8: unknown field `move`"),
        ("moves = 'Q'\ncost = 7", "line 7: in the moves of this action"),
        (
            "moves = '(D)999'\ncost = 7",
            "line 7: in the moves of this action: there are more than 8",
        ),
        ("moves = 'D R'\ncost = 7", "line 7: action 3 turns layers that are not parallel"),
        ("cost = 7", "line 7: an action needs moves or a name"),
        ("name = \"\\u001b[2J\"\ncost = 7", "line 7: the name `\\u{1b}[2J` is blank, or has"),
        ("name = \"a\\u202e\"\ncost = 7", "line 7: the name `a\\u{202e}` is blank, or has"),
        ("name = '// a'\ncost = 7", "line 7: the name `// a` is blank, or has"),
        ("moves = 'D'\ncost = 7\ntransitions = { ready = 'up' }", "line 7: the state `up` is not"),
        ("moves = 'D2'\ncost = 7", "to solve every cube, a robot needs"),
        ("moves = D", "line 8: "),
    ];
    for (action, start) in third {
        let why = refusal(&format!("{BASE}[[action]]\n{action}\n"));
        assert!(why.starts_with(start), "{why}");
    }
    let turn = "[[action]]\nmoves = 'D'\ncost = 7\ntransitions = { a = 'b' }";
    let states = [
        ("[]", "line 1: a robot has from 1 to 32 states"),
        ("['a', 'b', 'a']", "line 1: the state `a` is listed twice"),
        ("['a', 'b']", "from the state `b`, to solve every cube, a robot needs"),
    ];
    for (states, start) in states {
        let why = refusal(&format!("states = {states}\n{BASE}{turn}"));
        assert!(why.starts_with(start), "{why}");
    }
    assert!(refusal("").contains("missing field `action`"));
}
