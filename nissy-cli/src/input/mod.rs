//! Cubes from arguments, files and pipes.
