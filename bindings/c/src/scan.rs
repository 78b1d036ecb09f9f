//! From colour readings to a cube.

use core::array;

use nissy_core::Cause;
use nissy_core::format::Layout;
use nissy_core::scan::{self, Calibration, Facelet, FaceletSet, ScanError, text::Reader};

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
        use ScanError::{Centres, Contradicted, Hidden, TossUp};
        let indices = &indices(layout);
        if let Ok(scan) | Err(TossUp(scan)) = result {
            self.overruled = bits(scan.overruled(), indices);
            self.unseen = bits(scan.unseen(), indices);
            self.confidence = scan.confidence();
            self.cube.set(&scan.cube());
        }
        self.doubtful = match result {
            Err(TossUp(scan)) => bits(scan.doubtful(), indices),
            Err(Centres(set) | Hidden(set) | Contradicted(set)) => bits(*set, indices),
            _ => 0,
        };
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
        if let Some(hint) = layout_hint(why, &scanner, readings) {
            return Err(error.say(Cause::from(*why), &hint));
        }
        Err(error.say(Cause::from(*why), why))
    })
}

#[cfg(feature = "std")]
fn layout_hint(
    why: &ScanError,
    scanner: &scan::Scanner,
    readings: &[Reading; 54],
) -> Option<String> {
    use ScanError::{MirroredFace, TurnedFace, Unsolvable};
    if let Unsolvable(_) | TurnedFace(..) | MirroredFace(_) = why {
        return None;
    }
    Some(match scanner.likely_layout(readings)?.to_string().as_str() {
        // Following the advice would then give the cube's mirror image.
        "ULFDRB" => "the images seem to be mirrored; if instead R and L are exchanged, use the \
                     layout ULFDRB"
            .into(),
        other => format!(
            "the readings seem to be in another order; they make a cube in the layout {other}"
        ),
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
        let indices = indices(Scanner::or_default(scanner)?.layout(error)?);
        let mut order = Facelet::ALL;
        Facelet::ALL.iter().zip(indices).for_each(|(&of, index)| order[usize::from(index)] = of);

        let mut reader = Reader::expecting(&order);
        text.split(['\n', '\r']).for_each(|line| reader.push(line));
        let parsed = reader.finish().map_err(|why| error.say(Cause::Format, &why))?;
        *readings = parsed.map(|reading| {
            let [red, green, blue] = reading.channels().unwrap_or([f32::NAN; 3]);
            Reading { red, green, blue }
        });
        Ok(())
    })
}
