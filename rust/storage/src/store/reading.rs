//! Finding the newest whole file of a name, and setting aside what is damaged on the way.

use std::io::ErrorKind;

use crate::backend::Backend;
use crate::envelope::{EnvelopeError, Unpacked};
use crate::generations;
use crate::trouble::{Cause, Troubles};

/// What one file turned out to be.
pub enum Found<T> {
    Nothing,
    Whole(T),
    Damaged,
    /// It may be whole, so it must not be written over, for this reason.
    Unreadable(String),
    Newer(String),
}

/// Reads files of one kind.
pub struct Reader<'a> {
    pub backend: &'a mut dyn Backend,
    pub troubles: &'a mut Troubles,
    /// Only the one writer may move or remove what is damaged.
    pub may_tidy: bool,
    pub kind: &'static str,
    pub limit: usize,
}

impl Reader<'_> {
    /// The newest of `name` that `open` takes, and any reason not to write over the name.
    pub fn newest<T>(
        &mut self,
        name: &str,
        open: impl Fn(&Unpacked, &[u8]) -> Result<T, EnvelopeError>,
    ) -> (Option<T>, Option<String>) {
        let (mut has_lost_one, mut guard) = (false, None);
        for file in generations::of(name) {
            match self.examine(&file, |_| None, &open) {
                Found::Whole(value) => {
                    if has_lost_one {
                        self.troubles.add(Cause::WentBack, self.kind, &file, "");
                    }
                    return (Some(value), guard);
                }
                Found::Newer(why) => return (None, Some(why)),
                Found::Unreadable(why) => (has_lost_one, guard) = (true, Some(why)),
                Found::Damaged => has_lost_one = true,
                Found::Nothing => {}
            }
        }
        (None, guard)
    }

    /// `recall` may answer for bytes that it knows, which spares unpacking them.
    pub fn examine<T>(
        &mut self,
        file: &str,
        recall: impl FnOnce(&[u8]) -> Option<T>,
        open: impl FnOnce(&Unpacked, &[u8]) -> Result<T, EnvelopeError>,
    ) -> Found<T> {
        let bytes = match self.backend.read(file, self.limit + 1) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Found::Nothing,
            Err(error) => return self.unreadable(file, error),
        };
        if let Some(known) = recall(&bytes) {
            return Found::Whole(known);
        }
        let opened = match Unpacked::read(&bytes[..], self.limit) {
            _ if bytes.len() > self.limit => Err(EnvelopeError::TooLarge(self.limit)),
            Err(_) if generations::is_draft(file) => return self.drop_torn_draft(file),
            unpacked => unpacked.and_then(|unpacked| open(&unpacked, &bytes)),
        };
        match opened {
            Ok(value) => Found::Whole(value),
            Err(error @ EnvelopeError::Newer(_)) => {
                self.troubles.add(Cause::Newer, self.kind, file, &error);
                Found::Newer(error.to_string())
            }
            Err(EnvelopeError::Damaged(detail)) => self.set_aside(file, detail),
            Err(error) => self.set_aside(file, error.to_string()),
        }
    }

    /// A save that never finished was never called saved, so nothing has been lost.
    fn drop_torn_draft<T>(&mut self, file: &str) -> Found<T> {
        if self.may_tidy {
            // One that stays is found again before the next write, which it then stops.
            self.backend.remove(file).ok();
        }
        Found::Nothing
    }

    fn set_aside<T>(&mut self, file: &str, detail: String) -> Found<T> {
        let kept = match self.may_tidy {
            true => generations::set_aside(self.backend, file),
            false => Ok(file.to_owned()),
        };
        let Ok(kept) = kept else {
            return self.unreadable(file, detail);
        };
        self.troubles.add(Cause::Damaged, self.kind, &kept, detail);
        Found::Damaged
    }

    fn unreadable<T>(&mut self, file: &str, detail: impl ToString) -> Found<T> {
        let detail = detail.to_string();
        self.troubles
            .add(Cause::Unreadable, self.kind, file, &detail);
        Found::Unreadable(format!("{file} cannot be read: {detail}"))
    }
}
