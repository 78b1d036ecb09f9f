//! nissy for JavaScript.
