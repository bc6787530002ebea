//! Sentences made in Rust, on their way through Godot's translation system.

use std::fmt::Display;

use godot::classes::TranslationServer;
use godot::prelude::*;

/// `sentence` in the player's language, with each `{name}` filled in.
///
/// The template gathers the literal that follows `say(`.
pub fn say(sentence: &str, values: &[(&str, &dyn Display)]) -> String {
    let translated = TranslationServer::singleton()
        .translate(sentence)
        .to_string();
    values.iter().fold(translated, |text, (name, value)| {
        text.replace(&format!("{{{name}}}"), &value.to_string())
    })
}
