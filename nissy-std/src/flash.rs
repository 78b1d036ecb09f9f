//! Tables for firmware, made by a build script.
