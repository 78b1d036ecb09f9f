//! Cubes from text and from chance, and back to text.

use nissy_core::alg::Doubt;
use nissy_core::format::{Format, Parsed, Parser};
use nissy_core::goal::Subset;
use nissy_core::{Cause, Cube};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{RngCore, SeedableRng};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::failure::{Failure, Result, named, optional};

/// A text, and how to read it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub text: String,
    format: Option<String>,
    layout: Option<String>,
    parentheses: Option<String>,
    commas: Option<String>,
}

impl Source {
    pub fn parser(&self) -> Result<Parser> {
        let parser = match self.format.as_deref() {
            None => Parser::new(),
            Some("2x2x2") => Parser::new().with_pocket_cube(),
            Some(format) => Parser::new().with_format(named("format", format)?),
        };
        Ok(parser
            .with_layout(optional("layout", &self.layout)?.unwrap_or_default())
            .with_parentheses(optional("parentheses", &self.parentheses)?.unwrap_or_default())
            .with_commas(optional("commas", &self.commas)?.unwrap_or_default()))
    }

    pub fn parse(&self) -> Result<Parsed> {
        self.parser()?.parse(&self.text).map_err(|why| Failure::reading(&self.text, why))
    }

    pub fn cube(&self) -> Result<Cube> {
        Ok(self.parse()?.cube())
    }
}

/// Which random cube to draw.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// In decimal, since a number of JSON may lose digits.
    seed: Option<String>,
    entropy: [u8; 32],
    subset: Option<String>,
    moves: Option<String>,
}

impl Draw {
    pub fn cube(&self) -> Result<Cube> {
        let refuse = |message| Failure::new(Cause::BadOption, message);
        let mut random = match self.seed.as_deref().map(str::parse) {
            None => Pcg64::from_seed(self.entropy),
            Some(Ok(seed)) => Pcg64::seed_from_u64(seed),
            Some(Err(_)) => return Err(refuse("seed: expected a whole number from 0 to 2^64 - 1")),
        };
        let bits = || random.next_u64();
        match (optional::<Subset>("subset", &self.subset)?, optional("moves", &self.moves)?) {
            (None, None) => Ok(Cube::random(bits)),
            (Some(subset), None) => Ok(subset.random(bits)),
            (None, Some(moves)) => Ok(Subset::made_by(moves).random(bits)),
            (Some(_), Some(_)) => Err(refuse("give a subset or moves, but not both")),
        }
    }
}

pub fn describe(cube: Cube, doubts: impl Iterator<Item = Doubt>) -> Value {
    json!({
        "facelets": cube.to_string(),
        "isSolved": cube.is_solved(),
        "isSolvable": cube.check().is_ok(),
        "notes": crate::texts(doubts),
    })
}

pub fn write(cube: Cube, format: &str) -> Result<String> {
    let text = named::<Format>("format", format)?.display(cube).map(|text| text.to_string());
    text.ok_or_else(|| Failure::new(Cause::BadOption, "moves take a solver, so use `scramble`"))
}
