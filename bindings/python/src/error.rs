//! Errors, on their way to the exceptions of `nissy._errors`.

use std::fmt::Display;
use std::io;
use std::str::FromStr;

use nissy_core::{Cause, UnknownName};
use pyo3::prelude::*;

/// An error that can be made on any thread.
#[derive(Debug)]
pub struct Error {
    cause: Cause,
    message: String,
    /// What the system said, which becomes the exception's `__cause__`.
    source: Option<io::Error>,
}

impl Error {
    pub fn new(cause: Cause, message: impl Display) -> Self {
        Self { cause, message: message.to_string(), source: None }
    }

    /// Any error of the core.
    pub fn of(error: impl Into<Cause> + Display) -> Self {
        Self { message: error.to_string(), cause: error.into(), source: None }
    }
}

impl From<nissy_std::Error> for Error {
    fn from(error: nissy_std::Error) -> Self {
        use nissy_std::Error::{Read, Write};
        let source = match &error {
            Read { cause, .. } | Write { cause, .. } => cause.raw_os_error(),
            _ => None,
        };
        Self { source: source.map(io::Error::from_raw_os_error), ..Self::of(&error) }
    }
}

impl<'py> IntoPyObject<'py> for Error {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let errors = py.import("nissy._errors")?;
        let exception = errors.call_method1("error", (self.cause.name(), self.message))?;
        if let Some(source) = self.source {
            exception.setattr("__cause__", PyErr::from(source))?;
        }
        Ok(exception)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        Python::attach(|py| {
            error.into_pyobject(py).map_or_else(|failure| failure, Self::from_value)
        })
    }
}

/// Reads the name that was given for `keyword`.
pub fn named<T: FromStr<Err = UnknownName>>(keyword: &str, text: &str) -> Result<T, Error> {
    text.parse().map_err(|why| Error::new(Cause::from(why), format_args!("{keyword}: {why}")))
}
