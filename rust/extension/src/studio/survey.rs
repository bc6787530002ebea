//! What the map lab, the arena and the forest preview ask of a night.

use coven_rules::{Area, Arena, Setup};
use godot::prelude::*;

use crate::content::Content;
use crate::convert::vector2;
use crate::night::Night;

/// One area of an island.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Plot {
    /// The wave that reaches it.
    #[var(no_set)]
    wave: u32,
    /// The id of its kind.
    #[var(no_set)]
    kind: GString,
    /// The id of the species that lives there.
    #[var(no_set)]
    species: GString,
    /// Where its runestone is.
    #[var(no_set)]
    stone: Vector2,
    /// How many animals it has.
    #[var(no_set)]
    animals: u32,
    /// The middle of its legend's circle.
    #[var(no_set)]
    circle: Vector2,
    /// The radius of that; 0 if it has no legend.
    #[var(no_set)]
    circle_radius: f32,
    /// The id of the species that its legend dreams of, if any.
    #[var(no_set)]
    dream: GString,
}

/// Reads a night's island and its arena.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Survey;

#[godot_api]
impl Survey {
    /// Every area but home, in the order in which the waves reach them.
    #[func]
    fn plots(night: Gd<Night>) -> Array<Gd<Plot>> {
        let night = night.bind();
        let areas = night.rules().island().areas().iter();
        let plots = areas.filter_map(|area| plot(&night, area));
        plots.map(Gd::from_object).collect()
    }

    /// The metres from home to the furthest sea that is worth showing.
    #[func]
    fn extent(night: Gd<Night>) -> f32 {
        night.bind().rules().island().extent()
    }

    /// The whole ley line, from home.
    #[func]
    fn route(night: Gd<Night>) -> PackedVector2Array {
        let night = night.bind();
        let island = night.rules().island();
        crate::convert::vector2s(coven_view::hud::ley_line(
            island,
            0.0,
            island.areas().len() - 1,
        ))
    }

    /// Where the relics are buried.
    #[func]
    fn relics(night: Gd<Night>) -> PackedVector2Array {
        let night = night.bind();
        let relics = night.rules().relics().iter();
        relics.map(|relic| vector2(relic.bottle)).collect()
    }

    /// The middle of all who can still fight, or with none, the witch's place.
    #[func]
    fn thick_of_the_fight(night: Gd<Night>) -> Vector2 {
        let night = night.bind();
        let fighters = night
            .rules()
            .creatures()
            .iter()
            .filter(|it| it.is_fighter());
        let places: Vec<_> = fighters.map(|fighter| fighter.body.place).collect();
        vector2(match places.len() {
            0 => night.rules().witches()[0].body.place,
            count => places.iter().sum::<glam::Vec2>() / count as f32,
        })
    }

    /// Why those groups make no arena; empty if they do.
    #[func]
    fn arena_problem(content: Gd<Content>, groups: String) -> String {
        let check = |arena: Arena| {
            let setup = Setup {
                arena: Some(arena),
                ..Setup::default()
            };
            let refusal = setup.check(&content.bind().loaded()?.rules).err();
            refusal.as_ref().map(ToString::to_string)
        };
        groups.parse().map_or_else(Some, check).unwrap_or_default()
    }
}

fn plot(night: &Night, area: &Area) -> Option<Plot> {
    let (rules, content, kind) = (night.rules(), night.content(), area.kind?);
    let legend = rules.legends().iter().find(|it| it.area == area.id);
    let dream = legend.and_then(|legend| legend.dream);
    let animals = rules.creatures().iter().filter(|it| it.home == area.id);
    Some(Plot {
        wave: area.id.index() as u32,
        kind: content.rules.area_id(kind).into(),
        species: content
            .rules
            .species_id(content.rules.native_of(kind))
            .into(),
        stone: vector2(area.stone),
        animals: animals.count() as u32,
        circle: vector2(legend.map_or(area.stone, |it| it.circle.centre)),
        circle_radius: legend.map_or(0.0, |it| it.circle.radius),
        dream: dream.map_or("", |it| content.rules.species_id(it)).into(),
    })
}
