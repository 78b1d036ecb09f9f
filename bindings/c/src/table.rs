//! Two-phase tables in the caller's memory.

use core::ops::ControlFlow;

use nissy_core::Metric;
use nissy_core::table::twophase::{self, Size, Spec};
use nissy_core::table::{TableError, TableSpec};

use crate::error::{Report, Status};
use crate::opaque::{Opaque, Tagged};
use crate::pointer::{In, Out};

/// `nissy_table`.
#[repr(C)]
pub struct Table<'a> {
    pub opaque: Opaque<View<'a>, 8>,
}

pub struct View<'a> {
    pub table: twophase::Table<'a>,
    bytes: &'a [u8],
}

impl Tagged for View<'_> {
    const TAG: u32 = u32::from_le_bytes(*b"nTab");
    const NAME: &'static str = "table";
}

type Viewer = fn(&[u8]) -> Result<twophase::Table<'_>, TableError>;

#[inline(always)]
fn init<'a>(
    table: Out<Table<'a>>,
    bytes: In<'a, u8>,
    size: usize,
    error: Report,
    view: Viewer,
) -> Status {
    error.call(|error| {
        let opaque = &mut table.get("table")?.opaque;
        opaque.clear();
        let bytes = bytes.slice(size, "bytes")?;
        opaque.set(View { table: view(bytes).map_err(|why| error.tell(why))?, bytes });
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_table_init<'a>(
    table: Out<Table<'a>>,
    bytes: In<'a, u8>,
    size: usize,
    error: Report,
) -> Status {
    init(table, bytes, size, error, |bytes| twophase::Table::new(bytes))
}

/// Once the compiler knows the length, it leaves out the code for the other sizes.
macro_rules! for_one_size {
    ($($name:ident: $size:ident,)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name<'a>(
            table: Out<Table<'a>>,
            bytes: In<'a, u8>,
            size: usize,
            error: Report,
        ) -> Status {
            const LEN: u64 = Spec::new(Size::$size, Metric::HalfTurn).table_len();
            init(table, bytes, size, error, |bytes| match <&[u8; LEN as usize]>::try_from(bytes) {
                Ok(bytes) => twophase::Table::new(bytes),
                Err(_) => Err(TableError::WrongLength { expected: LEN, found: bytes.len() as u64 }),
            })
        }
    )*};
}

for_one_size! {
    nissy_table_init_tiny: Tiny,
    nissy_table_init_small: Small,
    nissy_table_init_256k: Kib256,
    nissy_table_init_1m: Mib1,
    nissy_table_init_2m: Mib2,
    nissy_table_init_16m: Mib16,
}

#[unsafe(no_mangle)]
extern "C" fn nissy_table_verify(table: In<Table>, error: Report) -> Status {
    error.call(|error| {
        let View { table, bytes } = table.get("table")?.opaque.get()?;
        let verified = table.spec().verify(bytes, &mut |_| ControlFlow::Continue(()));
        verified.map(drop).map_err(|why| error.tell(why))
    })
}
