//! The rules of a night, with no engine.
