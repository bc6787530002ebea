//! The `CommandLine` class.

use godot::prelude::*;

/// The options that Godot was started with, which it takes out of `OS.get_cmdline_args`.
#[derive(GodotClass)]
#[class(no_init)]
struct CommandLine;

#[godot_api]
impl CommandLine {
    /// Whether one such as `--resolution` was given.
    #[func]
    fn has(option: String) -> bool {
        std::env::args_os().any(|word| word == *option)
    }
}
