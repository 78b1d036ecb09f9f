//! Robots and their plans.

use nissy_core::Cause;
use nissy_core::format::Parser;
use nissy_core::robot::{Configuration, State};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::{Error, named};
use crate::records::Plan;
use crate::sequence::Moves;

/// Each call may prepare a planner, which for the most tangled robots takes seconds.
#[pyclass(module = "nissy._native", frozen)]
#[derive(Debug)]
pub struct Robot(pub nissy_std::robot::Robot);

#[pymethods]
impl Robot {
    #[staticmethod]
    fn built_in(name: &str) -> Result<Self, Error> {
        nissy_std::robot::Robot::new(named("robot", name)?).map(Self).map_err(Error::of)
    }

    #[staticmethod]
    fn from_toml(py: Python<'_>, text: &str) -> Result<Self, Error> {
        let robot = py.detach(|| nissy_std::robot::Robot::from_toml(text));
        robot.map(Self).map_err(|why| Error::new(Cause::Robot, why))
    }

    fn starting_from(
        &self,
        py: Python<'_>,
        state: Option<&str>,
        pose: &str,
    ) -> Result<Self, Error> {
        let state = state.map_or(Some(State::default()), |name| self.0.state(name));
        let expected = || format!("state: expected one of {:?}", self.0.states());
        let state = state.ok_or_else(|| Error::new(Cause::BadOption, expected()))?;
        let start = Configuration::new(named("pose", pose)?, state);
        py.detach(|| self.0.clone().starting_from(start)).map(Self).map_err(Error::of)
    }

    fn states(&self) -> &[String] {
        self.0.states()
    }

    fn faces(&self) -> String {
        self.0.faces().to_string()
    }

    fn plan(&self, py: Python<'_>, moves: &Bound<'_, PyAny>) -> PyResult<Plan> {
        if let Ok(text) = moves.cast::<PyString>() {
            let notation = Parser::new().notation(text.to_str()?).map_err(Error::of)?;
            notation.unambiguous().map_err(Error::of)?;
        }
        let Moves(moves) = moves.extract()?;
        let plan = py.detach(|| self.0.plan(moves.iter())).map_err(Error::of)?;
        Ok(Plan::new(&plan, self.0.states()))
    }
}
