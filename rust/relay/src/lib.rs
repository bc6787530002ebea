//! The server through which a coven plays online.
