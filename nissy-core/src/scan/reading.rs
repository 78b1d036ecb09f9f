//! What a sensor says about one sticker.

use core::{fmt, str::FromStr};

use crate::UnknownName;

/// A reading with eight bits a channel. It is written `#rrggbb`.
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

/// One sticker's red, green and blue, in any unit, linear or gamma-encoded.
///
/// The readings of one scan share their unit, and 0 is darkness.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading(Option<[f32; 3]>);

impl Reading {
    /// A sticker that was not seen. It is written `?`.
    pub const UNSEEN: Self = Self(None);

    /// The reading with these channels. A negative one counts as 0, and one that is not finite makes
    /// the sticker unseen.
    pub const fn new(red: f32, green: f32, blue: f32) -> Self {
        if red.is_finite() && green.is_finite() && blue.is_finite() {
            Self(Some([red.max(0.0), green.max(0.0), blue.max(0.0)]))
        } else {
            Self::UNSEEN
        }
    }

    /// Red, green and blue, if the sticker was seen.
    pub const fn channels(self) -> Option<[f32; 3]> {
        self.0
    }
}

impl From<[u16; 3]> for Reading {
    fn from(channels: [u16; 3]) -> Self {
        Self(Some(channels.map(f32::from)))
    }
}

impl From<Rgb> for Reading {
    fn from(reading: Rgb) -> Self {
        reading.0.map(u16::from).into()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some([red, green, blue]) => write!(f, "{red},{green},{blue}"),
            None => f.write_str("?"),
        }
    }
}

/// Reads three numbers with commas between, or `?`. The module [`text`](super::text) takes many more forms.
impl FromStr for Reading {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let number = |word: &str| word.trim().parse().ok().filter(|it: &f32| it.is_finite());
        let mut channels = text.split(',').map(number);
        match core::array::from_fn(|_| channels.next()) {
            [Some(Some(red)), Some(Some(green)), Some(Some(blue)), None] => {
                Ok(Self::new(red, green, blue))
            }
            _ if text.trim() == "?" => Ok(Self::UNSEEN),
            _ => Err(UnknownName::expected("red, green and blue such as 255,128,0, or ?")),
        }
    }
}
