//! Ramps of five shades, which change with the seasons.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Clips, Finish, Hsv, Ink, Palette, Season, Tone};

/// Shades run from 0, the darkest, to this.
pub(crate) const LIGHTEST: i32 = 4;
const SHADES: usize = LIGHTEST as usize + 1;

/// The hue and saturation that dark shades lean toward.
const DEPTHS: Hsv = Hsv::new(0.62, 0.75, 0.0);

/// The share of a floor's contrast that shows through snow.
const SNOW_SOFTNESS: f32 = 0.5;

type Ramp = [Hsv; SHADES];

/// The inks of one material, darkest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dye([Ink; SHADES]);

impl Dye {
    pub(crate) fn ink(self, shade: i32) -> Ink {
        self.0[shade.clamp(0, LIGHTEST) as usize]
    }
}

/// Flowers or fruit: a colour for each season in which they show.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Flush {
    /// Their colour in spring.
    pub spring: Option<Hsv>,
    /// Their colour in summer.
    pub summer: Option<Hsv>,
    /// Their colour in autumn.
    pub autumn: Option<Hsv>,
    /// Their colour in winter.
    pub winter: Option<Hsv>,
    /// Whether they shine in the dark.
    #[serde(default)]
    pub glow: bool,
}

/// How the seasons change what grows.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weathering {
    /// The colour that leaves lean toward in spring.
    shoots: Hsv,
    /// The colour that grass leans toward in autumn.
    straw: Hsv,
    /// The colour of leaves that winter has withered.
    withered: Hsv,
    /// The colour of lying snow.
    snow: Hsv,
}

/// Makes the dyes of one set.
pub(crate) struct DyeVat<'a> {
    pub palette: &'a Palette,
    pub weathering: &'a Weathering,
    pub clips: Clips,
}

