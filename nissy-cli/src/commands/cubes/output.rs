//! Cubes as the text that `--to` asks for.

use anstream::{AutoStream, ColorChoice};
use clap::Args;
use nissy_core::Cube;
use nissy_core::format::{Format, net};
use nissy_std::Store;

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

/// Writes cubes in one format.
#[derive(Debug)]
pub struct Renderer {
    format: Format,
    /// Opened for the first scramble.
    store: Option<Store>,
}

impl Renderer {
    pub fn new(format: Format) -> Self {
        Self { format, store: None }
    }

    /// The text of `cube`, with no line break at the end. A net is in colour if the output takes it.
    pub fn render(&mut self, cube: Cube, context: &mut Context) -> Result<String, Failure> {
        let takes_color = || AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        if self.format == Format::Net && takes_color() {
            return Ok(net::display_colored(cube).to_string());
        }
        if let Some(text) = self.format.display(cube) {
            return Ok(text.to_string());
        }
        let cube = solvable(cube)?;
        let store = self.store.take().map_or_else(|| context.store(), Ok)?;
        Ok(self.store.insert(store).scramble(&cube)?.to_string())
    }
}

/// Prints what `change` makes of each cube of the input.
pub fn print_each(
    cubes: &CubeArgs,
    format: Format,
    context: &mut Context,
    change: impl Fn(Cube) -> Cube,
) -> Result<Exit, Failure> {
    let records = cubes.records(&context.control)?;
    let (mut renderer, mut lead) = (Renderer::new(format), "");
    batch::answer_each(records, |record| {
        let text = format!("{lead}{}", renderer.render(change(record.parsed()?.cube()), context)?);
        lead = if format == Format::Net { "\n" } else { "" };
        batch::print(text)
    })
}
