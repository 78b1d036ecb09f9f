//! Fewest-moves steps.