impl DyeVat<'_> {
    /// Leaves, which turn `autumn` and then wither, or else are evergreen. Snow lies on both.
    pub(crate) fn foliage(&mut self, summer: Hsv, autumn: Option<Hsv>) -> Dye {
        self.blossoming(None, summer, autumn)
    }

    /// The same, but smothered in `blossom` in spring.
    pub(crate) fn blossoming(
        &mut self,
        blossom: Option<Hsv>,
        summer: Hsv,
        autumn: Option<Hsv>,
    ) -> Dye {
        let Weathering {
            shoots,
            straw,
            withered,
            ..
        } = *self.weathering;
        let mut year = match autumn {
            Some(autumn) => [
                mix(summer, shoots, 0.5),
                summer,
                autumn,
                mix(summer, withered, 0.85),
            ],
            None => [
                mix(summer, shoots, 0.18),
                summer,
                mix(summer, straw, 0.15),
                summer.scaled(0.8, 0.9),
            ],
        };
        let spring = &mut year[Season::Spring as usize];
        *spring = blossom.unwrap_or(*spring);
        let mut ramps = year.map(|colour| self.ramp(colour));
        self.snow_on(&mut ramps, [0.02, 0.05, 0.14, 0.68, 1.0]);
        self.dye(ramps)
    }

    /// Grass and other soft growth, which only fades in autumn.
    pub(crate) fn herbage(&mut self, summer: Hsv) -> Dye {
        self.foliage(summer, Some(mix(summer, self.weathering.straw, 0.6)))
    }

    /// Wood or stone, which only takes frost on its lit side.
    pub(crate) fn solid(&mut self, colour: Hsv) -> Dye {
        let mut ramps = [self.ramp(colour); 4];
        self.snow_on(&mut ramps, [0.0, 0.02, 0.05, 0.3, 0.7]);
        self.dye(ramps)
    }

    /// Ground, in shades only `contrast` as far apart as usual. `cover` is how deep snow buries it.
    pub(crate) fn ground(&mut self, summer: Hsv, contrast: f32, cover: f32) -> Dye {
        let Weathering {
            shoots,
            straw,
            snow,
            ..
        } = *self.weathering;
        let greenness =
            (1.0 - (summer.hue - 0.35).abs() * 4.0).clamp(0.15, 1.0) * summer.saturation;
        let fade = |toward: Hsv, share: f32| {
            mix(
                summer,
                Hsv {
                    value: summer.value * 1.1,
                    ..toward
                },
                share * greenness,
            )
        };
        let winter = mix(summer, snow.scaled(1.3, 0.8), cover);
        let year = [fade(shoots, 0.8), summer, fade(straw, 1.3), winter];
        let contrasts = [contrast, contrast, contrast, contrast * SNOW_SOFTNESS];
        let ramps = std::array::from_fn(|season| {
            let (colour, ramp) = (year[season], self.ramp(year[season]));
            let steps = [ramp[0], ramp[1], colour, ramp[4], ramp[4].scaled(0.9, 1.25)];
            steps.map(|step| mix(colour.scaled(1.0, 0.9), step, contrasts[season]))
        });
        self.dye(ramps)
    }

    /// Flowers or fruit, which out of season look just like `hidden`.
    pub(crate) fn flush(&mut self, flush: &Flush, hidden: Dye) -> Dye {
        let finish = if flush.glow {
            Finish::Glow
        } else {
            Finish::Lit
        };
        let colours = [flush.spring, flush.summer, flush.autumn, flush.winter];
        let ramps = colours.map(|colour| colour.map(|colour| self.petals(colour)));
        Dye(std::array::from_fn(|shade| {
            let mut year = self.clips.year_of(hidden.0[shade]);
            for (ink, ramp) in year.iter_mut().zip(ramps) {
                *ink = ramp.map_or(*ink, |ramp| ramp[shade].ink(finish));
            }
            self.clips.seasonal(year)
        }))
    }

    fn ramp(&self, colour: Hsv) -> Ramp {
        let [outline, shadow, base, light] = [Tone::Outline, Tone::Shadow, Tone::Base, Tone::Light]
            .map(|tone| self.palette.tone(colour, tone));
        // Big shapes need cooler depths than a creature's, or bark turns red and leaves turn flat.
        let cooled = |tone: Hsv, share| {
            mix(
                tone,
                Hsv {
                    value: tone.value,
                    ..DEPTHS
                },
                share,
            )
        };
        let (outline, shadow) = (cooled(outline, 0.42), cooled(shadow, 0.26));
        let sunlit = light.toward_hue(0.13, 0.1).scaled(1.08, 1.04);
        [
            outline,
            shadow,
            mix(shadow, base, 0.6),
            mix(base, light, 0.25),
            sunlit,
        ]
    }

    /// Petals catch the light even among shaded leaves, and keep their hue in it.
    fn petals(&self, colour: Hsv) -> Ramp {
        let [_, shadow, dim, ..] = self.ramp(colour);
        [
            shadow,
            dim,
            colour.scaled(1.0, 0.88),
            colour,
            colour.scaled(0.72, 1.1),
        ]
    }

    fn snow_on(&self, ramps: &mut [Ramp; 4], depths: [f32; SHADES]) {
        for (colour, depth) in ramps[Season::Winter as usize].iter_mut().zip(depths) {
            let snow = self.weathering.snow.scaled(2.0 - depth, 1.0);
            *colour = mix(*colour, snow, depth);
        }
    }

    fn dye(&mut self, ramps: [Ramp; 4]) -> Dye {
        let year = |shade: usize| ramps.map(|ramp| ramp[shade].ink(Finish::Lit));
        Dye(std::array::from_fn(|shade| {
            self.clips.seasonal(year(shade))
        }))
    }
}

/// Mixes across the colour wheel, not round it, so that green meets violet in grey.
fn mix(from: Hsv, to: Hsv, share: f32) -> Hsv {
    use std::f32::consts::TAU;
    let point = |colour: Hsv| {
        (glam::Vec2::from_angle(colour.hue * TAU) * colour.saturation).extend(colour.value)
    };
    let mixed = point(from).lerp(point(to), share.min(1.0));
    let wheel = mixed.truncate();
    Hsv::new(wheel.to_angle() / TAU, wheel.length(), mixed.z)
}
