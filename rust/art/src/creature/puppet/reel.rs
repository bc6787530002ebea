//! One clip of a body, with the faces and gear that go over it.

use glam::IVec2;

use super::{PuppetError, PuppetPart};
use crate::creature::Stance;
use crate::creature::names::Overlay;
use crate::{Frame, SpriteSet};

#[derive(Clone, Debug, Default)]
pub(super) struct Reel {
    body: Vec<Frame>,
    /// For each of [`Overlay::ALL`], a frame for each of the body's, or none.
    overlays: [Vec<Frame>; 7],
}

impl Reel {
    pub fn new(set: &SpriteSet, name: &str) -> Result<Self, PuppetError> {
        let body = set
            .clip(name)
            .ok_or_else(|| PuppetError::Missing(name.to_owned()))?;
        Ok(Self {
            body: body.to_vec(),
            overlays: Overlay::ALL
                .map(|overlay| set.clip(&overlay.of(name)).unwrap_or_default().to_vec()),
        })
    }

    pub fn play(
        &self,
        stance: &Stance,
        phase: f32,
        offset: IVec2,
        mirrored: bool,
        draw: &mut impl FnMut(PuppetPart),
    ) {
        let index =
            ((phase * self.body.len() as f32) as usize).min(self.body.len().saturating_sub(1));
        let worn = Overlay::ALL
            .into_iter()
            .filter(|&overlay| wears(stance, overlay));
        let clips =
            std::iter::once(&self.body).chain(worn.map(|overlay| &self.overlays[overlay as usize]));
        for &frame in clips
            .filter_map(|clip| clip.get(index))
            .filter(|frame| frame.width > 0)
        {
            draw(PuppetPart {
                frame,
                offset,
                mirrored,
            });
        }
    }
}

pub(super) fn wears(stance: &Stance, overlay: Overlay) -> bool {
    match (overlay, stance.gear) {
        (Overlay::Collar, Some(_)) => true,
        (Overlay::Hat, Some(gear)) => gear.hat,
        (Overlay::Shades, Some(gear)) => gear.shades,
        (Overlay::Shoes, Some(gear)) => gear.shoes,
        _ => overlay.face() == Some(stance.face),
    }
}
