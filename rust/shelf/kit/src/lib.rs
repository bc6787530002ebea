//! What every game on the shelf shares.
