//! nissy for C. `include/nissy.h` declares and describes all that this exports.
//!
//! The functions are safe Rust, since they take the types of [`pointer`] for the caller's pointers.

#![cfg_attr(not(feature = "std"), no_std)]
#![allow(unsafe_code, reason = "this is the C interface")]

mod cube;
#[cfg(feature = "std")]
mod desktop;
mod error;
#[cfg(all(test, feature = "std"))]
mod header;
mod lease;
mod mechanism;
mod names;
mod opaque;
mod planner;
mod pointer;
mod scan;
mod search;
mod table;
mod text;

/// Nothing can unwind on bare metal, so a bug ends in the fault handler, as `__builtin_trap` does.
#[cfg(not(feature = "std"))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        // SAFETY: the instruction raises an exception, and touches no register or memory.
        #[cfg(target_arch = "arm")]
        unsafe {
            core::arch::asm!("udf #0", options(nomem, nostack));
        }
        // SAFETY: as above.
        #[cfg(target_arch = "riscv32")]
        unsafe {
            core::arch::asm!("unimp", options(nomem, nostack));
        }
    }
}
