//! Hands a frame's instances to a MultiMesh.

use coven_view::picture::INSTANCE;
use godot::classes::MultiMesh;
use godot::prelude::*;

/// A batch's room is a multiple of this many instances.
const GRAIN: usize = 128;

/// The buffer of one MultiMesh, which is kept from frame to frame.
#[derive(Default)]
pub struct Batch(PackedFloat32Array);

impl Batch {
    /// The engine converts and uploads all of a batch's room, used or not, and is slow to resize
    /// it. So it has a quarter to spare, and shrinks only once half of it is empty.
    pub fn fill(
        &mut self,
        mesh: &mut Gd<MultiMesh>,
        instances: impl ExactSizeIterator<Item = [f32; INSTANCE]>,
    ) {
        let (count, room) = (instances.len(), self.0.len() / INSTANCE);
        if !(count + 1..=2 * (count + GRAIN)).contains(&room) {
            let room = (count + count / 4 + 1).next_multiple_of(GRAIN);
            mesh.set_visible_instance_count(0);
            mesh.set_instance_count(room as i32);
            self.0.resize(room * INSTANCE);
        }
        let slots = self.0.as_mut_slice().as_chunks_mut().0.iter_mut();
        slots.zip(instances).for_each(|(slot, it)| *slot = it);
        mesh.set_buffer(&self.0);
        mesh.set_visible_instance_count(count as i32);
    }
}
