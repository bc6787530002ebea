//! One frame's worth of sprites, marks and lights, laid out as the shaders read them.

mod mark;
mod stamp;

use std::mem::Discriminant;

use coven_core::Seed;
use coven_rules::{CreatureId, Happening, WitchId};
use glam::{Vec3, Vec3Swizzles};

use super::camera::Camera;
use super::salience::Salience;
pub use mark::{Mark, Shape};
pub use stamp::{Lighting, Stamp};

/// Floats in one MultiMesh instance: a transform, a colour and custom data.
pub const INSTANCE: usize = 20;

/// As many as `light.gdshaderinc` has room for.
pub(super) const MOST_LIGHTS: usize = 20;

/// The lists begin with room for a night's busiest frame, before what is out of sight is dropped.
const ROOM_FOR_STAMPS: usize = 8192;
const ROOM_FOR_MARKS: usize = 4096;
const ROOM_FOR_LIGHTS: usize = 512;

/// What a sprite or a mark stands for, so that a picture can be measured without being drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Depicts {
    /// Anything not listed here.
    #[default]
    Scenery,
    /// A trunk or a piece of undergrowth, by its own seed.
    Plant(Seed),
    /// A part of its body.
    Animal(CreatureId),
    /// A guest who is dancing, or one of the crowd.
    Dancer,
    /// One on the beach.
    Footprint,
    /// The envelope of one in the air.
    Letter,
    /// Her body.
    Witch(WitchId),
    /// Her trail, after-images and speed lines.
    Wake(WitchId),
    /// The sigils over her hat, and their threads.
    Stack(WitchId),
    /// The sign over one who is away.
    Doze(WitchId),
    /// The beam and the rings of her ping.
    Ping(WitchId),
    /// The warning, the beam or the missile of that animal's attack.
    Threat(CreatureId, Salience),
    /// The effect of that kind of event.
    Effect(Discriminant<Happening>),
}

/// A point of light.
#[derive(Clone, Copy, Debug)]
pub struct Light {
    /// East, up and south, in metres.
    pub spot: Vec3,
    /// The metres at which it has fallen to nothing.
    pub reach: f32,
    /// It may be brighter than 1.
    pub colour: Vec3,
}

impl Light {
    #[must_use]
    pub(super) fn dimmed(self, share: f32) -> Self {
        Self {
            colour: self.colour * share,
            ..self
        }
    }

    #[must_use]
    pub(super) fn reaching(self, reach: f32) -> Self {
        Self { reach, ..self }
    }
}

/// The draw lists, each in the order that it is drawn. Their room is kept from frame to frame.
pub struct Canvas {
    /// Under every sprite.
    pub floor: Vec<Mark>,
    /// Only those that touch the picture.
    pub stamps: Vec<Stamp>,
    /// Over every sprite.
    pub air: Vec<Mark>,
    /// The nearest, for as many as the shaders have room.
    pub lights: Vec<Light>,
    stamp_sorter: Sorter<Stamp>,
    light_sorter: Sorter<Light>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            floor: Vec::with_capacity(ROOM_FOR_MARKS),
            stamps: Vec::with_capacity(ROOM_FOR_STAMPS),
            air: Vec::with_capacity(ROOM_FOR_MARKS),
            lights: Vec::with_capacity(ROOM_FOR_LIGHTS),
            stamp_sorter: Sorter::with_room(ROOM_FOR_STAMPS),
            light_sorter: Sorter::with_room(ROOM_FOR_LIGHTS),
        }
    }
}

impl Canvas {
    pub(super) fn clear(&mut self) {
        self.floor.clear();
        self.stamps.clear();
        self.air.clear();
        self.lights.clear();
    }

    /// Drops what cannot be seen, and puts the rest in order.
    pub(super) fn finish(&mut self, camera: &Camera) {
        let half = camera.size / 2.0 + 1.0;
        self.stamp_sorter.sort(&mut self.stamps, |stamp| {
            let (anchor, (from, to)) = (camera.on_screen(stamp.spot), stamp.bounds());
            let is_inside = (anchor + to).cmpgt(-half).all() && (anchor + from).cmplt(half).all();
            (stamp.opacity > 0.0 && is_inside).then_some(stamp.depth)
        });
        let remoteness = |light: &Light| light.spot.xz().distance(camera.focus.xz()) - light.reach;
        self.light_sorter
            .sort(&mut self.lights, |light| Some(remoteness(light)));
        self.lights.truncate(MOST_LIGHTS);
    }
}

/// A stable sort that keeps its scratch space, where the standard one allocates it each time.
struct Sorter<T> {
    /// Each item's key above its index, so that whole numbers are all that is compared.
    keys: Vec<u64>,
    sorted: Vec<T>,
}

impl<T: Copy> Sorter<T> {
    fn with_room(room: usize) -> Self {
        Self {
            keys: Vec::with_capacity(room),
            sorted: Vec::with_capacity(room),
        }
    }

    /// An item with no key is dropped.
    fn sort(&mut self, items: &mut Vec<T>, key: impl Fn(&T) -> Option<f32>) {
        self.keys.clear();
        let keyed = |(item, index): (_, u64)| Some(u64::from(rank(key(item)?)) << 32 | index);
        self.keys.extend(items.iter().zip(0..).filter_map(keyed));
        self.keys.sort_unstable();
        self.sorted.clear();
        self.sorted
            .extend(self.keys.iter().map(|&key| items[key as u32 as usize]));
        std::mem::swap(items, &mut self.sorted);
    }
}

/// Its place among all floats, in the order of [`f32::total_cmp`].
fn rank(number: f32) -> u32 {
    const SIGN: u32 = 1 << 31;
    let bits = number.to_bits();
    if bits & SIGN == 0 { bits | SIGN } else { !bits }
}

/// A MultiMesh's colour and custom data have only 16 bits, so whatever must be exact travels in
/// the four columns of its transform.
fn instance(
    [a, b, c, d]: [Vec3; 4],
    colour: Vec3,
    opacity: f32,
    custom: [f32; 4],
) -> [f32; INSTANCE] {
    let rows = [
        [a.x, b.x, c.x, d.x],
        [a.y, b.y, c.y, d.y],
        [a.z, b.z, c.z, d.z],
        colour.extend(opacity).into(),
        custom,
    ];
    rows.as_flattened().try_into().expect("five rows of four")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sort_keeps_equals_in_order_and_drops_what_has_no_key() {
        let mut items: Vec<u32> = (0..200).collect();
        let key = |&item: &u32| (item % 3 > 0).then_some(-((item % 3) as f32));
        Sorter::with_room(0).sort(&mut items, key);
        let expected = (2..200).step_by(3).chain((1..200).step_by(3));
        assert_eq!(items, expected.collect::<Vec<_>>());
    }

    #[test]
    fn ranks_rise_with_their_floats() {
        let rising = [f32::MIN, -2.5, -1e-9, -0.0, 0.0, 1e-9, 2.5, f32::INFINITY];
        assert!(rising.map(rank).is_sorted_by(|one, next| one < next));
    }
}
