//! A cube as 54 stickers in space, sharing no constants with the core.
