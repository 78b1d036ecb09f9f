//! What the programs here need of their board, which is QEMU. Replace it with your own.

#![no_std]

pub mod board;
pub mod qemu;
