use glam::{IVec2, Quat, Vec2, Vec3};

use super::*;
use crate::{ArtConfig, Finish, Hsv};

const CLAY: Material = Material::lit(Hsv::new(0.05, 0.5, 0.7));
const LEVEL: View = View {
    pitch: 0.0,
    ..View::new(10.0)
};

fn draw(model: &Model, view: View) -> Sprite {
    let config = ArtConfig::load(&Default::default()).unwrap();
    model.draw(view, &config.style, &config.palette)
}

fn area(model: &Model) -> f32 {
    model.cast(LEVEL).solid().count() as f32 / 100.0
}

#[test]
fn each_solid_covers_its_true_area() {
    use std::f32::consts::PI;
    type Build = fn(&mut Model) -> &mut Part;
    let cases: [(Build, f32); 6] = [
        (
            |m| m.ellipsoid(Vec3::ZERO, Vec3::new(3.0, 2.0, 1.0), CLAY),
            6.0 * PI,
        ),
        (
            |m| m.block(Vec3::ZERO, Vec3::new(3.0, 2.0, 1.0), 0.0, CLAY),
            24.0,
        ),
        (
            |m| m.cone((Vec3::ZERO, 1.0), (Vec3::X * 4.0, 1.0), CLAY),
            8.0 + PI,
        ),
        (
            |m| m.drum((Vec3::ZERO, 2.0), (Vec3::Y * 4.0, 1.0), CLAY),
            12.0,
        ),
        (
            |m| {
                m.ring(Vec3::ZERO, 3.0, 1.0, CLAY)
                    .turned(Quat::from_rotation_x(PI / 2.0))
            },
            12.0 * PI,
        ),
        (
            |m| {
                m.plate(
                    Vec3::ZERO,
                    &[Vec2::ZERO, Vec2::X * 7.0, Vec2::Y * 6.0],
                    0.1,
                    CLAY,
                )
            },
            21.0,
        ),
    ];
    for (build, expected) in cases {
        let mut model = Model::new();
        build(&mut model);
        assert!(
            (area(&model) / expected - 1.0).abs() < 0.04,
            "{} for {expected}",
            area(&model)
        );
    }
}

#[test]
fn a_group_melts_together_and_separate_groups_do_not() {
    let bridged = |split: bool| {
        let mut model = Model::new();
        model.group(1.0);
        model.ball(Vec3::X * -1.2, 1.0, CLAY);
        if split {
            model.group(1.0);
        }
        model.ball(Vec3::X * 1.2, 1.0, CLAY);
        model.cast(LEVEL).depth(IVec2::ZERO).is_some()
    };
    assert!(bridged(false) && !bridged(true));
}

#[test]
fn carving_opens_a_hole() {
    let mut model = Model::new();
    model.block(Vec3::ZERO, Vec3::new(2.0, 2.0, 0.5), 0.0, CLAY);
    model.drum((Vec3::NEG_Z, 1.0), (Vec3::Z, 1.0), CLAY).carve();
    assert!((area(&model) - (16.0 - std::f32::consts::PI)).abs() < 0.4);
}

#[test]
fn paint_lands_where_its_point_projects() {
    let spot = Vec3::new(0.6, 0.8, 0.0);
    let mut model = Model::new();
    let rule = move |point: Vec3| (point.distance(spot) < 0.2).then_some(Material::neon());
    let place = model.at(
        Vec3::new(2.0, 3.0, 1.0),
        Quat::from_rotation_x(0.5),
        |model| {
            model.ball(Vec3::ZERO, 1.0, CLAY).painted(rule);
            model.locate(spot)
        },
    );
    let view = View::new(20.0).turned(View::TOWARD);
    let sprite = draw(&model, view);
    let finish = |point| {
        sprite
            .get(sprite.pivot + view.pixel(point))
            .unwrap()
            .ink
            .finish
    };
    assert_eq!(finish(place), Finish::Neon);
    assert_eq!(finish(Vec3::new(2.0, 3.0, 1.0)), Finish::Lit);
}

#[test]
fn turning_toward_the_viewer_brings_the_nose_down_the_screen() {
    let nose = View::new(10.0).turned(View::TOWARD).project(Vec3::X);
    assert!(nose.cmpgt(Vec3::ZERO).all());
}

#[test]
fn a_hair_is_drawn_unbroken() {
    let mut model = Model::new();
    model.cone((Vec3::ZERO, 0.0), (Vec3::new(1.3, 4.0, 0.0), 0.0), CLAY);
    let relief = model.cast(LEVEL);
    assert!((-40..0).all(|y| relief.solid().any(|(pixel, _)| pixel.y == y)));
}

#[test]
fn an_overlay_keeps_only_what_is_in_front() {
    let (mut body, mut belt) = (Model::new(), Model::new());
    body.ball(Vec3::ZERO, 2.0, CLAY);
    belt.ring(Vec3::ZERO, 2.0, 0.2, CLAY);
    let view = View::new(10.0);
    let overlay = belt.cast(view).in_front_of(&body.cast(view));
    assert!(overlay.depth(view.pixel(Vec3::Z * 2.0)).is_some());
    assert!(overlay.depth(view.pixel(Vec3::Z * -2.0)).is_none());
}

#[test]
fn an_empty_model_draws_nothing() {
    let sprite = draw(&Model::new(), LEVEL);
    assert!(sprite.places().all(|place| sprite.get(place).is_none()));
}
