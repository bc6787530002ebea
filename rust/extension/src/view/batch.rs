//! Hands a frame's instances to a MultiMesh.

use coven_view::picture::INSTANCE;
use godot::classes::MultiMesh;
use godot::prelude::*;

/// A batch grows in powers of two and never shrinks, since resizing one is slow.
pub fn fill(batch: &mut Gd<MultiMesh>, instances: impl ExactSizeIterator<Item = [f32; INSTANCE]>) {
    let count = instances.len();
    let room = count
        .next_power_of_two()
        .max(batch.get_instance_count() as usize);
    if room as i32 != batch.get_instance_count() {
        batch.set_instance_count(room as i32);
    }
    let mut buffer = PackedFloat32Array::new();
    buffer.resize(room * INSTANCE);
    for (slot, instance) in buffer
        .as_mut_slice()
        .chunks_exact_mut(INSTANCE)
        .zip(instances)
    {
        slot.copy_from_slice(&instance);
    }
    batch.set_buffer(&buffer);
    batch.set_visible_instance_count(count as i32);
}
