//! From colour readings to a cube.

use core::array;

use nissy_core::Cause;
use nissy_core::format::Layout;
use nissy_core::scan::{self, Calibration, FaceletSet, ScanError, text};

use crate::cube::Cube;
use crate::error::{Failure, Report, Result, Status};
use crate::pointer::{In, Out, Text};

/// `nissy_reading`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Reading {
    pub red: f32,
    pub green: f32,
    pub blue: f32,
}

impl From<Reading> for scan::Reading {
    fn from(Reading { red, green, blue }: Reading) -> Self {
        Self::new(red, green, blue)
    }
}

/// `nissy_scanner`.
#[repr(C)]
pub struct Scanner<'a> {
    pub layout: Text<'a>,
    pub calibration: In<'a, [[i16; 4]; 54]>,
    pub sure: f32,
    pub reserved: [u32; 3],
}

/// `nissy_scan`.
#[derive(Default)]
#[repr(C)]
pub struct Scan {
    pub doubtful: u64,
    pub overruled: u64,
    pub unseen: u64,
    pub confidence: f32,
    pub cube: Cube,
    pub reserved: [u8; 26],
}

impl<'a> Scanner<'a> {
    const DEFAULT: &'a Self =
        &Self { layout: Text::NULL, calibration: In::NULL, sure: 0.0, reserved: [0; _] };

    fn or_default(scanner: In<'a, Self>) -> Result<&'a Self> {
        let scanner = scanner.optional("scanner")?.unwrap_or(Self::DEFAULT);
        let is_blank = scanner.reserved.iter().all(|&word| word == 0);
        if is_blank { Ok(scanner) } else { Err(Failure::Uninitialised("scanner")) }
    }

    fn layout(&self, error: &mut Report) -> Result<Layout> {
        let Some(name) = self.layout.optional("layout")? else { return Ok(Layout::STANDARD) };
        name.parse().map_err(|why| error.tell(why))
    }
}

/// For each facelet, which of the readings is of it.
fn indices(layout: Layout) -> [u8; 54] {
    layout.to_standard(&array::from_fn(|index| index as u8))
}

#[inline(never)]
fn bits(stickers: FaceletSet, indices: &[u8; 54]) -> u64 {
    stickers.iter().fold(0, |bits, facelet| bits | 1 << indices[facelet.index()])
}

impl Scan {
    fn set(&mut self, result: &core::result::Result<scan::Scan, ScanError>, layout: Layout) {
        let indices = &indices(layout);
        if let Ok(scan) | Err(ScanError::TossUp(scan)) = result {
            self.overruled = bits(scan.overruled(), indices);
            self.unseen = bits(scan.unseen(), indices);
            self.confidence = scan.confidence();
            self.cube.set(&scan.cube());
        }
        let doubtful = result.as_ref().err().and_then(ScanError::stickers);
        self.doubtful = doubtful.map_or(0, |stickers| bits(stickers, indices));
    }
}

#[unsafe(no_mangle)]
extern "C" fn nissy_scan_readings(
    scan: Out<Scan>,
    readings: In<[Reading; 54]>,
    scanner: In<Scanner>,
    error: Report,
) -> Status {
    error.call(|error| {
        let scan = scan.get("scan")?;
        *scan = Scan::default();
        let (readings, given) = (readings.get("readings")?, Scanner::or_default(scanner)?);
        let layout = given.layout(error)?;
        let rig = given.calibration.optional("calibration")?.map(|&rows| Calibration::new(rows));
        let scanner = match given.sure {
            0.0 => scan::Scanner::new(),
            sure @ 0.0..1.0 => scan::Scanner::new().with_sure(sure),
            _ => return Err(error.say(Cause::BadOption, &"`sure` must be from 0 to below 1")),
        };
        let scanner = scanner.with_layout(layout);
        let scanner = rig.as_ref().map_or(scanner, |rig| scanner.with_calibration(rig));

        let result = scanner.scan(readings);
        scan.set(&result, layout);
        let Err(why) = &result else { return Ok(()) };
        // Firmware's layout is fixed, so it need not link this.
        #[cfg(feature = "std")]
        let why = &scanner.explain(*why, readings);
        Err(error.say(Cause::from(*why), why))
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_readings_parse(
    readings: Out<[Reading; 54]>,
    text: Text,
    scanner: In<Scanner>,
    error: Report,
) -> Status {
    error.call(|error| {
        let (readings, text) = (readings.get("readings")?, text.get("text")?);
        let layout = Scanner::or_default(scanner)?.layout(error)?;
        let parsed = text::parse_in(text, layout).map_err(|why| error.tell(why))?;
        *readings = parsed.map(|reading| {
            let [red, green, blue] = reading.channels().unwrap_or([f32::NAN; 3]);
            Reading { red, green, blue }
        });
        Ok(())
    })
}
