//! Listening in on random draws, to find where two runs part.

use std::cell::{Cell, RefCell};
use std::panic::Location;

use crate::Stream;

/// One number taken from a [`Stream`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draw {
    /// The stream, as the draw left it.
    pub stream: Stream,
    /// The line that asked.
    pub site: &'static Location<'static>,
    /// The bits that were drawn, before they were fitted to a range.
    pub bits: u32,
}

thread_local! {
    // Kept apart from the list, so that a draw with no listener costs one load and one branch.
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
    static HEARD: RefCell<Vec<Draw>> = const { RefCell::new(Vec::new()) };
}

impl Draw {
    /// Every draw that `work` makes on this thread, in order. Listening changes none of them.
    pub fn during(work: impl FnOnce()) -> Vec<Self> {
        let earlier = (IS_LISTENING.replace(true), HEARD.take());
        work();
        IS_LISTENING.set(earlier.0);
        HEARD.replace(earlier.1)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn announce(stream: &Stream, bits: u32) {
        if IS_LISTENING.get() {
            Self::note(stream, Location::caller(), bits);
        }
    }

    #[cold]
    fn note(stream: &Stream, site: &'static Location<'static>, bits: u32) {
        let stream = stream.clone();
        HEARD.with_borrow_mut(|heard| heard.push(Self { stream, site, bits }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    #[test]
    fn a_draw_names_the_line_that_asked_and_listening_changes_nothing() {
        let mut heard = Stream::new(Seed(7), "dice");
        let mut unheard = heard.clone();
        let line = line!() + 1;
        let draws = Draw::during(|| _ = heard.chance(0.5));
        unheard.chance(0.5);

        let [draw] = &draws[..] else {
            panic!("expected one draw, found {draws:?}");
        };
        assert_eq!((draw.site.file(), draw.site.line()), (file!(), line));
        assert_eq!((&draw.stream, &heard), (&unheard, &unheard));
        assert_eq!(Draw::during(|| ()), []);
    }
}
