//! The rave grows through the night, under five skies.

use coven_rules::{AreaId, Night, SETS};
use coven_view::picture::{Shape, Uniform};

use crate::fights::moment;
use crate::screen::Screen;

/// The first party that has had time to fill, and that no fight is near.
fn a_settled_party(night: &Night) -> Option<glam::Vec2> {
    let mut parties = night.party().playing().filter(|it| it.area != AreaId::HOME);
    let is_settled = |it: &&coven_rules::Soundsystem| {
        let is_old = matches!(it.power, coven_rules::Power::Playing(since) if night.clock().seconds() > since + 60.0);
        is_old
            && night
                .stirring_creatures()
                .iter()
                .all(|one| one.body.place.distance(it.place) > 60.0)
    };
    parties.find(is_settled).map(|it| it.place)
}

#[test]
fn each_set_has_more_dancers_more_smoke_and_another_light() {
    let sets = (0..SETS).map(|set| {
        let session = moment(|night| night.set() == Some(set) && a_settled_party(night).is_some());
        let mut screen = Screen::new(&session, 0);
        screen.picture.watch(a_settled_party(session.night()));
        screen.settle(&session);
        let picture = &screen.picture;
        let smoke = picture
            .canvas()
            .air
            .iter()
            .filter(|it| it.shape == Shape::Smoke)
            .count();
        let Some((_, Uniform::Vec3(light))) = picture.uniforms().iter().find(|it| it.0 == "moon")
        else {
            panic!("there is no moonlight");
        };
        (
            picture
                .census(session.night(), picture.camera().size)
                .dancers,
            smoke,
            light,
        )
    });
    let sets: Vec<_> = sets.collect();
    for (index, (dancers, smoke, light)) in sets.iter().enumerate() {
        for earlier in &sets[..index] {
            assert!(
                *dancers > earlier.0 && *smoke > earlier.1 && light.distance(earlier.2) > 0.15,
                "{sets:?}"
            );
        }
    }
    assert!(sets[0].0 <= 10 && sets[3].0 >= 80, "{sets:?}");
}
