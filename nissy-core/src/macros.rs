//! Shorthand for the small enums and const tables that the crate is built from.

/// Declares a fieldless enum with `ALL` and a crate-private `index`.
macro_rules! indexed_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[repr(u8)]
        $vis enum $name { $($(#[$doc])* $variant),* }

        impl $name {
            /// Every value, in order.
            $vis const ALL: [Self; [$($name::$variant),*].len()] = [$(Self::$variant),*];

            /// The place in `ALL`.
            #[inline]
            pub(crate) const fn index(self) -> usize {
                self as usize
            }
        }
    };
}

/// `array::from_fn` for const contexts: `const_array![fill; LEN; |i| entry]`.
macro_rules! const_array {
    ($fill:expr; $len:expr; |$index:ident| $entry:expr) => {{
        let mut array = [$fill; $len];
        let mut $index = 0;
        while $index < array.len() {
            array[$index] = $entry;
            $index += 1;
        }
        array
    }};
}

/// `Iterator::position` over `0..len` for const contexts, where a match must exist.
macro_rules! const_find {
    (|$index:ident| $matches:expr) => {{
        let mut $index = 0;
        while !$matches {
            $index += 1;
        }
        $index
    }};
}

/// Implements `FromStr` as the inverse of `Display` over `$values`, in either letter case.
macro_rules! from_name {
    ($type:ty, $values:expr, $expected:literal) => {
        impl core::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::UnknownName::expected($expected).unless_among(name, $values)
            }
        }
    };
}

/// Implements `Display` and `FromStr` for an enum without fields, by a word for each variant.
macro_rules! words {
    ($type:ty, $expected:literal, { $($variant:ident => $word:literal),* $(,)? }) => {
        #[doc = concat!("Writes ", $expected, ".")]
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(match self { $(Self::$variant => $word),* })
            }
        }

        from_name!($type, [$(Self::$variant),*], $expected);
    };
}

/// Converts a type to a sequence: with `TryFrom` where the room is fixed, and else with `From`.
macro_rules! into_sequence {
    ($(where [$($generics:tt)*])? $source:ty, |$value:ident| $try_convert:expr) => {
        impl<const N: usize, $($($generics)*)?> TryFrom<$source> for $crate::alg::Sequence<N> {
            type Error = $crate::alg::TooManyMoves;

            fn try_from($value: $source) -> Result<Self, Self::Error> {
                $try_convert
            }
        }

        impl<S: $crate::alg::Growable, $($($generics)*)?> From<$source> for $crate::alg::SequenceIn<S> {
            fn from($value: $source) -> Self {
                Self::grown($try_convert)
            }
        }
    };
}
