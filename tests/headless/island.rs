//! What must hold for the island of every seed.

use std::collections::BTreeSet;

use coven_core::Seed;
use coven_rules::{AreaId, Creature, Ground, Level, Night};
use glam::Vec2;

fn for_many_seeds(check: impl Fn(&Night, u64)) {
    let config = crate::stage::config(&[]);
    for seed in (0..40).chain([(1 << 53) + 1, u64::MAX]) {
        check(&Night::new(Seed(seed), config.clone()), seed);
    }
}

fn ring(centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
    (0..24).map(move |point| {
        centre + Vec2::from_angle(point as f32 / 24.0 * std::f32::consts::TAU) * radius
    })
}

#[test]
fn every_stone_has_an_open_arena_inside_its_own_area() {
    for_many_seeds(|night, seed| {
        let (island, config) = (night.island(), night.config());
        assert!((85..=110).contains(&island.areas().len()), "seed {seed}");
        for area in &island.areas()[1..] {
            assert_eq!(
                island.ground_at(area.stone),
                Ground::Country(area.kind.unwrap()),
                "seed {seed}"
            );
            assert!(
                ring(area.stone, 28.0).all(|place| island.area_at(place) == Some(area.id)),
                "seed {seed}"
            );
            let mut trees = island.trees_in(area.stone - 15.0, area.stone + 15.0, config);
            assert!(
                trees.all(|tree| tree.place.distance(area.stone) >= 12.0),
                "seed {seed}"
            );
        }
    });
}

#[test]
fn home_holds_the_speakers_and_the_treehouse_and_nothing_wild() {
    for_many_seeds(|night, seed| {
        let island = night.island();
        assert_eq!(night.party().speakers().len(), 12);
        assert!(
            ring(Vec2::ZERO, island.treehouse().length() + 5.0)
                .all(|place| island.area_at(place) == Some(AreaId::HOME)),
            "seed {seed}"
        );
        // A legend's circle may lie across a border.
        let is_outside = |it: &&Creature| night.legend_at(it.body.place).is_none();
        for creature in night.creatures().iter().filter(is_outside) {
            let area = island.area_at(creature.body.place);
            assert_eq!(area, Some(creature.home), "seed {seed}");
        }
    });
}

#[test]
fn the_sea_goes_all_the_way_round() {
    for_many_seeds(|night, seed| {
        let island = night.island();
        assert!(
            ring(Vec2::ZERO, island.extent() + 1.0)
                .all(|place| island.ground_at(place) == Ground::Sea),
            "seed {seed}"
        );
    });
}

#[test]
fn the_route_spirals_outward_in_short_legs_and_keeps_off_the_dancefloor() {
    for_many_seeds(|night, seed| {
        let island = night.island();
        let stones: Vec<Vec2> = island.areas().iter().map(|area| area.stone).collect();
        let reach: Vec<f32> = stones
            .chunks_exact(stones.len() / 3)
            .map(|lap| lap.iter().map(|stone| stone.length()).sum())
            .collect();
        assert!(reach.is_sorted(), "seed {seed}: {reach:?}");
        assert!(
            stones[..=31]
                .windows(2)
                .all(|leg| leg[0].distance(leg[1]) < 3.0 * 168.0),
            "seed {seed}"
        );
        assert!(
            (0..1000).all(|point| island.on_ley_line(point as f32 / 50.0).length() > 20.0),
            "seed {seed}"
        );
        assert!(
            crossings(&stones) <= 3,
            "seed {seed}: {}",
            crossings(&stones)
        );
    });
}

fn crossings(stones: &[Vec2]) -> usize {
    let straddles = |leg: &[Vec2], other: &[Vec2]| {
        let side = |point: Vec2| (leg[1] - leg[0]).perp_dot(point - leg[0]);
        side(other[0]) * side(other[1]) < 0.0
    };
    let pairs = stones.windows(2).enumerate().flat_map(|(index, leg)| {
        stones[index + 1..]
            .windows(2)
            .skip(1)
            .map(move |other| (leg, other))
    });
    pairs
        .filter(|(leg, other)| straddles(leg, other) && straddles(other, leg))
        .count()
}

#[test]
fn every_area_has_babies_and_a_hostile_and_the_first_waves_all_differ() {
    for_many_seeds(|night, seed| {
        let areas = &night.island().areas()[1..];
        for area in areas {
            let natives = night
                .creatures()
                .iter()
                .filter(|creature| creature.home == area.id && creature.level != Level::Legend);
            let (babies, hostile): (Vec<_>, Vec<_>) = natives
                .map(|creature| creature.level)
                .partition(|&level| level == Level::Baby);
            assert!(
                babies.len() == 2 + usize::from(area.circle.is_some())
                    && (1..=16).contains(&hostile.len()),
                "seed {seed}"
            );
        }
        assert_eq!(
            areas[..10]
                .iter()
                .map(|area| area.kind)
                .collect::<BTreeSet<_>>()
                .len(),
            10,
            "seed {seed}"
        );
    });
}

#[test]
fn one_area_in_five_has_a_legend_and_the_first_quest_is_easy() {
    for_many_seeds(|night, seed| {
        let (island, config) = (night.island(), night.config());
        let native = |index: usize| {
            island
                .areas()
                .get(index)
                .map(|area| config.native_of(area.kind.unwrap()))
        };
        assert!(
            night.legends().len().abs_diff(island.areas().len() / 5) <= 1,
            "seed {seed}"
        );
        assert!(
            night.legends()[0].area.index() <= 3 && night.legends()[0].dream.is_some(),
            "seed {seed}"
        );
        for legend in night.legends() {
            let (index, circle) = (legend.area.index(), legend.circle);
            let mut sources = if index <= 3 {
                1..=3
            } else {
                index + 1..=index + 6
            };
            let is_billed = night.headliner().is_some_and(|it| it.area == legend.area);
            if is_billed {
                sources = 1..=5;
            }
            assert!(
                sources.any(|source| native(source) == legend.dream),
                "seed {seed}"
            );
            assert!(
                circle.centre.distance(island.area(legend.area).stone) >= 45.0,
                "seed {seed}"
            );
            let mut trees = island.trees_in(circle.centre - 25.0, circle.centre + 25.0, config);
            assert!(
                trees.all(|tree| !circle.holds(tree.place)
                    || island.area_at(tree.place) != Some(legend.area)),
                "seed {seed}"
            );
        }
    });
}

#[test]
fn six_relics_lie_far_apart_with_one_at_home_and_every_area_has_berries() {
    for_many_seeds(|night, seed| {
        let bottles: Vec<Vec2> = night.relics().iter().map(|relic| relic.bottle).collect();
        assert_eq!(bottles.len(), 6, "seed {seed}");
        assert_eq!(
            night.island().area_at(bottles[0]),
            Some(AreaId::HOME),
            "seed {seed}"
        );
        for (index, bottle) in bottles.iter().enumerate() {
            assert!(
                bottles[..index]
                    .iter()
                    .all(|other| other.distance(*bottle) >= 150.0),
                "seed {seed}"
            );
        }
        for area in &night.island().areas()[1..] {
            let ripe = night.bushes_of(area.id).filter(|bush| bush.is_ripe).count();
            assert!((23..=34).contains(&ripe), "seed {seed}: {ripe}");
        }
    });
}
