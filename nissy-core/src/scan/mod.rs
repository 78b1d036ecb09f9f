//! From colour readings to a cube.
