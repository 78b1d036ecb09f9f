//! Vectors and matrices over red, green and blue.

use core::ops::{Add, AddAssign, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Vector(pub [f32; 3]);

/// A symmetric matrix.
#[derive(Clone, Copy, Debug)]
pub(super) struct Matrix {
    pub diagonal: Vector,
    /// For each channel, the entry between the other two.
    across: Vector,
}

/// The greater, or `least` if `value` is no number. Unlike `f32::max`, it is no call on a Cortex-M4.
pub(super) fn at_least(least: f32, value: f32) -> f32 {
    if value > least { value } else { least }
}

/// The square root, to 0.2%: half of the exponent, and a step of Heron's method.
#[inline(never)]
pub(super) fn rough_sqrt(value: f32) -> f32 {
    let guess = f32::from_bits((value.to_bits() >> 1) + (127 << 22));
    0.5 * (guess + value / guess)
}

/// Declares functions that are inlined, except on a microcontroller without an FPU: there each
/// operation is a call anyway, and flash is scarce.
macro_rules! arithmetic {
    ($($function:item)*) => {$(
        #[cfg_attr(all(target_os = "none", not(target_abi = "eabihf")), inline(never))]
        #[cfg_attr(any(not(target_os = "none"), target_abi = "eabihf"), inline(always))]
        $function
    )*};
}

impl Vector {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONES: Self = Self::splat(1.0);

    /// Spelt out, since `[value; 3]` becomes a loop when optimising for size.
    #[inline(always)]
    pub const fn splat(value: f32) -> Self {
        Self([value, value, value])
    }

    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self([change(self.0[0]), change(self.0[1]), change(self.0[2])])
    }

    arithmetic! {
        pub fn sum(self) -> f32 {
            self.0[0] + self.0[1] + self.0[2]
        }

        pub fn dot(self, other: Self) -> f32 {
            (self * other).sum()
        }

        /// For each channel, the product of the other two.
        fn others(self) -> Self {
            self.next() * self.next().next()
        }
    }

    /// For each channel, the one after it.
    #[inline(always)]
    const fn next(self) -> Self {
        Self([self.0[1], self.0[2], self.0[0]])
    }

    /// The exponential, to 2% from -2 to 2. It is for values from -10 to 10.
    #[inline(never)]
    pub fn exp(self) -> Self {
        let step = self * (1.0 / 16.0);
        let mut power = (Self::ONES + step) * (Self::ONES - step).reciprocal();
        (0..3).for_each(|_| power = power * power);
        power
    }

    #[inline(never)]
    pub fn reciprocal(self) -> Self {
        self.map(|value| 1.0 / value)
    }

    #[inline(never)]
    pub fn clamp(self, least: f32, most: f32) -> Self {
        self.map(|value| if value > most { most } else { at_least(least, value) })
    }
}

impl Add for Vector {
    type Output = Self;

    arithmetic! {
        fn add(self, other: Self) -> Self {
            Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
        }
    }
}

impl AddAssign for Vector {
    arithmetic! {
        fn add_assign(&mut self, other: Self) {
            *self = *self + other;
        }
    }
}

impl Sub for Vector {
    type Output = Self;

    arithmetic! {
        fn sub(self, other: Self) -> Self {
            self + Self([-other.0[0], -other.0[1], -other.0[2]])
        }
    }
}

/// Channel by channel.
impl Mul for Vector {
    type Output = Self;

    arithmetic! {
        fn mul(self, other: Self) -> Self {
            Self([self.0[0] * other.0[0], self.0[1] * other.0[1], self.0[2] * other.0[2]])
        }
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    arithmetic! {
        fn mul(self, factor: f32) -> Self {
            self * Self::splat(factor)
        }
    }
}

impl Matrix {
    pub const ZERO: Self = Self { diagonal: Vector::ZERO, across: Vector::ZERO };

    arithmetic! {
        /// The covariance of a part that all channels share, and a part that each has alone.
        pub fn new(shared: f32, alone: Vector) -> Self {
            let across = Vector::splat(shared);
            Self { diagonal: across + alone, across }
        }

        /// Its rows and its columns multiplied by `factors`.
        pub fn scaled(&self, factors: Vector) -> Self {
            let diagonal = self.diagonal * factors * factors;
            Self { diagonal, across: self.across * factors.others() }
        }

        pub fn apply(&self, vector: Vector) -> Vector {
            let (next, last) = (vector.next(), vector.next().next());
            self.diagonal * vector + self.across.next().next() * next + self.across.next() * last
        }

        /// This plus `factor` times `other`.
        pub fn plus(&self, other: &Self, factor: f32) -> Self {
            let diagonal = self.diagonal + other.diagonal * factor;
            Self { diagonal, across: self.across + other.across * factor }
        }

        /// The inverse, and the determinant of that.
        pub fn inverse(&self) -> (Self, f32) {
            let Self { diagonal, across } = *self;
            let (on, off) = (diagonal.others() - across * across, across.others() - diagonal * across);
            let determinant = diagonal.0[0] * on.0[0] + across.0[1] * off.0[1] + across.0[2] * off.0[2];
            let factor = 1.0 / determinant;
            (Self { diagonal: on * factor, across: off * factor }, factor)
        }
    }
}
