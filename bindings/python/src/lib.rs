//! nissy for Python.
