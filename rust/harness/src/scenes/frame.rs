//! What a picture taken now would hold, judged from the rules alone.

use coven_rules::{AreaId, Creature, Flight, Night, Soundsystem, Witch, WitchId};
use glam::Vec2;

/// The metres each way from her that are well within the picture, on the ground.
const FRAME: Vec2 = Vec2::new(24.0, 19.0);

/// About how many metres across an animal is drawn at each level, the witch, and a stone.
const WIDTHS: [f32; 4] = [2.5, 4.5, 7.5, 17.0];
const HER_WIDTH: f32 = 5.0;
const STONE_WIDTH: f32 = 7.0;

/// Scenes are of solo nights.
pub fn witch(night: &Night) -> &Witch {
    night.witch(WitchId::FIRST)
}

pub fn is_in_frame(night: &Night, place: Vec2) -> bool {
    (place - witch(night).body.place).abs().cmplt(FRAME).all()
}

fn cast(night: &Night) -> impl Iterator<Item = &Creature> {
    let stirring = night.stirring_creatures().iter();
    stirring.filter(|one| is_in_frame(night, one.body.place) && !one.is_travelling())
}

/// How many animals in the picture are counted.
pub fn in_frame(night: &Night, is_counted: impl Fn(&Creature) -> bool) -> usize {
    cast(night).filter(|one| is_counted(one)).count()
}

/// The animals and the warnings in the picture, while she is down among them.
pub fn clutter(night: &Night) -> usize {
    let warnings = night
        .threats()
        .filter(|it| is_in_frame(night, it.ground.to));
    (in_frame(night, |_| true) + warnings.count()) * usize::from(witch(night).can_act())
}

/// Whether at most this many pairs of figures and stones overlap, of which she counts as two.
pub fn is_uncluttered(night: &Night, pairs: usize) -> bool {
    let figure = |one: &Creature| (one.body.place, WIDTHS[one.level as usize]);
    let mut figures: Vec<_> = cast(night).map(figure).collect();
    let stones = night
        .party()
        .soundsystems()
        .iter()
        .map(|one| (one.place, STONE_WIDTH));
    figures.extend(stones.filter(|&(place, _)| is_in_frame(night, place)));
    let overlaps = |(place, width): (Vec2, f32), others: &[(Vec2, f32)]| {
        // Depth is foreshortened, so it takes more of it to part two figures.
        let touches = |&&(other, its_width): &&(Vec2, f32)| {
            ((place - other) * Vec2::new(1.0, 0.7)).length() < (width + its_width) * 0.5
        };
        others.iter().filter(touches).count()
    };
    let each = figures.iter().enumerate();
    let among_them = each.map(|(index, &one)| overlaps(one, &figures[..index]));
    let on_her = overlaps((witch(night).body.place, HER_WIDTH), &figures);
    2 * on_her + among_them.sum::<usize>() <= pairs
}

/// Whether she is unhurt, and has not turned her back.
pub fn is_at_her_best(night: &Night) -> bool {
    witch(night).hits == night.config().witch.health.hits && witch(night).facing.y > -0.4
}

/// The trees within `reach` of her, each way.
pub fn trees(night: &Night, reach: f32) -> usize {
    let place = witch(night).body.place;
    let island = night.island();
    island
        .trees_in(place - reach, place + reach, night.config())
        .count()
}

/// Those that play, other than home's speakers.
pub fn soundsystems(night: &Night) -> impl Iterator<Item = &Soundsystem> {
    night
        .party()
        .playing()
        .filter(|one| one.area != AreaId::HOME)
}

/// Whether she is aloft, with a whole soundsystem in view and to one side of her.
pub fn is_over_a_party(night: &Night) -> bool {
    let is_in_view = |one: &Soundsystem| {
        let away = one.place - witch(night).body.place;
        (16.0..40.0).contains(&away.x.abs()) && (-16.0..6.0).contains(&away.y) && one.health > 0.99
    };
    witch(night).flight == Flight::Aloft && soundsystems(night).any(is_in_view)
}
