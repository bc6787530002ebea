//! Whether each game on the shelf can be played.

use coven_content::PackState;
use coven_content::shelf::PACKS;
use godot::classes::DirAccess;
use godot::prelude::*;

use super::{BAKED, Content};
use crate::record::record;
use crate::wording::say;

record! {
    /// How a pack stands. One that is neither ready nor pending has failed.
    pub struct PackStatus {
        is_ready: bool,
        is_pending: bool,
        /// Why it has failed.
        problem: GString,
    }
}

#[godot_api(secondary)]
impl Content {
    /// Loads the pack of that id, if its files are here and this is its first use.
    #[func]
    fn pack(&self, id: String) -> Gd<PackStatus> {
        let state = match self
            .loaded()
            .map(|loaded| self.deliveries.open(&id, &loaded))
        {
            Some(PackState::Ready) if lacks_pictures(&id) => {
                PackState::Failed(say("its pictures are missing", &[]))
            }
            Some(state) => state,
            None => PackState::Failed(self.problem.clone()),
        };
        Gd::from_object(PackStatus {
            is_ready: state == PackState::Ready,
            is_pending: state == PackState::Pending,
            problem: match &state {
                PackState::Failed(why) => why.into(),
                PackState::Ready | PackState::Pending => GString::new(),
            },
        })
    }

    /// A pack's files are on their way, and it is pending until `receive_pack`.
    #[func]
    fn expect_pack(&mut self, id: String) {
        self.deliveries.note(&id, PackState::Pending);
    }

    /// A pack's files have come; or if there is a `problem`, they will not.
    #[func]
    fn receive_pack(&mut self, id: String, problem: String) {
        let state = if problem.is_empty() {
            PackState::Ready
        } else {
            PackState::Failed(problem)
        };
        self.deliveries.note(&id, state);
    }
}

fn lacks_pictures(id: &str) -> bool {
    let has_cels = PACKS
        .iter()
        .any(|pack| pack.id == id && !pack.cels.is_empty());
    has_cels && DirAccess::open(&format!("{BAKED}/{id}")).is_none()
}
