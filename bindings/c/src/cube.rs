//! Cubes as plain data, and as text.

use nissy_core::format::{Format, Parser, facelets};
use nissy_core::{Cause, Corner, Edge, Face, Flip, Orientation, Twist};

use crate::error::{Failure, Report, Result, Status};
use crate::names::numbered;
use crate::pointer::{In, Out, Text};
use crate::text;

/// `nissy_cube`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Cube {
    pub corners: [u8; 8],
    pub twists: [u8; 8],
    pub edges: [u8; 12],
    pub flips: [u8; 12],
    pub top: u8,
    pub front: u8,
}

pub fn face(letter: u8) -> Option<Face> {
    Face::from_letter(letter.into())
}

/// The letters of the centres on top and in front.
pub fn letters(held: Orientation) -> [u8; 2] {
    [held.centre_at(Face::U).letter() as u8, held.centre_at(Face::F).letter() as u8]
}

/// The inverse of [`letters`].
#[inline(never)]
pub fn orientation(letters: &[u8]) -> Option<Orientation> {
    Orientation::ALL.iter().copied().find(|&held| self::letters(held) == letters)
}

impl Cube {
    #[inline(never)]
    pub fn set(&mut self, cube: &nissy_core::Cube) {
        for (index, &slot) in Corner::ALL.iter().enumerate() {
            let (piece, twist) = cube.corner(slot);
            (self.corners[index], self.twists[index]) = (piece as u8, twist as u8);
        }
        for (index, &slot) in Edge::ALL.iter().enumerate() {
            let (piece, flip) = cube.edge(slot);
            (self.edges[index], self.flips[index]) = (piece as u8, flip as u8);
        }
        [self.top, self.front] = letters(cube.orientation());
    }

    #[inline(never)]
    pub fn get(&self, name: &'static str) -> Result<nissy_core::Cube> {
        self.checked().ok_or(Failure::Invalid(name))
    }

    fn checked(&self) -> Option<nissy_core::Cube> {
        fn at<T: Copy>(all: &[T], index: u8) -> Option<T> {
            all.get(usize::from(index)).copied()
        }
        let mut corners = [(Corner::UFR, Twist::None); 8];
        for (index, slot) in corners.iter_mut().enumerate() {
            *slot = (at(&Corner::ALL, self.corners[index])?, at(&Twist::ALL, self.twists[index])?);
        }
        let mut edges = [(Edge::UF, Flip::None); 12];
        for (index, slot) in edges.iter_mut().enumerate() {
            *slot = (at(&Edge::ALL, self.edges[index])?, at(&Flip::ALL, self.flips[index])?);
        }
        nissy_core::Cube::from_pieces(corners, edges, orientation(&[self.top, self.front])?).ok()
    }
}

fn format_numbered(number: i32) -> Result<Format> {
    numbered(Format::ALL, number).copied().ok_or(Failure::Invalid("format"))
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_parse(cube: Out<Cube>, text: Text, format: i32, error: Report) -> Status {
    error.call(|error| {
        let (cube, text) = (cube.get("cube")?, text.get("text")?);
        let parser = match format {
            0 => Parser::new(),
            _ => Parser::new().with_format(format_numbered(format)?),
        };
        cube.set(&parser.parse(text).map_err(|why| error.tell(why))?.cube());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_from_facelets(cube: Out<Cube>, text: Text, error: Report) -> Status {
    error.call(|error| {
        let (cube, text) = (cube.get("cube")?, text.get("text")?);
        cube.set(&facelets::parse(text).map_err(|why| error.tell(why))?);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_write(
    text: Out<u8>,
    size: usize,
    cube: In<Cube>,
    format: i32,
    error: Report,
) -> Status {
    error.call(|error| {
        let cube = cube.get("cube")?.get("cube")?;
        let written = format_numbered(format)?.display(cube);
        let written =
            written.ok_or_else(|| error.say(Cause::Unsupported, &"moves take a solver"))?;
        text::give(text, size, "text", &written)
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_check(is_solved: Out<u8>, cube: In<Cube>, error: Report) -> Status {
    error.call(|error| {
        let cube = cube.get("cube")?.get("cube")?;
        if let Some(is_solved) = is_solved.optional("is_solved")? {
            *is_solved = cube.is_solved().into();
        }
        cube.check().map_err(|why| error.tell(why))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_compose(cube: Out<Cube>, next: In<Cube>, error: Report) -> Status {
    error.call(|_| {
        // It is copied first, since it may be the same cube.
        let next = next.get("next")?.get("next")?;
        let cube = cube.get("cube")?;
        cube.set(&cube.get("cube")?.compose(next));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_invert(cube: Out<Cube>, error: Report) -> Status {
    error.call(|_| {
        let cube = cube.get("cube")?;
        cube.set(&cube.get("cube")?.inverse());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_cube_notes(notes: Out<u8>, size: usize, text: Text, error: Report) -> Status {
    error.call(|error| {
        let parsed = Parser::new().parse(text.get("text")?).map_err(|why| error.tell(why))?;
        text::give(notes, size, "notes", &text::lines(|| parsed.doubts()))
    })
}
