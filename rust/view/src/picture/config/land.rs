//! `config/look/land.json`.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Bob, Halo, Lamp};

/// The forest, and what lies in it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LandKnobs {
    /// The hills and what grows low. Changing these remakes the ground in view.
    pub ground: GroundKnobs,
    /// Trees, and how they give way.
    pub forest: ForestKnobs,
    /// The openings in the crowns. The radius of hers is the `Look` node's.
    pub canopy: CanopyKnobs,
    /// The one great prop of an area.
    pub landmark: LandmarkKnobs,
    /// The pool under a bush that has some.
    pub ripe_berries: Halo,
    /// A legend's circle.
    pub circle: CircleKnobs,
    /// Relics, and the bottles that they come in.
    pub relic: RelicKnobs,
    /// The golden braid, its pulse, and the beam over the next stone.
    pub ley_line: LeyLineKnobs,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct GroundKnobs {
    /// In metres. Their height is the `Look` node's.
    #[schemars(range(min = 20.0, max = 1000.0))]
    pub hill_width: f32,
    /// Metres from home within which there are none.
    #[schemars(range(min = 0.0, max = 300.0))]
    pub level_at_home: f32,
    /// Metres across a clump of low plants.
    #[schemars(range(min = 1.0, max = 100.0))]
    pub clump_width: f32,
    /// The share of cells of 2 m that have one, on average.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub tufts: f32,
    /// The share of cells of 2 m that have a larger plant, in the thick of a clump.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub undergrowth: f32,
    /// Undergrowth keeps this many arenas' radii from a stone.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub arena_margin: f32,
    /// Metres from a path within which nothing grows.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub off_path: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ForestKnobs {
    /// Low plants lean away from a witch within this many metres, by up to as many art pixels.
    #[schemars(range(min = 0.1, max = 10.0))]
    pub parting: f32,
    /// The opacity left to a tuft in a fight, so that the floor is still seen to pass.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub tufts_in_a_fight: f32,
    /// Metres that a trunk rises into the dark, with its crown open.
    #[schemars(range(min = 1.0, max = 40.0))]
    pub trunk_height: f32,
    /// The share of the way to the horizon at which trees begin to sink, to leave room for the sky.
    #[schemars(range(min = 0.0, max = 0.95))]
    pub sinks_from: f32,
    /// The share of a tree that has sunk at the horizon.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub sinks_by: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct CanopyKnobs {
    /// Metres of radius, or more if its crowd needs them.
    #[schemars(range(min = 0.0, max = 80.0))]
    pub over_a_party: f32,
    /// The share of its size that a new party has reached when the opening over it is wide.
    #[schemars(range(min = 0.01, max = 1.0))]
    pub open_by: f32,
    /// Metres over which each crown goes from open to closed.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub edge: f32,
    /// The share by which a crown's own radius may be wider.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub raggedness: f32,
    /// How many times wider than tall an opening is.
    #[schemars(range(min = 0.5, max = 3.0))]
    pub squash: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LandmarkKnobs {
    /// Metres to each side, and up, within which it fades for a witch behind it.
    #[schemars(inner(range(min = 0.0, max = 50.0)))]
    pub hides: [f32; 2],
    /// Of its light, from the area's neon to white.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub whiteness: f32,
    /// On its front.
    pub lamp: Lamp,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct CircleKnobs {
    /// In metres.
    #[schemars(range(min = 2.0, max = 50.0))]
    pub stones_apart: f32,
    /// Metres from its ring to the dots within.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub rune_inset: f32,
    /// That of the dots within its ring.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub rune_opacity: f32,
    /// Of the ring itself.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub ring_opacity: f32,
    /// In its mood's colour. The reach and the offset south are in radii.
    pub lamp: Lamp,
    /// How near to white `lamp` is.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub whiteness: f32,
    /// A warm light against the violet. The reach and the offset are in radii.
    pub face_lamp: Lamp,
    /// Metres east, up and south to where the shaft over it begins.
    #[schemars(with = "[f32; 3]", inner(range(min = -100.0, max = 100.0)))]
    pub shaft_top: Vec3,
    /// That of the shaft of light over it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub shaft_opacity: f32,
    /// Specks that drift up from it.
    #[schemars(range(max = 400))]
    pub motes: u32,
    /// Metres that a mote rises.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub mote_height: f32,
    /// How often each mote begins again.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub motes_per_second: f32,
    /// In art pixels.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub mote_radius: f32,
    /// From the circle's colour to white.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub mote_whiteness: f32,
    /// The bubble over a sleeper.
    pub dream: Bob,
    /// Metres east of a sleeper that its bubble is.
    #[schemars(range(min = -20.0, max = 20.0))]
    pub dream_aside: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct RelicKnobs {
    /// On a bottle's front.
    pub bottle_lamp: Lamp,
    /// Metres of radius, under one that lies on the ground.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub ring: f32,
    /// Over the ground, or over her pivot.
    pub float: Bob,
    /// Art pixels across and up that a carried one circles her.
    #[schemars(inner(range(min = 0.0, max = 80.0)))]
    pub orbit: [f32; 2],
    /// To a lap.
    #[schemars(range(min = 0.2, max = 30.0))]
    pub orbit_seconds: f32,
    /// Round it.
    pub glow: Halo,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LeyLineKnobs {
    /// It adds its light to blue ground, so it starts warmer than it is to look.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub colour: Vec3,
    /// Metres to each side, on the ground.
    #[schemars(range(min = 0.0, max = 6.0))]
    pub radius: f32,
    /// Its opacity where the pulse has passed, on the ground. From the air it joins the parties in full.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub behind: f32,
    /// Its opacity ahead of the pulse, and how much more where the light is running.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub ahead: [f32; 2],
    /// The share of `ahead` that is left `fades_over` stones on.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub far_ahead: f32,
    /// In stones.
    #[schemars(range(min = 0.1, max = 40.0))]
    pub fades_over: f32,
    /// The share of it that shows through closed crowns, from the ground.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub through_trees: f32,
    /// Art pixels to each side of what shows through crowns, from the ground and from the treetops.
    #[schemars(inner(range(min = 0.0, max = 30.0)))]
    pub air_radius: [f32; 2],
    /// The sparkler that travels it.
    pub pulse: PulseKnobs,
    /// Over the next stone.
    pub beacon: BeaconKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PulseKnobs {
    /// Its light.
    pub lamp: Lamp,
    /// Round it.
    pub glow: Halo,
    /// Art pixels of radius.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub star: f32,
    /// At any moment.
    #[schemars(range(max = 200))]
    pub sparks: u32,
    /// How often each begins again.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub per_second: f32,
    /// Metres that they fly.
    #[schemars(range(min = 0.0, max = 15.0))]
    pub reach: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct BeaconKnobs {
    /// Metres up that its beam begins and ends.
    #[schemars(inner(range(min = 0.0, max = 200.0)))]
    pub span: [f32; 2],
    /// Art pixels to each side.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub width: f32,
    /// Between beats, and how much more on the beat.
    #[schemars(inner(range(min = 0.0, max = 2.0)))]
    pub strength: [f32; 2],
    /// On the stone's front, times the beacon's `strength`.
    pub lamp: Lamp,
    /// Metres of radius that a ring starts with, and gains in a bar.
    #[schemars(inner(range(min = 0.0, max = 40.0)))]
    pub ripple: [f32; 2],
}
