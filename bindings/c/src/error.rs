//! How a call fails: a status, and a message in the caller's `nissy_error`.

use core::fmt::{self, Display};

use nissy_core::Cause;

use crate::pointer::Out;
use crate::text;

/// `nissy_status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Status(pub i32);

impl Status {
    pub const DONE: Self = Self(-1);
    pub const OK: Self = Self(0);
}

impl From<Cause> for Status {
    fn from(cause: Cause) -> Self {
        Self(cause.code().into())
    }
}

/// `nissy_error`.
#[repr(C)]
pub struct Error {
    pub status: Status,
    pub needed: u32,
    pub message: [u8; 504],
}

pub type Result<T = ()> = core::result::Result<T, Failure>;

/// Why a call is ending. The first few hold the name of an argument.
///
/// It holds none of the core's errors, since firmware would then link the text of them all. Those
/// go to [`Report::tell`] where they arise.
#[derive(Debug)]
pub enum Failure {
    Null(&'static str),
    Misaligned(&'static str),
    Uninitialised(&'static str),
    NotText(&'static str),
    Invalid(&'static str),
    Short {
        needed: usize,
    },
    /// The caller already has the message.
    Told(Cause),
    #[cfg(feature = "std")]
    Other(Cause, String),
}

impl Failure {
    pub fn cause(&self) -> Cause {
        match self {
            Self::Misaligned(_) | Self::Short { .. } => Cause::Buffer,
            Self::Told(cause) => *cause,
            #[cfg(feature = "std")]
            Self::Other(cause, _) => *cause,
            _ => Cause::Argument,
        }
    }

    pub fn write_to(&self, error: &mut Error) {
        error.set(self.cause(), self);
        if let Self::Short { needed } = *self {
            error.needed = needed.try_into().unwrap_or(u32::MAX);
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, fault) = match self {
            Self::Null(name) => (name, "is NULL"),
            Self::Misaligned(name) => (name, "is misaligned"),
            Self::Uninitialised(name) => (name, "is not initialised"),
            Self::NotText(name) => (name, "is not UTF-8"),
            Self::Invalid(name) => (name, "has a bad value"),
            Self::Short { needed } => return write!(f, "the buffer needs {needed} bytes"),
            Self::Told(_) => return Ok(()),
            #[cfg(feature = "std")]
            Self::Other(_, message) => return f.write_str(message),
        };
        write!(f, "`{name}` {fault}")
    }
}

impl Error {
    #[inline(never)]
    fn set(&mut self, cause: Cause, message: &dyn Display) {
        (self.status, self.needed) = (cause.into(), 0);
        text::write(&mut self.message, message);
    }
}

/// The `error` parameter.
#[repr(transparent)]
pub struct Report<'a>(Out<'a, Error>);

impl Report<'_> {
    /// Runs the body of a function, and lets no panic out of it.
    #[inline(always)]
    pub fn call(mut self, body: impl FnOnce(&mut Self) -> Result) -> Status {
        match guard(|| body(&mut self)) {
            Ok(()) => Status::OK,
            Err(failure) => self.fail(&failure),
        }
    }

    #[inline(never)]
    fn fail(&mut self, failure: &Failure) -> Status {
        if let (Ok(error), false) = (self.0.lend("error"), matches!(failure, Failure::Told(_))) {
            failure.write_to(error);
        }
        failure.cause().into()
    }

    /// Gives the caller one of the core's errors.
    pub fn tell(&mut self, why: impl Display + Copy + Into<Cause>) -> Failure {
        self.say(why.into(), &why)
    }

    #[inline(never)]
    pub fn say(&mut self, cause: Cause, message: &dyn Display) -> Failure {
        if let Ok(error) = self.0.lend("error") {
            error.set(cause, message);
        }
        Failure::Told(cause)
    }
}

/// As [`Report::call`], for a function that has no `error`.
#[inline(always)]
pub fn call(body: impl FnOnce() -> Result<Status>) -> Status {
    guard(body).unwrap_or_else(|failure| failure.cause().into())
}

#[cfg(not(feature = "std"))]
#[inline(always)]
fn guard<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    body()
}

#[cfg(feature = "std")]
fn guard<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let why = formatted.or(panic.downcast_ref().copied()).unwrap_or("a panic");
        Err(Failure::Other(Cause::Internal, format!("the library has a bug: {why}")))
    })
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use core::ffi::CStr;

    use super::*;

    #[test]
    fn a_panic_becomes_an_error() {
        let mut error = Error { status: Status::OK, needed: 7, message: [1; _] };
        let count = 1;
        let status = Report((&mut error).into()).call(|_| panic!("{count} too many"));
        assert_eq!([status, error.status], [Cause::Internal.into(); 2]);
        let message = CStr::from_bytes_until_nul(&error.message).unwrap();
        assert_eq!((message, error.needed), (c"the library has a bug: 1 too many", 0));
        assert_eq!(call(|| panic!("another")), Cause::Internal.into());
    }
}
