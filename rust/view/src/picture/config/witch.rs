//! `config/look/witch.json`.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Disc, Halo, Stroke};

/// How a witch is drawn.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct WitchKnobs {
    /// When she takes each pose, and how fast it plays.
    pub poses: PoseKnobs,
    /// How she springs back into shape.
    pub squash: SquashKnobs,
    /// How she shows a blow.
    pub hurt: HurtKnobs,
    /// Her lantern, whose colour and reach are the `Look` node's.
    pub lantern: LanternKnobs,
    /// The signs round her.
    pub marks: WitchMarkKnobs,
    /// The hat that a knockout leaves behind.
    pub lost_hat: LostHatKnobs,
    /// The ribbon behind her broom.
    pub trail: TrailKnobs,
    /// Copies of her along a blink.
    pub after_images: AfterImageKnobs,
    /// Streaks of air that peel away as her boost builds.
    pub speed_lines: SpeedLineKnobs,
    /// The sigils over her hat. Lengths are in art pixels.
    pub stack: StackKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PoseKnobs {
    /// Seconds of a throw, unless the next comes sooner.
    #[schemars(range(min = 0.05, max = 2.0))]
    pub throw: f32,
    /// Seconds of setting a sigil down, or lifting one.
    #[schemars(range(min = 0.05, max = 2.0))]
    pub sigil: f32,
    /// Loops a second of the poses in flight.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub flutter: f32,
    /// How many times faster than `flutter` she plays when flat out.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub flat_out_flutter: f32,
    /// Seconds to a loop of stargazing.
    #[schemars(range(min = 0.2, max = 20.0))]
    pub sitting: f32,
    /// Metres a second under which she may dance, or stoop to a sigil.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub still_below: f32,
    /// The share of her ground speed over which she leans.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub lean_above: f32,
    /// The share of her ground speed over which she lies flat.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub flat_out_above: f32,
    /// Metres a second of backward drift over which she brakes.
    #[schemars(range(min = 0.0, max = 50.0))]
    pub brake_above: f32,
    /// How far north she must face to show her back, from 0 to 1.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub turns_away: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SquashKnobs {
    /// Seconds that it takes.
    #[schemars(range(min = 0.05, max = 2.0))]
    pub seconds: f32,
    /// The share by which she is wider on landing.
    #[schemars(range(min = -0.3, max = 0.3))]
    pub landing: f32,
    /// The share by which she is wider on taking off.
    #[schemars(range(min = -0.3, max = 0.3))]
    pub rising: f32,
    /// The share by which she is wider after a blink.
    #[schemars(range(min = -0.3, max = 0.3))]
    pub blinking: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct HurtKnobs {
    /// Seconds that it shows.
    #[schemars(range(min = 0.05, max = 3.0))]
    pub seconds: f32,
    /// How many times sooner than the redness the white flash has gone.
    #[schemars(range(min = 1.0, max = 10.0))]
    pub flash_fade: f32,
    /// How red she is at first.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub redness: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LanternKnobs {
    /// Metres east, up and south of her.
    #[schemars(with = "[f32; 3]", inner(range(min = -100.0, max = 100.0)))]
    pub offset: Vec3,
    /// What its colour is multiplied by.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub strength: f32,
    /// The share that it loses in the treetops.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub aloft: f32,
    /// The share that it loses in a legend's circle, which has its own light.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub in_a_circle: f32,
    /// The share that it loses while the camera is on the sky.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub gazing: f32,
    /// The share that it loses to the sun.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub at_dawn: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct WitchMarkKnobs {
    /// Metres of her shadow's radius.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub shadow: f32,
    /// What attacks must touch, and how the eye finds her in a crowd.
    pub ring: Disc,
    /// The pool of light that she stands in, in a crowd.
    pub spotlight: Halo,
    /// Metres from her pivot up to the arrow that marks her in a crowd.
    #[schemars(range(min = 0.0, max = 15.0))]
    pub arrow_height: f32,
    /// Metres of radius of the ring that flashes while she is in a lane, and how far it swells.
    #[schemars(inner(range(min = 0.0, max = 10.0)))]
    pub alarm: [f32; 2],
    /// How often it swells, in a second.
    #[schemars(range(min = 0.0, max = 3.0))]
    pub alarms: f32,
    /// Metres of radius of the gauge of a wound-up throw.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub bundle: f32,
    /// The haze while she is slowed.
    pub chill: Halo,
    /// Metres from her pivot up to the haze of a chill.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub chill_height: f32,
    /// Metres of radius of the arc that counts down until she may rise.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub wait: f32,
    /// The opacity of the ring that shows, through the canopy, where she would land.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub landing_opacity: f32,
    /// Art pixels of radius of the ring where she would land.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub landing_radius: f32,
    /// The dots from her down to where she would land. Their opacity is a share of `landing_opacity`.
    pub plumb_line: Stroke,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct LostHatKnobs {
    /// Seconds that it takes to come down.
    #[schemars(range(min = 0.1, max = 10.0))]
    pub floats_for: f32,
    /// Metres that it falls.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub height: f32,
    /// Metres that it swings aside at first.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub swing: f32,
    /// The pool under it.
    pub glow: Halo,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct TrailKnobs {
    /// How long it lasts, on the ground and aloft.
    #[schemars(inner(range(min = 0.02, max = 2.0)))]
    pub seconds: [f32; 2],
    /// How fast its start follows the bristles from pose to pose, per second.
    #[schemars(range(min = 1.0, max = 60.0))]
    pub easing: f32,
    /// A move of more metres than this in a frame was a blink, and leaves none.
    #[schemars(range(min = 1.0, max = 50.0))]
    pub jump: f32,
    /// Art pixels to each side, and how many more aloft.
    #[schemars(inner(range(min = 0.0, max = 10.0)))]
    pub width: [f32; 2],
    /// How near to white its newest piece is.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub whiteness: f32,
    /// 1 is solid. Aloft it is drawn again, over the trees.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
    /// The share of pieces from which a star falls.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub stardust: f32,
    /// Art pixels from the trail that a star starts, and that it then falls.
    #[schemars(inner(range(min = 0.0, max = 50.0)))]
    pub star_fall: [f32; 2],
    /// Art pixels of a star at its last, and how many more at first.
    #[schemars(inner(range(min = 0.0, max = 10.0)))]
    pub star_radius: [f32; 2],
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct AfterImageKnobs {
    /// Seconds that they last.
    #[schemars(range(min = 0.02, max = 2.0))]
    pub seconds: f32,
    /// Spaced evenly from where she left.
    #[schemars(range(max = 12))]
    pub copies: u32,
    /// That of the furthest copy, and how much more one beside her would have.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub opacity: [f32; 2],
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SpeedLineKnobs {
    /// At any moment.
    #[schemars(range(max = 32))]
    pub count: u32,
    /// How often each begins again.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub per_second: f32,
    /// Metres of height that they share.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub spread: f32,
    /// Metres behind her that each starts, and ends.
    #[schemars(inner(range(min = 0.0, max = 50.0)))]
    pub behind: [f32; 2],
    /// In metres.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub length: f32,
    /// At full boost.
    pub line: Stroke,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct StackKnobs {
    /// Only the top sigil is whole, or they would bury her. This many under it are beads.
    #[schemars(range(max = 16))]
    pub beads: u32,
    /// From her pivot to the lowest bead.
    #[schemars(range(min = 0.0, max = 120.0))]
    pub over_hat: f32,
    /// From each bead to the next.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub bead_step: f32,
    /// How much higher than a bead the top sigil is.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub sigil_step: f32,
    /// Those of a bead's rim, its colour and its glint.
    #[schemars(inner(range(min = 0.0, max = 10.0)))]
    pub bead_radii: [f32; 3],
    /// Of the spring that holds each over the one below.
    #[schemars(range(min = 1.0, max = 400.0))]
    pub stiffness: f32,
    /// How fast each one's spring comes to rest, per second.
    #[schemars(range(min = 1.0, max = 30.0))]
    pub damping: f32,
    /// How far each leans, for each metre a second.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub lean: f32,
    /// The furthest that each leans.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub most_lean: f32,
    /// How far each sways at rest.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub breeze: f32,
    /// Seconds to a sway in the breeze.
    #[schemars(range(min = 0.2, max = 20.0))]
    pub breeze_seconds: f32,
    /// That of a slack leash, and how much more when it is taut.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub thread_opacity: [f32; 2],
}
