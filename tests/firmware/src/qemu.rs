//! Input, a clock, and the use of memory, in QEMU.

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use semihosting::io::{self, Read};
use semihosting::{println, process};

/// One line of input, without its end.
pub enum Line<'a> {
    Text(&'a str),
    TooLong,
    NotText,
}

/// Reads the next line into `buffer`, or gives `None` at the end of the input.
pub fn read_line(buffer: &mut [u8]) -> Option<Line<'_>> {
    let (mut input, mut byte, mut len) = (io::stdin().ok()?, [0], 0_usize);
    loop {
        match (input.read(&mut byte).ok()?, byte) {
            (0, _) if len == 0 => return None,
            (0, _) | (_, [b'\n']) => break,
            (_, [byte]) => {
                if let Some(slot) = buffer.get_mut(len) {
                    *slot = byte;
                }
                len = len.saturating_add(1);
            }
        }
    }
    Some(match buffer.get(..len).map(str::from_utf8) {
        Some(Ok(text)) => Line::Text(text),
        Some(Err(_)) => Line::NotText,
        None => Line::TooLong,
    })
}

/// Counts instructions, which QEMU runs at one a nanosecond. On real hardware, count cycles.
pub struct Stopwatch {
    last: u32,
    ticks: u64,
}

const SYSTICK_MASK: u32 = (1 << 24) - 1;

/// Twice the nanoseconds in a tick of the 16 MHz `microbit` or the 25 MHz `mps2`.
const HALF_INSTRUCTIONS_A_TICK: u64 = if cfg!(target_abi = "eabihf") { 80 } else { 125 };

impl Stopwatch {
    /// Sets SysTick running, for all stopwatches.
    pub fn enable() {
        let Some(cortex_m::Peripherals { SYST: mut systick, .. }) = cortex_m::Peripherals::take()
        else {
            return;
        };
        systick.set_clock_source(SystClkSource::Core);
        systick.set_reload(SYSTICK_MASK);
        systick.clear_current();
        systick.enable_counter();
    }

    pub fn start() -> Self {
        Self { last: SYST::get_current(), ticks: 0 }
    }

    /// The instructions since the start. It must be read before SysTick's 24 bits wrap.
    pub fn instructions(&mut self) -> u64 {
        let now = SYST::get_current();
        self.ticks += u64::from(self.last.wrapping_sub(now) & SYSTICK_MASK);
        self.last = now;
        self.ticks * HALF_INSTRUCTIONS_A_TICK / 2
    }
}

// Addresses that the linker script of cortex-m-rt defines.
unsafe extern "C" {
    static _stack_start: u32;
    static _stack_end: u32;
    static _ram_start: u32;
    static __veneer_limit: u32;
}

/// Reports the memory that the program has used, and ends it.
pub fn exit() -> ! {
    println!("// flash {}", flash_used());
    println!("// statics {}", static_ram());
    println!("// stack {}", peak_stack());
    process::exit(0)
}

/// The bytes of flash that the program takes, with its table.
pub fn flash_used() -> usize {
    (&raw const __veneer_limit).addr()
}

/// The bytes of RAM that statics take.
fn static_ram() -> usize {
    (&raw const _stack_end).addr() - (&raw const _ram_start).addr()
}

/// The most bytes that the stack has taken: all that no longer hold the paint of start-up.
fn peak_stack() -> usize {
    let (bottom, top) = ((&raw const _stack_end).addr(), (&raw const _stack_start).addr());
    let painted = |&address: &usize| {
        // SAFETY: the address is aligned and in RAM, and the scan stops at the first word that was
        // ever used, so it reads nothing that is live.
        let word = unsafe { core::ptr::with_exposed_provenance::<u32>(address).read_volatile() };
        word == cortex_m_rt::STACK_PAINT_VALUE
    };
    top - bottom - 4 * (bottom..top).step_by(4).take_while(painted).count()
}
