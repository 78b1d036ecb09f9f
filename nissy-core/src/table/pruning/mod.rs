//! Distance tables over a pair of coordinates.
