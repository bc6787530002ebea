//! What the shelf remembers.
