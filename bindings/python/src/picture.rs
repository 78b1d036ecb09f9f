//! A cube's net in SVG.

use std::fmt;

use nissy_core::format::facelets;
use nissy_core::{Cube, Face};

const STICKER: usize = 24;
const GAP: usize = 4;
/// From one face to the next.
const PITCH: usize = 3 * STICKER + GAP;

/// The column and the row of each face, in the order of facelets.
const PLACES: [(usize, usize); 6] = [(1, 0), (2, 1), (1, 1), (1, 2), (0, 1), (3, 1)];

/// The initial of a face's colour, the colour, and an ink that reads well on it.
const fn paint(face: Face) -> (char, &'static str, &'static str) {
    match face {
        Face::U => ('W', "#ffffff", "#000"),
        Face::R => ('R', "#c41e3a", "#fff"),
        Face::F => ('G', "#2fb457", "#000"),
        Face::D => ('Y', "#ffd500", "#000"),
        Face::L => ('O', "#ff8a1f", "#000"),
        Face::B => ('B', "#0051ba", "#fff"),
    }
}

pub fn svg(cube: Cube) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let (width, height) = (4 * PITCH + GAP, 3 * PITCH + GAP);
        writeln!(
            f,
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' role='img' font-family='sans-serif' font-size='13' \
             text-anchor='middle'>\n<title>The net of the cube {cube}</title>"
        )?;
        for (index, face) in facelets::faces(cube).into_iter().enumerate() {
            let ((column, row), (initial, colour, ink)) = (PLACES[index / 9], paint(face));
            let x = GAP + column * PITCH + index % 3 * STICKER;
            let y = GAP + row * PITCH + index % 9 / 3 * STICKER;
            let (middle, baseline) = (x + STICKER / 2, y + 17);
            writeln!(
                f,
                "<rect x='{x}' y='{y}' width='{STICKER}' height='{STICKER}' fill='{colour}' \
                 stroke='#222'/><text x='{middle}' y='{baseline}' fill='{ink}'>{initial}</text>"
            )?;
        }
        f.write_str("</svg>")
    })
}
