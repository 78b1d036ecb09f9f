//! `nissy.Sequence`.

use std::hash::{Hash, Hasher};

use nissy_core::alg::{MAX_MOVES, MAX_TEXT_LEN};
use nissy_core::format::Parser;
use nissy_core::{Axis, Cause, Move};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PySlice, PyString, PyTuple};

use crate::error::{Error, named};

/// Moves, in any notation that the command reads. It is immutable.
///
/// >>> print(Sequence("[R, U]").inverse() + "F")
/// U R U' R' F
///
/// Its items are its moves, as text. With NISS they come as in a solution: those outside the
/// parentheses, and then those inside, inverted.
///
/// parens: "niss", or "group" if parentheses only group moves.
/// commas: "separator", or "commutator" if "A, B" is [A, B].
#[pyclass(module = "nissy", frozen, eq, hash, sequence)]
#[derive(Debug)]
pub struct Sequence {
    pub value: nissy_std::Sequence,
    pub notes: Vec<String>,
}

/// An argument that stands for a sequence.
pub struct Moves(pub nissy_std::Sequence);

impl FromPyObject<'_, '_> for Moves {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Sequence::of(&object).map(|sequence| Self(sequence.value))
    }
}

/// The parser for the keywords `parens` and `commas`.
pub fn dialect(parens: &str, commas: &str) -> Result<Parser, Error> {
    let parser = Parser::new().with_parentheses(named("parens", parens)?);
    Ok(parser.with_commas(named("commas", commas)?))
}

impl Sequence {
    /// The sequence that an argument stands for, with its notes.
    pub fn of(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(sequence) = object.cast::<Self>() {
            let Self { value, notes } = sequence.get();
            Ok(Self { value: value.clone(), notes: notes.clone() })
        } else if let Ok(text) = object.cast::<PyString>() {
            Ok(Self::read(text.to_str()?, Parser::new())?)
        } else {
            let kind = object.get_type().name()?;
            Err(PyTypeError::new_err(format!("expected a Sequence or a str, not {kind}")))
        }
    }

    fn read(text: &str, parser: Parser) -> Result<Self, Error> {
        let notation = parser.notation(text).map_err(Error::of)?;
        let notes = notation.doubts().map(|doubt| doubt.to_string()).collect();
        Ok(Self { value: notation.into(), notes })
    }

    fn of_sides(normal: &[Move], inverse: &[Move]) -> Result<Self, Error> {
        let (normal, inverse) = (normal.iter().copied(), inverse.iter().copied());
        nissy_std::Sequence::try_from_sides(normal, inverse).map(Self::from).map_err(Error::of)
    }

    /// The move at `index` of the sequence as a solution.
    fn at(&self, index: usize) -> Move {
        let inverted = || self.value.inverse_moves()[self.value.len() - 1 - index].inverse();
        self.value.moves().get(index).copied().unwrap_or_else(inverted)
    }

    /// This and `other` in some `order`; or `NotImplemented`, if that is no sequence.
    fn join<'py>(
        &self,
        other: &Bound<'py, PyAny>,
        order: impl FnOnce(&nissy_std::Sequence, &nissy_std::Sequence) -> nissy_std::Sequence,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        if !other.is_instance_of::<Self>() && !other.is_instance_of::<PyString>() {
            return Ok(py.NotImplemented().into_bound(py));
        }
        let Moves(other) = other.extract()?;
        check_length(self.value.len() + other.len())?;
        Self::from(order(&self.value, &other)).into_bound_py_any(py)
    }
}

fn check_length(moves: usize) -> Result<(), Error> {
    let refusal = || Error::new(Cause::Limit, format!("a sequence has at most {MAX_MOVES} moves"));
    (moves <= MAX_MOVES).then_some(()).ok_or_else(refusal)
}

#[pymethods]
impl Sequence {
    #[new]
    #[pyo3(signature = (text = "", /, *, parens = "niss", commas = "separator"))]
    fn new(text: &str, parens: &str, commas: &str) -> Result<Self, Error> {
        Self::read(text, dialect(parens, commas)?)
    }

