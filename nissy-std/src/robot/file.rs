//! A robot from TOML. `docs/robots.md` describes the format.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::ops::Range;

use nissy_core::alg::{Notation, Parentheses};
use nissy_core::robot::{self, Configuration, Cost, RobotError, State};
use nissy_core::{Cause, Move, Turn};
use serde::Deserialize;
use toml::Spanned;

use super::{Definition, Robot};

/// The most moves in one action.
const MAX_MOVES: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    states: Option<Spanned<Vec<String>>>,
    action: Vec<Spanned<Entry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Option<String>,
    #[serde(default)]
    moves: String,
    cost: toml::Value,
    transitions: Option<BTreeMap<String, String>>,
}

/// Why a text describes no robot that can solve every cube. The message names the line, if one is at
/// fault, and holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub struct FileError {
    line: Option<usize>,
    cause: String,
}

impl From<&FileError> for Cause {
    fn from(_: &FileError) -> Self {
        Self::Robot
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.cause.chars().try_for_each(|letter| match is_printable(letter) {
            true => f.write_char(letter),
            false => write!(f, "{}", letter.escape_debug()),
        })
    }
}

fn is_printable(letter: char) -> bool {
    matches!(letter, '\'' | '"' | '\\') || letter.escape_debug().len() == 1
}

impl Robot {
    /// The robot that `text` describes, in its first state.
    ///
    /// ```
    /// let text = r#"
    ///     action = [
    ///         { name = "flip", moves = "x", cost = 600 },
    ///         { name = "spin", moves = "y", cost = 300 },
    ///         { name = "turn", moves = "D", cost = 700 },
    ///     ]
    /// "#;
    /// let robot = nissy_std::robot::Robot::from_toml(text)?;
    /// assert_eq!(robot.plan([nissy_core::Turn::B2])?.to_string(), "x D D");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is not in the format, or [`Robot::new`] would refuse the robot.
    pub fn from_toml(text: &str) -> Result<Self, FileError> {
        let error = |span: Option<Range<usize>>, cause: String| {
            let breaks = |end| text.bytes().take(end).filter(|&byte| byte == b'\n').count();
            FileError { line: span.map(|span| 1 + breaks(span.start)), cause }
        };
        let File { states, action: entries } =
            toml::from_str(text).map_err(|why| error(why.span(), why.message().into()))?;
        let states = match states {
            Some(names) => {
                state_names(names.get_ref()).map_err(|why| error(Some(names.span()), why))?
            }
            None => vec!["ready".into()],
        };
        let actions = entries.iter().map(|entry| {
            entry.get_ref().definition(&states).map_err(|why| error(Some(entry.span()), why))
        });
        let actions = actions.collect::<Result<_, _>>()?;
        let names = states.clone();
        Self::checked(states, actions, Configuration::default()).map_err(|why| match why {
            RobotError::TooFewFaces { state, .. } if names.len() > 1 => {
                error(None, format!("from the state `{}`, {why}", names[state.index()]))
            }
            _ => error(why.action().map(|action| entries[action].span()), why.to_string()),
        })
    }
}

/// A name ends up in a terminal, and at the start of a line that may also hold a comment.
fn check_name(name: &str) -> Result<(), String> {
    // Only at the start of a string is a combining mark escaped.
    let is_plain = name.replace(['\'', '"', '\\'], "").escape_debug().all(|letter| letter != '\\');
    if name.trim().is_empty() || !is_plain || name.contains("//") {
        return Err(format!("the name `{name}` is blank, or has a control character or `//`"));
    }
    Ok(())
}

fn state_names(states: &[String]) -> Result<Vec<String>, String> {
    if !(1..=robot::Robot::MAX_STATES).contains(&states.len()) {
        return Err(RobotError::StateCount.to_string());
    }
    for (index, name) in states.iter().enumerate() {
        check_name(name)?;
        if states[..index].contains(name) {
            return Err(format!("the state `{name}` is listed twice"));
        }
    }
    Ok(states.to_vec())
}

impl Entry {
    fn definition(&self, states: &[String]) -> Result<Definition, String> {
        let moves = self.moves().map_err(|why| format!("in the moves of this action: {why}"))?;
        let cost =
            self.cost.as_integer().ok_or("a cost is a whole number, such as 600 for 0.6 s")?;
        // The core refuses a cost of 0 by giving the range, which suits any other that is out of it.
        let cost = Cost::new(cost.try_into().unwrap_or(0));
        let name = match &self.name {
            Some(name) => check_name(name).map(|()| name.clone())?,
            None if moves.is_empty() => return Err("an action needs moves or a name".into()),
            None => robot::Action::new(&moves, cost).to_string(),
        };
        let state = |name: &String| match states.iter().position(|state| state == name) {
            Some(index) => Ok(State::new(index as u8)),
            None => Err(format!("the state `{name}` is not among `states`")),
        };
        let transition = |(from, to)| Ok((state(from)?, state(to)?));
        let transitions: Result<_, String> = match &self.transitions {
            Some(transitions) => transitions.iter().map(transition).collect(),
            None => states.iter().zip(states).map(transition).collect(),
        };
        Ok(Definition { name, moves, cost, transitions: transitions? })
    }

    fn moves(&self) -> Result<Vec<Move>, Box<dyn std::error::Error>> {
        let mut buffer = [Move::from(Turn::U); MAX_MOVES];
        let notation = Notation::parse(&self.moves, Parentheses::Group)?;
        let alg =
            notation.expand(&mut buffer).or(Err(format!("there are more than {MAX_MOVES}")))?;
        Ok(alg.moves().to_vec())
    }
}
