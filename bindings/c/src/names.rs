//! The core's enums by number, and their names as C strings.

use core::ffi::c_char;
use core::ptr;

use nissy_core::Cause;
use nissy_core::format::Format;

/// The value that C numbers `number`: its place among `all`, from 1.
pub fn numbered<T>(all: &[T], number: i32) -> Option<&T> {
    all.get(usize::try_from(number).ok()?.checked_sub(1)?)
}

/// The name of the value of `$all` that is [`numbered`] `$number`, or NULL.
macro_rules! name_among {
    ($all:expr, $number:expr) => {{
        static NAMES: [[u8; 16]; $all.len()] = {
            let (mut names, mut index) = ([[0; _]; _], 0);
            while index < $all.len() {
                let name = $all[index].name().as_bytes();
                assert!(name.len() < 16, "there is no room for the NUL");
                names[index].split_at_mut(name.len()).0.copy_from_slice(name);
                index += 1;
            }
            names
        };
        numbered(&NAMES, $number).map_or(ptr::null(), |name| name.as_ptr().cast())
    }};
}

#[unsafe(no_mangle)]
extern "C" fn nissy_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[unsafe(no_mangle)]
extern "C" fn nissy_error_name(status: i32) -> *const c_char {
    name_among!(Cause::ALL, status)
}

#[unsafe(no_mangle)]
extern "C" fn nissy_format_name(format: i32) -> *const c_char {
    name_among!(Format::ALL, format)
}

#[cfg(feature = "std")]
#[unsafe(no_mangle)]
extern "C" fn nissy_option_name(option: i32) -> *const c_char {
    name_among!(nissy_core::catalogue::Key::ALL, option)
}
