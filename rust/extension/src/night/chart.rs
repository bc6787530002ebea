//! What the map reads from a night.

use coven_rules::{Ground, Island, LegendState, Power};
use glam::{UVec2, Vec2};
use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;

use super::Night;
use crate::convert::{image, strings, vector2, word};

const SAND: [u8; 4] = [120, 110, 100, 255];
const SEA: [u8; 4] = [0; 4];

/// The ley line is drawn through this many points to a leg.
const POINTS_PER_LEG: usize = 8;

#[godot_api(secondary)]
impl Night {
    /// The ground within `reach` metres of home, as a picture `side` pixels across.
    #[func]
    fn chart(&self, reach: f32, side: u32) -> Gd<Image> {
        let (island, content) = (self.rules().island(), self.content());
        let colour = |id: &str| {
            let [red, green, blue] = content
                .art
                .area_colours(id)
                .map_or([0; 3], |area| area.floor.scaled(1.0, 0.75).rgb());
            [red, green, blue, u8::MAX]
        };
        let floors: Vec<_> = content
            .rules
            .all_area_kinds()
            .map(|(_, id)| colour(id))
            .collect();
        let pixels = (0..side * side).map(|index| {
            let share = (UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32;
            match island.ground_at((share * 2.0 - 1.0) * reach) {
                Ground::Home => colour("home"),
                Ground::Country(kind) => floors[kind.index()],
                Ground::Beach => SAND,
                Ground::Sea => SEA,
            }
        });
        image(
            side as usize,
            side as usize,
            Format::RGBA8,
            pixels.collect::<Vec<_>>().as_flattened(),
        )
    }

    /// The ley line from the pulse onward, for that many waves.
    #[func]
    fn route_ahead(&self, waves: u32) -> PackedVector2Array {
        let rules = self.rules();
        let pulse = rules.party().pulse_along(rules.clock().beat());
        ley_line(
            rules.island(),
            pulse.unwrap_or(0.0).max(0.0),
            waves as usize,
        )
    }

    /// For each area but home, in order: its `place`, its `name`, its `species` and their `traits`,
    /// its soundsystem's `health`, and whether it is `wild`, `playing` or `fallen`, as `state`.
    #[func]
    fn stones(&self) -> Array<VarDictionary> {
        let (rules, content) = (self.rules(), self.content());
        let areas = rules
            .island()
            .areas()
            .iter()
            .filter_map(|area| Some((area, area.kind?)));
        let describe = |(area, kind): (&coven_rules::Area, _)| {
            let mut stone = VarDictionary::new();
            stone.set("place", vector2(area.stone));
            stone.set("name", content.rules.area_kind(kind).name.as_str());
            stone.set("health", rules.party().soundsystem_of(area.id).health);
            let native = content.rules.native_of(kind);
            stone.set("species", content.species_id(native));
            let traits = content.rules.species(native).traits.iter();
            stone.set("traits", &strings(traits.map(word)));
            stone.set(
                "state",
                match rules.party().soundsystem_of(area.id).power {
                    Power::Dormant => "wild",
                    Power::Playing(_) => "playing",
                    Power::Fallen(_) => "fallen",
                },
            );
            stone
        };
        areas.map(describe).collect()
    }

    /// Where the legends are that are restless or angry.
    #[func]
    fn stirring_legends(&self) -> PackedVector2Array {
        let legends =
            self.rules().legends().iter().filter(|legend| {
                matches!(legend.state, LegendState::Restless(_) | LegendState::Angry)
            });
        let creatures = legends.filter_map(|legend| self.rules().creature(legend.creature));
        creatures.map(|legend| vector2(legend.body.place)).collect()
    }

    /// Where her animals are posted.
    #[func]
    fn posts(&self) -> PackedVector2Array {
        self.rules()
            .creatures()
            .iter()
            .filter_map(|creature| creature.post())
            .map(vector2)
            .collect()
    }
}

/// Where the pulse is, `along` its way as [`coven_rules::Party::pulse_along`] counts.
pub fn pulse_place(island: &Island, along: f32) -> Vec2 {
    if along < 0.0 {
        island.on_speaker_ring(along + 1.0)
    } else {
        island.on_ley_line(along)
    }
}

/// Points along the ley line, for that many `legs` on from `start`.
pub fn ley_line(island: &Island, start: f32, legs: usize) -> PackedVector2Array {
    let points = 0..=legs * POINTS_PER_LEG;
    let along = points.map(|point| start + point as f32 / POINTS_PER_LEG as f32);
    along.map(|it| vector2(island.on_ley_line(it))).collect()
}
