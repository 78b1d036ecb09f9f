//! A step as its users know it: by name, on some axes or on all.

use core::fmt;

use super::axes::{Axes, On};
use super::definition::{Definition, Description};
use super::steps::for_each_step;
use super::tables::TABLES;
use crate::Axis;
use crate::table::step::Spec;

static DESCRIPTIONS: &[Description] = &for_each_step!(|D| D::DESCRIPTION);

/// The most bytes in the name of a step.
const MAX_NAME_LEN: usize = 24;

/// One step of a solve, on given axes (`drud-eofb`) or on all that are ready (`dr-eo`).
///
/// It parses from its name and displays as it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    /// Its place in the list of steps.
    place: u8,
    /// `None` tries them all.
    axes: Option<Axes>,
}

impl Step {
    /// Every step under its name without axes: `eo`, `co`, `dr` and so on.
    pub fn families() -> impl Iterator<Item = Self> {
        (0..DESCRIPTIONS.len() as u8).map(|place| Self { place, axes: None }.family())
    }

    /// Every step that has a name: each family, then its [`axes`](Self::axes).
    pub fn all() -> impl Iterator<Item = Self> {
        Self::families().flat_map(|family| {
            core::iter::once(family).chain(family.axes().filter(move |&step| step != family))
        })
    }

    /// The steps on given axes that this one tries, which may be just itself.
    pub fn axes(self) -> impl Iterator<Item = Self> {
        let choices = self.on().choices();
        let named = choices.filter(move |&axes| self.axes.is_none_or(|own| own == axes));
        named.map(move |axes| Self { axes: Some(axes), ..self })
    }

    /// What the step does, in a line.
    pub fn summary(self) -> &'static str {
        self.description().summary
    }

    /// What the cube must have first, if anything: `EO on F/B`, `DR on some axis` or `HTR`.
    pub fn needs(self) -> Option<impl fmt::Display> {
        let goal = self.description().needs?;
        Some(fmt::from_fn(move |f| {
            f.write_str(goal.name)?;
            match (goal.on, self.axes) {
                (On::Neither, _) => Ok(()),
                (_, None) => f.write_str(" on some axis"),
                (On::A, Some(Axes { a: axis, .. })) | (On::B, Some(Axes { b: axis, .. })) => {
                    write!(f, " on {axis}")
                }
                (On::Both, Some(Axes { a, b })) => write!(f, " on {a} and {b}"),
            }
        }))
    }

    /// The table that the step needs, on any axis.
    pub fn table(self) -> Spec {
        TABLES[self.place()]
    }

    /// Whether the step takes [NISS](crate::solver::Options::with_niss) and has
    /// [variants](crate::solver::Options::with_variants): EO, CO, DR and HTR.
    pub fn allows_niss(self) -> bool {
        self.description().niss
    }

    /// The same step on every axis.
    pub(super) fn family(self) -> Self {
        Self { axes: (self.on() == On::Neither).then_some(Axes::STANDARD), ..self }
    }

    /// Its index in any array that `for_each_step!` makes.
    pub(super) fn place(self) -> usize {
        self.place.into()
    }

    pub(super) fn description(self) -> &'static Description {
        &DESCRIPTIONS[self.place()]
    }

    /// `A` and `B`, for one of [`axes`](Self::axes).
    pub(super) fn chosen_axes(self) -> Axes {
        self.axes.unwrap_or(Axes::STANDARD)
    }

    fn on(self) -> On {
        On::named_in(self.description().name)
    }

    fn name(self) -> heapless::String<MAX_NAME_LEN> {
        let axis = |axis: Axis| ["ud", "rl", "fb"][axis.index()];
        let Description { family, name, .. } = self.description();
        let mut spelt = heapless::String::new();
        for letter in if self.axes.is_some() { name } else { family }.chars() {
            let written = match letter {
                'A' => spelt.push_str(axis(self.chosen_axes().a)),
                'B' => spelt.push_str(axis(self.chosen_axes().b)),
                _ => spelt.push(letter),
            };
            written.expect("no name is longer than MAX_NAME_LEN");
        }
        spelt
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name())
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({self})")
    }
}

from_name!(Step, Step::all(), "a step, such as eo, drud-eofb or htrfin");
