//! The robot's sensor, motors and flash. Standard input and output stand in for the first two.

use nissy_core::robot::Action;
use nissy_core::scan::Reading;
use nissy_core::table::TableError;
use semihosting::print;

use crate::qemu::{Line, read_line};

/// Reads a sticker, or gives `None` when the robot is switched off. Here that is a line with the
/// sensor's three channels, and any other line is a sticker that was not seen.
pub fn read_sticker() -> Option<Reading> {
    let channels = |text: &str| {
        let mut words = text.split_ascii_whitespace().map(|word| word.parse::<u16>().ok());
        let channels = [words.next()??, words.next()??, words.next()??];
        words.next().is_none().then_some(channels)
    };
    Some(match read_line(&mut [0; 32])? {
        Line::Text(text) => channels(text).map_or(Reading::UNSEEN, Reading::from),
        Line::TooLong | Line::NotText => Reading::UNSEEN,
    })
}

/// Drives the motors through one action.
pub fn perform(action: &Action<'_>) {
    print!("{action} ");
}

/// The bytes of the table, which is a part of the program.
#[cfg(not(feature = "partition"))]
#[inline(always)]
pub fn table() -> Result<&'static [u8], TableError> {
    Ok(nissy_core::include_twophase!().0)
}

/// The bytes of the table, which was written to a partition of its own.
#[cfg(feature = "partition")]
#[inline(always)]
pub fn table() -> Result<&'static [u8], TableError> {
    use core::ops::ControlFlow;

    use nissy_core::Metric;
    use nissy_core::table::TableSpec;
    use nissy_core::table::twophase::{Size, Spec};

    const SPEC: Spec = Spec::new(Size::Mib2, Metric::HalfTurn);
    const LEN: usize = SPEC.table_len() as usize;
    unsafe extern "C" {
        // SAFETY: `memory.x` puts it at the start of a region of flash that is at least this long.
        // Nothing writes there while the program runs, and any bytes are valid.
        safe static _table: [u8; LEN];
    }
    // With a table that was only half written, a search would never end. This is not inlined, so
    // that its stack is free again for the search.
    #[inline(never)]
    fn verify() -> Result<(), TableError> {
        SPEC.verify(&_table, &mut |_| ControlFlow::Continue(())).map(drop)
    }
    verify().map(|()| &_table[..])
}
