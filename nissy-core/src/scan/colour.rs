//! Readings, and the perceptual space that they are compared in.

use core::ops::{Add, Mul, Sub};
use core::{fmt, str::FromStr};

use crate::UnknownName;

/// One sticker's reading, gamma-encoded as in an image (sRGB). It is written `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb([u8; 3]);

impl Rgb {
    /// The reading with these channels.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue])
    }
}

impl From<[u8; 3]> for Rgb {
    fn from(channels: [u8; 3]) -> Self {
        Self(channels)
    }
}

impl From<Rgb> for [u8; 3] {
    fn from(reading: Rgb) -> Self {
        reading.0
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Reads six hexadecimal digits, with or without `#` or `0x`.
impl FromStr for Rgb {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let digits = text.strip_prefix('#').or(text.strip_prefix("0x")).unwrap_or(text);
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, channels @ ..]) if is_hex => Ok(Self(channels)),
            _ => Err(UnknownName::expected("a colour such as #ff8000")),
        }
    }
}

/// A colour in Björn Ottosson's Oklab: lightness, green to red, and blue to yellow.
///
/// Brighter light multiplies all three by one factor, which the model of the light relies on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lab(pub [f32; 3]);

/// `powf` and `cbrtf` would link several times the code, the latter in double precision.
fn power(base: f32, exponent: f32) -> f32 {
    libm::expf(libm::logf(base) * exponent)
}

impl From<Rgb> for Lab {
    fn from(reading: Rgb) -> Self {
        const TO_CONES: [Lab; 3] = [
            Lab([0.412_221_46, 0.536_332_55, 0.051_445_995]),
            Lab([0.211_903_5, 0.680_699_5, 0.107_396_96]),
            Lab([0.088_302_46, 0.281_718_85, 0.629_978_7]),
        ];
        const TO_LAB: [Lab; 3] = [
            Lab([0.210_454_26, 0.793_617_8, -0.004_072_047]),
            Lab([1.977_998_5, -2.428_592_2, 0.450_593_7]),
            Lab([0.025_904_037, 0.782_771_77, -0.808_675_77]),
        ];
        // Without sRGB's linear toe, black keeps a little lightness, and so a direction.
        let linear = Self(reading.0.map(|c| power((f32::from(c) / 255.0 + 0.055) / 1.055, 2.4)));
        let cones = Self(TO_CONES.map(|row| power(row.dot(linear), 1.0 / 3.0)));
        Self(TO_LAB.map(|row| row.dot(cones)))
    }
}

impl Lab {
    pub const ZERO: Self = Self([0.0; 3]);

    pub fn lightness(self) -> f32 {
        self.0[0]
    }

    // Out of line, like the operators: without an FPU each is several calls, and flash is scarce.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }
}

impl Add for Lab {
    type Output = Self;

    #[cfg_attr(target_os = "none", inline(never))]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Sub for Lab {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(Self(other.0.map(|value| -value)))
    }
}

impl Mul<f32> for Lab {
    type Output = Self;

    #[cfg_attr(target_os = "none", inline(never))]
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|value| value * factor))
    }
}
