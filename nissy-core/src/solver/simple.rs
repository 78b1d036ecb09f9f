//! An optimal solver for short scrambles.
