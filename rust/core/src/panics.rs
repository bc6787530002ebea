//! Panics that have been caught.

use std::any::Any;

/// What a panic said.
pub fn message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let said = formatted.or_else(|| panic.downcast_ref::<&str>().copied());
    said.filter(|said| !said.is_empty()).unwrap_or("a panic")
}
