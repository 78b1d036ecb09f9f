//! Random cubes, scrambles and their inverses.

use nissy_core::alg::{Notation, Parentheses};
use nissy_core::goal::Subset;
use nissy_std::{RandomCubes, Sequence};

use super::handle::Handle;
use super::store::Store;
use crate::cube::Cube;
use crate::error::{Report, Result, Status};
use crate::pointer::{In, Out, Text};
use crate::text;

pub fn notation(moves: Text<'_>) -> Result<Notation<'_>> {
    Ok(Notation::parse(moves.get("moves")?, Parentheses::Niss)?)
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_random(
    cube: Out<Cube>,
    subset: Text,
    seed: In<u64>,
    error: Report,
) -> Status {
    error.call(|_| {
        let subset = subset.optional("subset")?.map(str::parse::<Subset>).transpose()?;
        let cubes = match seed.optional("seed")? {
            Some(&seed) => RandomCubes::seeded(seed),
            None => RandomCubes::new()?,
        };
        cube.get("cube")?.set(&subset.into_iter().fold(cubes, RandomCubes::within).draw());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_scramble(
    moves: Out<u8>,
    size: usize,
    store: In<Handle<Store>>,
    cube: In<Cube>,
    error: Report,
) -> Status {
    error.call(|_| {
        let cube = match cube.optional("cube")? {
            Some(cube) => cube.get("cube")?,
            None => RandomCubes::new()?.draw(),
        };
        text::give(moves, size, "moves", &Handle::get(store)?.get()?.scramble(&cube)?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_moves_invert(
    inverse: Out<u8>,
    size: usize,
    moves: Text,
    error: Report,
) -> Status {
    error
        .call(|_| text::give(inverse, size, "inverse", &Sequence::from(notation(moves)?).inverse()))
}
