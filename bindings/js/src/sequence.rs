//! Sequences, which JavaScript keeps as their text.

use nissy_core::alg::{Alg, Doubt, Notation};
use nissy_core::format::Parser;
use nissy_core::{Cube, Move, Turn};
use serde_json::{Value, json};

use crate::cube::Source;
use crate::failure::{Failure, Result};
use crate::texts;

fn buffer(len: usize) -> Vec<Move> {
    vec![Turn::U.into(); len]
}

/// Shows `visit` the moves of `text`, and its doubts.
pub fn read<R>(
    parser: Parser,
    text: &str,
    visit: impl FnOnce(&mut Alg<'_>, &Notation<'_>) -> R,
) -> Result<R> {
    let notation = parser.notation(text).map_err(|why| Failure::reading(text, why))?;
    Ok(visit(&mut notation.expand(&mut buffer(notation.len()))?, &notation))
}

pub fn with_alg<R>(text: &str, visit: impl FnOnce(&mut Alg<'_>) -> R) -> Result<R> {
    read(Parser::new(), text, |alg, _| visit(alg))
}

fn describe(alg: &Alg<'_>, doubts: impl IntoIterator<Item = Doubt>) -> Value {
    json!({ "text": alg.to_string(), "normalLength": alg.moves().len(), "notes": texts(doubts) })
}

pub fn parse(source: &Source) -> Result<Value> {
    read(source.parser()?, &source.text, |alg, notation| describe(alg, notation.doubts()))
}

pub fn edited(text: &str, edit: impl FnOnce(&mut Alg<'_>)) -> Result<Value> {
    with_alg(text, |alg| {
        edit(alg);
        describe(alg, None)
    })
}

pub fn join(texts: &[String]) -> Result<Value> {
    // Each is written out first, or a comment in one would swallow the next.
    let plain = texts.iter().map(|text| with_alg(text, |alg| alg.to_string()));
    edited(&plain.collect::<Result<Vec<_>>>()?.join(" "), |_| ())
}

pub fn cleanup(text: &str) -> Result<Value> {
    with_alg(text, |alg| Ok(describe(&alg.cleanup(&mut buffer(alg.cleanup_len()))?, None)))?
}

/// `cube` after the moves. Those of the inverse side are made on its inverse.
pub fn apply(cube: Cube, text: &str) -> Result<Value> {
    read(Parser::new(), text, |alg, notation| {
        let [normal, inverse] =
            [alg.moves(), alg.inverse_moves()].map(|side| Cube::from_iter(side.iter().copied()));
        crate::cube::describe(inverse.inverse().compose(cube).compose(normal), notation.doubts())
    })
}