    /// How its text was read, where that could mean something else: a sentence each.
    ///
    /// They are no part of its value, so a copy has none.
    #[getter]
    fn notes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.notes)
    }

    /// The moves outside NISS parentheses, and those inside.
    fn sides(&self) -> (Self, Self) {
        let side = |moves: &[Move]| nissy_std::Sequence::from(moves).into();
        (side(self.value.moves()), side(self.value.inverse_moves()))
    }

    /// The sequence that undoes it. With NISS, the sides change places.
    fn inverse(&self) -> Self {
        self.value.inverse().into()
    }

    /// The same solution without NISS.
    fn unniss(&self) -> Self {
        self.value.unniss().into()
    }

    /// The same effect, as face turns that do not cancel and then rotations.
    fn cleanup(&self) -> Self {
        self.value.cleanup().into()
    }

    /// Its mirror image in the plane "M", "E" or "S".
    #[pyo3(signature = (plane = "M", /))]
    fn mirror(&self, plane: &str) -> Result<Self, Error> {
        let axis = match plane {
            "M" => Axis::RL,
            "E" => Axis::UD,
            "S" => Axis::FB,
            _ => return Err(Error::new(Cause::BadOption, "plane: expected M, E or S")),
        };
        Ok(self.value.mirror(axis).into())
    }

    /// Its moves under a symmetry, such as "rotation UR" or "mirrored UF".
    #[pyo3(signature = (symmetry, /))]
    fn transform(&self, symmetry: &str) -> Result<Self, Error> {
        Ok(self.value.transform(named("symmetry", symmetry)?).into())
    }

    /// Itself, and then each other choice of direction for the quarter turns that end a side.
    fn variations(&self) -> Vec<Self> {
        self.value.variations().map(Self::from).collect()
    }

    /// Its length as written, in "htm", "qtm", "stm", "axial" or "axial-qtm".
    ///
    /// `len` counts every move as one, rotations too.
    #[pyo3(signature = (metric = "htm"))]
    fn length(&self, metric: &str) -> Result<usize, Error> {
        Ok(self.value.count(named("metric", metric)?))
    }

    /// Whether the two differ at most in the order of neighbouring moves on one axis.
    #[pyo3(signature = (other, /))]
    fn same_moves(&self, other: Moves) -> bool {
        self.value.same_moves(&other.0)
    }

    /// Whether the two, as solutions, do the same to a cube and to how it is held.
    #[pyo3(signature = (other, /))]
    fn same_effect(&self, other: Moves) -> bool {
        self.value.same_effect(&other.0)
    }

    fn __len__(&self) -> usize {
        self.value.len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let name = |next: Move| PyString::intern(py, &next.to_string());
        self.value.iter().map(name).collect::<Vec<_>>().into_pyobject(py)?.try_iter()
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, len) = (key.py(), self.value.len() as isize);
        if let Ok(slice) = key.cast::<PySlice>() {
            let range = slice.indices(len)?;
            let nth = |n| self.at((range.start + n as isize * range.step) as usize);
            let moves: nissy_std::Sequence = (0..range.slicelength).map(nth).collect();
            return Self::from(moves).into_bound_py_any(py);
        }
        let index: isize = key.extract()?;
        if !(-len..len).contains(&index) {
            return Err(PyIndexError::new_err("Sequence index out of range"));
        }
        self.at(index.rem_euclid(len) as usize).to_string().into_bound_py_any(py)
    }

    fn __add__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.join(other, |this, other| this.clone() + other)
    }

    fn __radd__<'py>(&self, other: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.join(other, |this, other| other.clone() + this)
    }

    fn __mul__(&self, times: isize) -> Result<Self, Error> {
        let times = times.max(0).unsigned_abs();
        check_length(self.value.len().saturating_mul(times))?;
        let (normal, inverse) = (self.value.moves(), self.value.inverse_moves());
        Self::of_sides(&normal.repeat(times), &inverse.repeat(times))
    }

    fn __rmul__(&self, times: isize) -> Result<Self, Error> {
        self.__mul__(times)
    }

    fn __str__(&self) -> String {
        self.value.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Sequence({})", PyString::new(py, &self.__str__()).repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        if self.value.len() <= MAX_TEXT_LEN / "Rw2 ".len() / 2 {
            return (py.get_type::<Self>(), (self.__str__(),)).into_pyobject(py);
        }
        // Its text might be too long to read back, so it goes as the sum of two halves.
        let sides = [self.value.moves(), self.value.inverse_moves()];
        let [normal, inverse] = sides.map(|side| side.split_at(side.len() / 2));
        let halves = (Self::of_sides(normal.0, inverse.0)?, Self::of_sides(normal.1, inverse.1)?);
        (py.import("operator")?.getattr("add")?, halves).into_pyobject(py)
    }
}

impl From<nissy_std::Sequence> for Sequence {
    fn from(value: nissy_std::Sequence) -> Self {
        Self { value, notes: Vec::new() }
    }
}

impl PartialEq for Sequence {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Hash for Sequence {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}
