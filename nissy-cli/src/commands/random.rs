//! `nissy random`.

use std::io::Write;

use clap::Args;
use nissy_core::Generators;
use nissy_core::format::Format;
use nissy_core::goal::Subset;
use nissy_std::RandomCubes;

use super::cubes::Renderer;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::format_parser;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  nissy random
  nissy random --subset ll
  nissy random -n 100 --seed 1 --to facelets")]
pub struct Random {
    /// How many cubes
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Give the same cubes every time
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Only from corners, edges, eo, dr, htr, ll, pll, or the cubes at a goal such as cross or f2l
    #[arg(long, value_name = "NAME")]
    subset: Option<Subset>,
    /// Only from the cubes that these moves can make, such as "R U"
    #[arg(long, value_name = "MOVES", conflicts_with = "subset")]
    moves: Option<Generators>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value_t = Format::Moves)]
    #[arg(ignore_case = true, value_parser = format_parser())]
    to: Format,
}

impl Random {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        let cubes = self.seed.map_or_else(unseeded, |seed| Ok(RandomCubes::seeded(seed)))?;
        let subset = self.subset.or(self.moves.map(Subset::made_by));
        let mut cubes = subset.into_iter().fold(cubes, RandomCubes::within);
        let mut renderer = Renderer::new(self.to);
        for index in 0..self.count {
            context.proceed()?;
            let gap = if self.to == Format::Net && index > 0 { "\n" } else { "" };
            let text = renderer.render(cubes.draw(), context)?;
            anstream::stdout().write_all(format!("{gap}{text}\n").as_bytes())?;
        }
        Ok(Exit::Done)
    }
}

fn unseeded() -> Result<RandomCubes, Failure> {
    RandomCubes::new().map_err(|error| Failure::usage(format_args!("{error}; give --seed")))
}
