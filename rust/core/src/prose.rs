//! Marking text for translators.

/// Marks a literal that a player reads, so that `cargo xtask template` gathers it. It is translated
/// where it is shown.
#[macro_export]
macro_rules! prose {
    ($text:literal) => {
        $text
    };
}
