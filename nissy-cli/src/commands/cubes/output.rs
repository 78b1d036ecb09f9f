//! Cubes as the text that `--to` asks for.

use anstream::{AutoStream, ColorChoice};
use clap::Args;
use nissy_core::format::{Format, net};
use nissy_core::{Cube, Move};

use super::batch;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::{CubeArgs, format_parser, solvable};

#[derive(Clone, Copy, Debug, Args)]
pub struct ToArgs {
    /// The format to write.
    #[arg(
        long,
        value_name = "FORMAT",
        ignore_case = true,
        default_value_t = Format::Facelets,
        value_parser = format_parser()
    )]
    pub to: Format,
}

/// The text of `cube`, with no line break at the end. A net is in colour if the output takes it.
pub fn render(cube: Cube, format: Format, context: &mut Context) -> Result<String, Failure> {
    if format == Format::Net && AutoStream::choice(&std::io::stdout()) != ColorChoice::Never {
        return Ok(net::display_colored(cube).to_string());
    }
    format.display(cube).map_or_else(|| scramble(cube, context), |text| Ok(text.to_string()))
}

/// Face turns that make `cube`, then the rotations that hold it as it is held.
fn scramble(cube: Cube, context: &mut Context) -> Result<String, Failure> {
    let rotations = cube.orientation().rotations();
    let upright = solvable(cube)?.compose(Cube::from_iter(rotations.clone()).inverse());
    let turns = context.scramble(&upright)?;
    let moves = turns.turns().iter().map(|&turn| Move::from(turn)).chain(rotations);
    Ok(moves.map(|next| next.to_string()).collect::<Vec<_>>().join(" "))
}

/// Prints what `change` makes of each cube of the input.
pub fn print_each(
    cubes: &CubeArgs,
    format: Format,
    context: &mut Context,
    change: impl Fn(Cube) -> Cube,
) -> Result<Exit, Failure> {
    let records = cubes.records(&context.control)?;
    let mut lead = "";
    batch::answer_each(records, |record| {
        let text = format!("{lead}{}", render(change(record.parsed()?.cube()), format, context)?);
        lead = if format == Format::Net { "\n" } else { "" };
        batch::print(text)
    })
}
