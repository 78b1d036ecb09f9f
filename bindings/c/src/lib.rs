//! nissy for C.
