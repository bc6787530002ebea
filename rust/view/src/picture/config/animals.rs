//! `config/look/animals.json`.

use glam::Vec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Bob, Disc};

/// How animals are posed, and the signs round them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct AnimalKnobs {
    /// How what an animal is doing becomes a pose.
    pub stance: StanceKnobs,
    /// How the colours of its side come and go. The colours themselves are in `art/liveries`.
    pub sides: SideKnobs,
    /// How it takes a blow or a letter.
    pub flinch: FlinchKnobs,
    /// The whiteness, on each beat, of one that is about to grow.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub evolving_flash: f32,
    /// Metres that a flier is drawn off the ground.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub hover: f32,
    /// Its shadow's radius, as a share of its width.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub shadow: f32,
    /// The hole that opens round her in a legend that she is behind.
    pub peephole: PeepholeKnobs,
    /// The heave over one that is burrowing.
    pub molehill: MolehillKnobs,
    /// What one of hers stands on.
    pub disc: DiscKnobs,
    /// What shows on it and over it.
    pub signs: SignKnobs,
    /// How animals shuffle apart in the picture, so that none hides another.
    pub elbow_room: ElbowRoomKnobs,
    /// On the beach.
    pub footprints: FootprintKnobs,
    /// Runes, posted sigils and leashes.
    pub sigils: SigilKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct StanceKnobs {
    /// Metres a second under which it is standing.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub walks_above: f32,
    /// Loops a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub idling: f32,
    /// Loops a second, for what has no feet to place.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub walking: f32,
    /// Loops a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub eating: f32,
    /// Loops a second.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub sleeping: f32,
    /// How far into its wind-up one is held that lurks, blocks, wakes or brakes.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub crouch: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SideKnobs {
    /// How far the harmless are muted: in peace, and in a fight. A happy one is muted only in a big fight.
    #[schemars(inner(range(min = 0.0, max = 1.0)))]
    pub muting: [f32; 2],
    /// Seconds in which a legend that she has won then shrinks to half its size.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub shrinks_in: f32,
    /// The opacity of a happy one in a big fight.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub bystander: f32,
    /// It is solid within the first of these metres from her, and at its faintest beyond the second.
    #[schemars(inner(range(min = 0.0, max = 100.0)))]
    pub bystanders_within: [f32; 2],
    /// Foes and her animals are drawn over whatever stands up to this many metres before them: in peace, and in a fight.
    #[schemars(inner(range(min = 0.0, max = 100.0)))]
    pub forward: [f32; 2],
    /// What the red, green and blue of foes are multiplied by, in turn.
    #[schemars(with = "[[f32; 3]; 3]", inner(inner(range(min = 0.2, max = 3.0))))]
    pub shades: [Vec3; 3],
    /// The same for a hostile legend.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.2, max = 2.0)))]
    pub legend_shade: Vec3,
    /// How far it takes those colours. Its size says the rest, so some of its own may show.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub legend_tint: f32,
    /// Seconds in which her colours climb one that is won.
    #[schemars(range(min = 0.02, max = 3.0))]
    pub wipe: f32,
    /// Seconds for which it then wears them, and a hat.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub celebrates: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FlinchKnobs {
    /// Seconds that it flinches.
    #[schemars(range(min = 0.02, max = 2.0))]
    pub seconds: f32,
    /// Its whiteness at first, and how much of that is lost by the end.
    #[schemars(inner(range(min = 0.0, max = 10.0)))]
    pub flash: [f32; 2],
    /// The most whiteness that shows.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub brightest: f32,
    /// The share of that for a legend, which is huge and is hit without pause.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub legend: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PeepholeKnobs {
    /// It stands for the ground.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub colour: Vec3,
    /// 1 is solid.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
    /// Metres from the ground to its middle.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub height: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct MolehillKnobs {
    /// Its colour.
    #[schemars(with = "[f32; 3]", inner(range(min = 0.0, max = 1.0)))]
    pub earth: Vec3,
    /// Metres on average, and how far that heaves.
    #[schemars(inner(range(min = 0.0, max = 5.0)))]
    pub radius: [f32; 2],
    /// In a second.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub heaves: f32,
    /// Metres of radius of the red dots round it.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub warning: f32,
    /// The opacity of the puffs over it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub dust: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct DiscKnobs {
    /// Metres outside its shadow.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub margin: f32,
    /// Metres of radius at most, or a legend's would be a lawn.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub largest: f32,
    /// Of its middle.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
    /// The opacity of its edge.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub rim: f32,
    /// The gauge toward its next level. The radius is in metres beyond the disc.
    pub berries: Disc,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SignKnobs {
    /// How many times its own size the heart of an open one is drawn, and a legend's.
    #[schemars(inner(range(min = 1, max = 6)))]
    pub open_heart: [u8; 2],
    /// The share of a legend's height at which its heart is, clear of its face.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub legend_heart: f32,
    /// With more foes than this, their hearts are small and on their bodies, and they have no bars.
    #[schemars(range(min = 0, max = 200))]
    pub crowded_from: u32,
    /// Art pixels of its bar, which shows a foe's affection and a friend's health.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub bar_width: f32,
    /// The radius of a chill, as a share of its size.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub aura: f32,
    /// The strength of the haze round one that is slowed.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub chill: f32,
    /// The radius of the dots round one that is hard to hurt, as a share of the aura's.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub shell: f32,
    /// 1 is solid.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub shell_opacity: f32,
    /// Art pixels from its top to its bar.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub headroom: f32,
    /// Art pixels from the bar to an emote.
    #[schemars(range(min = 0.0, max = 40.0))]
    pub emote_height: f32,
    /// One dancer in this many sings along, for a bar at a time.
    #[schemars(range(min = 1, max = 100))]
    pub singers: u32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ElbowRoomKnobs {
    /// The most metres that one of hers is drawn from its place. A hostile one keeps within its radius.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub hers: f32,
    /// The same for a happy one.
    #[schemars(range(min = 0.0, max = 15.0))]
    pub happy: f32,
    /// The same for a legend that she has won.
    #[schemars(range(min = 0.0, max = 30.0))]
    pub won_legend: f32,
    /// Seconds after it is won in which either comes to that.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub settles_in: f32,
    /// Of its width and height. The rest is tail, snout and antlers, which may overlap.
    #[schemars(range(min = 0.1, max = 1.5))]
    pub body_share: f32,
    /// Half the metres across and up the picture that they leave a witch.
    #[schemars(inner(range(min = 0.1, max = 10.0)))]
    pub witch: [f32; 2],
    /// Metres of that which are below her feet.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub before_her: f32,
    /// Half the metres across and up the picture that they leave a soundsystem.
    #[schemars(inner(range(min = 0.1, max = 10.0)))]
    pub soundsystem: [f32; 2],
    /// Metres a second, for each metre from its place.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub drifting_back: f32,
    /// How fast one gives way, per second.
    #[schemars(range(min = 0.5, max = 60.0))]
    pub giving: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct FootprintKnobs {
    /// Metres from one to the next.
    #[schemars(range(min = 0.3, max = 10.0))]
    pub pace: f32,
    /// Metres to each side of the track.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub straddle: f32,
    /// A fresh one.
    pub print: Disc,
    /// Until the wind has filled it.
    #[schemars(range(min = 1.0, max = 300.0))]
    pub seconds: f32,
    /// Metres of prints behind a guest who sits by the sea.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub trail: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SigilKnobs {
    /// What she takes to leash a happy animal.
    pub rune: RuneKnobs,
    /// A sigil that she has set down.
    pub post: PostKnobs,
    /// Where her top sigil would go.
    pub ghost: GhostKnobs,
    /// A leash.
    pub thread: ThreadKnobs,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct RuneKnobs {
    /// Metres from her, so that a dancing crowd stays clear.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub shown_within: f32,
    /// The last metres of `shown_within`, over which it fades.
    #[schemars(range(min = 0.1, max = 50.0))]
    pub fades_over: f32,
    /// Metres from the animal's body to its ring.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub margin: f32,
    /// How far south of the animal the sign lies, in radii of its ring.
    #[schemars(range(min = 0.0, max = 4.0))]
    pub in_front: f32,
    /// Art pixels that the one which she would take bobs.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub bob: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct PostKnobs {
    /// Seconds that its ring takes to be drawn.
    #[schemars(range(min = 0.02, max = 5.0))]
    pub written_in: f32,
    /// Metres, of the ring round it.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub radius: f32,
    /// Metres from her within which its sigil shows, and over which that fades. Its ring shows from further.
    #[schemars(inner(range(min = 0.1, max = 100.0)))]
    pub shown_within: [f32; 2],
    /// How it hangs over the ring.
    pub float: Bob,
    /// Of the leash from it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub thread_opacity: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct GhostKnobs {
    /// Grey, if there is no room for it.
    pub ring: Disc,
    /// Metres a second under which the sigil itself shows.
    #[schemars(range(min = 0.1, max = 50.0))]
    pub choosing_below: f32,
    /// That of the sigil itself, when she is still.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub opacity: f32,
    /// Its height, as a share of the usual.
    #[schemars(range(min = 0.1, max = 1.0))]
    pub flattened: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct ThreadKnobs {
    /// The first is left out, so that a dozen threads do not knot over her.
    #[schemars(range(min = 2, max = 32))]
    pub pieces: u32,
    /// Metres, when it is slack.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub sag: f32,
    /// It fades away over this many metres, however far off the animal is.
    #[schemars(range(min = 1.0, max = 200.0))]
    pub seen_for: f32,
    /// Art pixels to each side.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub width: f32,
}
