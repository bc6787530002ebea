//! What the map shows.

use coven_art::ArtConfig;
use coven_rules::{Creature, Ground, Island, LegendState, Night, RelicPlace, SpeciesId};
use glam::{UVec2, Vec2};
use smallvec::SmallVec;

use crate::Viewpoint;

const SAND: [u8; 4] = [120, 110, 100, 255];
const SEA: [u8; 4] = [0; 4];

/// The ley line is drawn through this many points to a leg.
const POINTS_PER_LEG: usize = 8;

/// The pointers ask for these in every frame, so as many as a night has need no allocation.
type Places = SmallVec<[Vec2; 64]>;

/// The places that the map marks, and that the pointers lead to.
#[derive(Clone, Debug, PartialEq)]
pub struct MapMarks {
    /// The next runestone that the pulse will find wild, if it is near enough along the line to be lit.
    pub next_stone: Option<Vec2>,
    /// Where the headliner is, if it is on, or else where the next gatecrashers will come.
    pub front: Option<Vec2>,
    /// The stones of the areas under siege, the nearest to her first. Home counts once.
    pub sieges: Places,
    /// The legends that are restless or angry.
    pub legends: Places,
}

/// A legend that is on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct KnownLegend {
    pub species: SpeciesId,
    pub place: Vec2,
    pub standing: Standing,
}

/// What a legend is to her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is in its circle.
    Asleep,
    /// It sleeps, and is to headline this set.
    Billed,
    /// It is restless or angry.
    Stirring,
    /// Its gig is on.
    Headlining,
    /// She has won it, or given it a relic.
    Friend,
}

impl MapMarks {
    /// As one seat sees them.
    pub fn of(seat: Viewpoint) -> Self {
        let (night, here) = (seat.night, seat.witch.body.place);
        let mut sieges: Places = night
            .sieges()
            .map(|it| night.island().area(it.area).stone)
            .collect();
        sieges.dedup();
        sieges.sort_by(|one, other| one.distance(here).total_cmp(&other.distance(here)));
        let legends = night.legends().iter();
        let stirring =
            legends.filter(|it| matches!(it.state, LegendState::Restless(_) | LegendState::Angry));
        let next = night
            .wild_areas()
            .next()
            .filter(|area| !night.party().is_over() && area.id.index() <= night.last_lit_early());
        let headliner = night
            .party()
            .gig()
            .and_then(|gig| night.creature(gig.legend));
        let coming = night
            .coming_wave()
            .filter(|coming| coming.gatecrashers.count > 0 || coming.has_headliner);
        let stone = coming.map(|coming| night.island().area(coming.area).stone);
        Self {
            next_stone: next.map(|area| area.stone),
            front: headliner.map(|body| body.body.place).or(stone),
            sieges,
            legends: stirring
                .filter_map(|it| Some(night.creature(it.creature)?.body.place))
                .collect(),
        }
    }

    /// Where animals are posted. Finding them looks at the whole island.
    pub fn posts(night: &Night) -> impl Iterator<Item = Vec2> {
        night.creatures().iter().filter_map(Creature::post)
    }

    /// The stones that have gates.
    pub fn gates(night: &Night) -> impl Iterator<Item = Vec2> {
        night.gates().map(|area| night.island().area(area).stone)
    }

    /// The legends that she has met, and any that is on the poster or has woken.
    pub fn known_legends(night: &Night) -> impl Iterator<Item = KnownLegend> {
        let billed = night.headliner().map(|legend| legend.creature);
        night.legends().iter().filter_map(move |legend| {
            let standing = match legend.state {
                LegendState::Asleep if Some(legend.creature) == billed => Standing::Billed,
                LegendState::Asleep => legend.is_met.then_some(Standing::Asleep)?,
                LegendState::Restless(_) | LegendState::Angry => Standing::Stirring,
                LegendState::Headlining => Standing::Headlining,
                LegendState::Happy | LegendState::Won => Standing::Friend,
            };
            Some(KnownLegend {
                species: legend.species,
                place: night.creature(legend.creature)?.body.place,
                standing,
            })
        })
    }

    /// The relics that she has come near, and left lying.
    pub fn relics(night: &Night) -> impl Iterator<Item = Vec2> {
        night.relics().iter().filter_map(|relic| match relic.place {
            RelicPlace::Lying(place) if relic.is_found => Some(place),
            _ => None,
        })
    }

    /// Where the headliner is, or else where the next wave lands, even if nobody comes with it.
    pub fn next_landing(&self, night: &Night) -> Option<Vec2> {
        let stone = night.front().map(|area| night.island().area(area).stone);
        self.front.or(stone)
    }

    /// Where the pulse is, once it has set off.
    pub fn pulse(night: &Night) -> Option<Vec2> {
        let along = night.party().pulse_along(night.clock().beat());
        along.map(|along| night.island().pulse_place(along))
    }
}

/// Points along the ley line, for that many `legs` on from `start`.
pub fn ley_line(island: &Island, start: f32, legs: usize) -> impl Iterator<Item = Vec2> {
    let points = 0..=legs * POINTS_PER_LEG;
    points.map(move |point| island.on_ley_line(start + point as f32 / POINTS_PER_LEG as f32))
}

/// For the studio: the ground within `reach` metres of home, to scale, as RGBA pixels, `side` to a row.
pub fn ground_chart(night: &Night, art: &ArtConfig, reach: f32, side: u32) -> Vec<[u8; 4]> {
    let colour = |id: &str| {
        let floor = art
            .area_colours(id)
            .map(|area| area.floor.scaled(1.0, 0.75).rgb());
        let [red, green, blue] = floor.unwrap_or_default();
        [red, green, blue, u8::MAX]
    };
    let floors: Vec<_> = night
        .config()
        .all_area_kinds()
        .map(|(_, id)| colour(id))
        .collect();
    let pixel = |index| {
        let share = (UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32;
        match night.island().ground_at((share * 2.0 - 1.0) * reach) {
            Ground::Home => colour("home"),
            Ground::Country(kind) => floors[kind.index()],
            Ground::Beach => SAND,
            Ground::Sea => SEA,
        }
    };
    (0..side * side).map(pixel).collect()
}
