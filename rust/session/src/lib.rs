//! A night being played or watched.
