//! Errors, as `lib/error.ts` takes them.

use std::fmt::Display;
use std::str::FromStr;

use nissy_core::format::ParseError;
use nissy_core::{Cause, UnknownName};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::check;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug, Serialize)]
pub struct Failure {
    code: &'static str,
    message: String,
    #[serde(flatten)]
    details: Map<String, Value>,
}

impl Failure {
    pub fn new(cause: Cause, message: impl Display) -> Self {
        Self { code: cause.name(), message: message.to_string(), details: Map::new() }
    }

    pub fn with(mut self, detail: &str, value: impl Into<Value>) -> Self {
        self.details.insert(detail.into(), value.into());
        self
    }

    /// Why `text` cannot be read, and where.
    pub fn reading(text: &str, error: impl Into<ParseError>) -> Self {
        let error = error.into();
        let failure = Self::from(error);
        match (error, error.position().and_then(|byte| text.get(..byte))) {
            (ParseError::Stickers(why), _) => failure.with("diagnosis", check::invalid(&why)),
            // JavaScript indexes its strings in UTF-16.
            (_, Some(before)) => failure.with("position", before.encode_utf16().count()),
            _ => failure,
        }
    }
}

impl<E: Copy + Display + Into<Cause>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error.into(), error)
    }
}

/// The value that `text` names, for the option called `option`.
pub fn named<T: FromStr<Err = UnknownName>>(option: &str, text: &str) -> Result<T> {
    text.parse().map_err(|why| Failure::new(Cause::from(why), format_args!("{option}: {why}")))
}

/// The same for an option that may be left out.
pub fn optional<T: FromStr<Err = UnknownName>>(
    option: &str,
    text: &Option<String>,
) -> Result<Option<T>> {
    text.as_deref().map(|text| named(option, text)).transpose()
}
