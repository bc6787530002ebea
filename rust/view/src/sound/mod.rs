//! What a seat hears.
