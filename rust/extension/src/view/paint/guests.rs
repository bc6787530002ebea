//! The guest witches.

use coven_rules::{Doing, Guest};
use glam::{Vec3, Vec3Swizzles};

use super::{Painter, at_phase};
use crate::view::atlas::{Sheet, Subject};
use crate::view::canvas::Lighting;

impl Painter<'_> {
    pub(super) fn guests(&mut self) {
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
            self.guest(&guest, guest.seed.0 % outfits.max(1) as u64, &sheet);
        }
    }

    fn guest(&mut self, guest: &Guest, outfit: u64, sheet: &Sheet) {
        let own_time = self.time + guest.seed.unit();
        let (pose, phase) = match guest.doing {
            Doing::Arriving | Doing::Leaving => ("fly", own_time * 2.0),
            Doing::Walking => ("walk", own_time * 1.5),
            Doing::Dancing => ("dance", self.beat_phase(2.0)),
            Doing::Chatting => ("chat", own_time / 1.5),
            Doing::Drinking => ("drink", own_time / 3.0),
            Doing::Stargazing => ("lie", own_time / 4.0),
            _ => ("sit", own_time / 3.0),
        };
        let ground = self.spot(guest.place);
        let spot = ground + Vec3::Y * guest.risen * self.night.config().witch.treetops.height;
        let neon = self.colours.any_neon(guest.seed.0 >> 8);
        if let Some(frame) = at_phase(sheet.clip(&format!("{outfit}/{pose}")), phase) {
            self.shadow(ground, 1.0 - guest.risen);
            self.stamp(sheet, frame, spot)
                .mirror(guest.facing.x < 0.0)
                .lit_as(Lighting::Creature)
                .neon(neon)
                .depth += guest.risen * 60.0;
        }
    }
}
