//! Coven Rush as a Godot extension.
