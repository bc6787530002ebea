use std::collections::BTreeSet;

use coven_art::ArtConfig;
use coven_rules::{LegendState, Level, Night};
use coven_view::hud::{MapMarks, Standing, company};
use coven_view::island_map::IslandMap;
use glam::{IVec2, Vec2};

use super::*;

const SIZE: IVec2 = IVec2::new(380, 320);

static ART: LazyLock<ArtConfig> = LazyLock::new(|| ArtConfig::load(&Overrides::default()).unwrap());

/// Her first headliner has just been won.
static LATER: LazyLock<Night> = LazyLock::new(|| {
    let is_won = |legend: &coven_rules::Legend| legend.state == LegendState::Won;
    let session = played_until(|seat| seat.night.legends().iter().any(is_won));
    session.night().clone()
});

fn look_with(settings: &[&str]) -> Result<LookConfig, String> {
    let mut overrides = Overrides::default();
    for setting in settings {
        overrides.set(setting).unwrap();
    }
    LookConfig::load(&overrides).map_err(|problems| problems.to_string())
}

fn painted(night: &Night, size: IVec2) -> IslandMap {
    IslandMap::paint(night, &ART, &look_with(&[]).unwrap().map, size)
}

/// The mean of the strongest of red, green and blue, round a place.
fn brightness(map: &IslandMap, place: Vec2) -> u32 {
    let middle = map.projection.point_of(place).as_ivec2();
    let pixels = (0..121).map(|index| middle + IVec2::new(index % 11, index / 11) - 5);
    let colours = pixels.map(|pixel| map.pixels[(pixel.y * map.size.x + pixel.x) as usize]);
    let strongest = colours.map(|rgb| u32::from(rgb.into_iter().max().unwrap()));
    strongest.sum::<u32>() / 121
}

#[test]
fn an_area_lights_up_when_its_music_plays_and_stays_where_it_was() {
    let dusk = Night::new(LATER.island().seed(), RULES.clone());
    let [before, after] = [&dusk, &*LATER].map(|night| painted(night, SIZE));
    let (mut lit, mut dark) = (0, 0);
    for area in &LATER.island().areas()[1..30] {
        let [was, is] = [&before, &after].map(|map| brightness(map, area.stone));
        let points = [&before, &after].map(|map| map.projection.point_of(area.stone));
        assert_eq!(points[0], points[1]);
        if LATER.party().is_playing(area.id) {
            assert!(is > was * 3 / 2, "{:?}: {was}, then {is}", area.id);
            lit += 1;
        } else if area.id.index() > 20 {
            assert!(is < 128, "{:?}: {is}", area.id);
            dark += 1;
        }
    }
    assert!(lit >= 4 && dark > 0);
}

#[test]
fn the_whole_island_is_on_a_sheet_of_any_shape_with_sea_all_round() {
    for (seed, size) in [[380, 320], [330, 420], [200, 200], [0, -5]]
        .into_iter()
        .enumerate()
    {
        let night = Night::new(Seed(seed as u64), RULES.clone());
        let map = painted(&night, size.into());
        assert_eq!(map.pixels.len() as i32, map.size.element_product());
        for turn in 0..200 {
            let way = Vec2::from_angle(turn as f32);
            let shore = way * night.island().inland(way);
            let point = map.projection.point_of(shore);
            assert!(point.min_element() > 2.0 && (map.size.as_vec2() - point).min_element() > 2.0);
            let place = shore * turn as f32 / 220.0;
            let back = map.projection.place_at(map.projection.point_of(place));
            assert!(back.distance(place) < 1.0, "{place} came back as {back}");
        }
    }
}

#[test]
fn every_kind_of_area_has_plants_of_its_own_and_a_bad_drawing_is_refused() {
    let file = LookConfig::FILES.iter().find(|it| it.name == "look/map");
    let shipped = file.unwrap().value(&Overrides::default()).unwrap();
    let plants = shipped["land"]["plants"].as_array().unwrap().iter();
    let listed = plants.flat_map(|plant| plant["areas"].as_array().unwrap());
    let listed: BTreeSet<_> = listed.map(|id| id.as_str().unwrap()).collect();
    let kinds = RULES.all_area_kinds().map(|(_, id)| id);
    assert_eq!(listed, kinds.chain(["home", "deep_forest"]).collect());

    let bad = r#"look/map.land.plants=[{"rows": ["1x"], "density": 1, "areas": []}]"#;
    let refusal = look_with(&[bad]).unwrap_err();
    assert!(
        refusal.contains("the row \"1x\" may hold only"),
        "{refusal}"
    );
}

#[test]
fn a_legend_that_she_has_met_stays_on_the_map_whatever_becomes_of_it() {
    let known: Vec<_> = MapMarks::known_legends(&LATER).collect();
    for legend in LATER.legends() {
        let place = LATER.creature(legend.creature).unwrap().body.place;
        let standing = known.iter().find(|it| it.place == place);
        let standing = standing.map(|it| it.standing);
        assert!(standing.is_some() || !legend.is_met);
        let is_won = legend.state == LegendState::Won;
        assert!(!is_won || standing == Some(Standing::Friend));
    }
    assert!(known.len() < LATER.legends().len(), "the rest are a secret");
}

#[test]
fn her_company_is_her_stack_and_the_legends_that_she_has_won() {
    let mut session = night(Setup::default(), None);
    let seat = step(&mut session, Controls::default());
    assert_eq!(company(seat).count(), 0);
    let (mut seat, witch) = (seat, LATER.witch(HER));
    (seat.night, seat.witch) = (&LATER, witch);
    let levels: Vec<_> = company(seat).map(|(_, level)| level).collect();
    let (animals, legends) = levels.split_at(witch.stack.len());
    assert!(!animals.is_empty() && !animals.contains(&Level::Legend));
    assert_eq!(legends, [Level::Legend]);
}
