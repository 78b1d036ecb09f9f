//! `nissy cube`.

use clap::{Args, Subcommand};
use nissy_core::{Coordinates, Cube};

use super::alg::{SymmetryArgs, expand};
use super::batch;
use super::output::{Renderer, ToArgs, print_each};
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{CubeArgs, Record, join};

/// Apply moves to a cube, or compose, invert or transform cubes.
#[derive(Debug, Subcommand)]
#[command(after_help = "Example:\n  nissy cube invert \"R U F\" --to nissy")]
pub enum Command {
    /// Make moves on a cube. Moves in NISS parentheses are made on its inverse.
    #[command(
        override_usage = "nissy cube apply [OPTIONS] [CUBE] <MOVES>...",
        mut_arg("words", |arg| arg.help("A cube, unless a file or a pipe gives those, then moves")),
        after_help = "Example:\n  nissy cube apply ABCDEFGH=ABCDEFGHIJKL=A \"R U\""
    )]
    Apply(Operands),

    /// Follow a cube with the moves that make other cubes.
    #[command(
        override_usage = "nissy cube compose [OPTIONS] [CUBE] <NEXT>...",
        mut_arg("words", |arg| arg.help("One cube an argument; a file or a pipe can give the first")),
        after_help = "Example:\n  nissy cube compose FECDABGH=EFCDBAGHIJKL=A \"R U\""
    )]
    Compose(Operands),

    /// Give the cube whose scramble is this one's solution.
    #[command(after_help = "Example:\n  nissy cube invert \"R U F\"")]
    Invert(Operands),

    /// Rotate or mirror a cube's pattern.
    #[command(after_help = "Example:\n  nissy cube transform \"rotation UR\" \"R U F\"")]
    Transform {
        #[command(flatten)]
        symmetry: SymmetryArgs,

        #[command(flatten)]
        operands: Operands,
    },

    /// Build a cube from its four coordinates.
    #[command(after_help = "Example:\n  nissy cube build --eo 2047")]
    Build(Build),
}

#[derive(Debug, Args)]
pub struct Operands {
    #[command(flatten)]
    cubes: CubeArgs,

    #[command(flatten)]
    output: ToArgs,
}

impl Operands {
    /// Takes the arguments after the first cube, which may come from a file or a pipe.
    fn take_rest(&mut self, missing: &str) -> Result<Vec<String>, Failure> {
        let source = &mut self.cubes.source;
        let has_first = source.file.is_none() && source.words.len() > 1;
        let rest = source.words.split_off(has_first.into());
        if rest.is_empty() { Err(Failure::usage(missing)) } else { Ok(rest) }
    }

    fn print(&self, context: &mut Context, change: impl Fn(Cube) -> Cube) -> Result<Exit, Failure> {
        print_each(&self.cubes, self.output.to, context, change)
    }
}

#[derive(Debug, Args)]
pub struct Build {
    /// The corners' permutation, below 40320.
    #[arg(long, value_name = "N", default_value_t)]
    cp: u32,

    /// The corners' orientation, below 2187.
    #[arg(long, value_name = "N", default_value_t)]
    co: u32,

    /// The edges' permutation, below 479001600.
    #[arg(long, value_name = "N", default_value_t)]
    ep: u32,

    /// The edges' orientation, below 2048.
    #[arg(long, value_name = "N", default_value_t)]
    eo: u32,

    #[command(flatten)]
    output: ToArgs,
}

impl Command {
    pub fn run(self, context: &mut Context) -> Result<Exit, Failure> {
        match self {
            Self::Apply(mut operands) => {
                let moves = join(&operands.take_rest("give the moves to apply")?);
                let moves = Record::argument(&moves, &operands.cubes.reading.notation.moves());
                let mut buffer = Vec::new();
                let alg = expand(&moves, &mut buffer)?;
                let sides = [alg.inverse_moves(), alg.moves()];
                let [before, after] = sides.map(|side| Cube::from_iter(side.iter().copied()));
                operands.print(context, |cube| before.inverse().compose(cube).compose(after))
            }
            Self::Compose(mut operands) => {
                let mut next = Cube::SOLVED;
                for text in operands.take_rest("give the cubes to compose")? {
                    next = next.compose(operands.cubes.another(&text).parsed()?.cube());
                }
                operands.print(context, |cube| cube.compose(next))
            }
            Self::Invert(operands) => operands.print(context, Cube::inverse),
            Self::Transform { symmetry, mut operands } => {
                let symmetry = symmetry.read(&mut operands.cubes.source)?;
                operands.print(context, |cube| cube.transform(symmetry))
            }
            Self::Build(Build { cp, co, ep, eo, output }) => {
                let cube = Cube::from_coordinates(Coordinates {
                    corner_permutation: cp,
                    corner_orientation: co,
                    edge_permutation: ep,
                    edge_orientation: eo,
                });
                batch::print(
                    Renderer::new(output.to).render(cube.map_err(Failure::usage)?, context)?,
                )?;
                Ok(Exit::Done)
            }
        }
    }
}
