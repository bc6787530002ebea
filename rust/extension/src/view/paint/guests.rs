//! The guest witches.

use coven_rules::{Doing, Guest};
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::canopy::Sights;
use super::{Painter, at_phase};
use crate::view::atlas::{Sheet, Subject};
use crate::view::canvas::Lighting;
use crate::view::lens::smoothstep;

impl Painter<'_> {
    pub(super) fn guests(&mut self, sights: &Sights) {
        let (from, to) = self.lens.ground_in_view();
        let focus = self.lens.focus.xz();
        let Some(sheet) = self.sheet(Subject::Named("guests"), focus) else {
            return;
        };
        let outfits = sheet
            .set
            .clips()
            .filter(|(name, _)| name.ends_with("/stand"))
            .count();
        for guest in self.night.guests_near(
            from.midpoint(to),
            from.distance(to) / 2.0 + 20.0,
            self.blend,
        ) {
            self.guest(
                &guest,
                guest.ticket as usize % outfits.max(1),
                &sheet,
                sights,
            );
        }
    }

    fn guest(&mut self, guest: &Guest, outfit: usize, sheet: &Sheet, sights: &Sights) {
        let own_time = self.time + guest.seed.unit();
        let (pose, phase) = match guest.doing {
            Doing::Arriving | Doing::Leaving => ("fly", own_time * 2.0),
            Doing::Walking => ("walk", own_time * 1.5),
            Doing::Dancing => ("dance", self.beat_phase(2.0)),
            Doing::Chatting => ("chat", own_time / 1.5),
            Doing::Drinking => ("drink", own_time / 3.0),
            _ => ("sit", own_time / 3.0),
        };
        let ground = self.spot(guest.place + self.giving_way(guest));
        let spot = ground + Vec3::Y * guest.risen * self.night.config().witch.treetops.height;
        let neon = self.colours.any_neon(guest.seed.0 >> 8);
        if matches!(guest.doing, Doing::Sitting | Doing::Stargazing)
            && let Some(party) = self.sheet(Subject::Named("party"), guest.place)
        {
            self.campfire(guest.place + Vec2::new(6.0, -1.0), 1.0, &party);
        }
        if guest.doing == Doing::Stargazing {
            self.badge("emote/love", self.time, spot + Vec3::Y * 5.2);
        }
        // Stargazing, she turns to her company.
        let facing = match guest.doing {
            Doing::Stargazing => self.witch.body.place - guest.place,
            _ => guest.facing,
        };
        if let Some(frame) = at_phase(sheet.clip(&format!("{outfit}/{pose}")), phase) {
            let presence = sights.calm(guest.place);
            self.shadow(ground, (1.0 - guest.risen) * presence);
            self.stamp(sheet, frame, spot)
                .mirror(facing.x < 0.0)
                .fade(presence)
                .lit_as(Lighting::Reveller)
                .neon(neon)
                .depth += guest.risen * 60.0;
        }
    }

    /// How far a guest on her feet steps aside, so that the witch is never lost in a crowd.
    fn giving_way(&self, guest: &Guest) -> Vec2 {
        const ELBOW_ROOM: f32 = 4.5;
        /// She hovers, so in the picture she covers the ground to her north.
        const COVERED: Vec2 = Vec2::new(0.0, -1.5);
        if matches!(guest.doing, Doing::Sitting | Doing::Stargazing) {
            return Vec2::ZERO;
        }
        let away = guest.place - self.witch.body.between_steps(self.blend) - COVERED;
        let nearness = smoothstep(1.0 - away.length() / (2.0 * ELBOW_ROOM));
        let step = away / (away.length() + 0.5) * ELBOW_ROOM * nearness;
        step * (1.0 - self.lens.risen)
    }
}
