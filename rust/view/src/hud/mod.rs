//! The HUD's figures.
