//! `coven legibility`: how well a whole night can be read, measured from what the view paints.

mod figures;
mod silhouettes;
mod tally;
mod warnings;

use coven_content::Loaded;
use coven_core::Seed;
use coven_rules::{BotKind, Night, STEPS_PER_SECOND, WitchId};
use coven_session::Session;
use coven_view::Viewpoint;
use coven_view::picture::{Atlas, Distance, FrameInput, Look, Picture, Preferences};
use glam::Vec2;

use crate::content::ConfigOptions;
use crate::report::Report;
use figures::Figures;
use silhouettes::Silhouettes;
use tally::Tally;
use warnings::Warnings;

const WINDOW: Vec2 = Vec2::new(1280.0, 720.0);

/// Warnings are timed, and whatever eases is eased, at this rate.
const PAINTED_PER_SECOND: u32 = 10;
const MEASURED_PER_SECOND: u32 = 2;

#[derive(clap::Args)]
pub struct Legibility {
    /// The night's seed: a number, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: Seed,
    /// Who plays: idle, novice, skilled, turtle or rover
    #[arg(long, default_value = "skilled")]
    bot: BotKind,
    /// Stop as this wave lands, and not at dawn
    #[arg(long, value_name = "N")]
    waves: Option<u32>,
}

impl Legibility {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let content = Loaded::new(&options.overrides()?, None, |_| None)?;
        let mut session = Session::new(self.seed, content.rules.clone());
        session.hand_to(Some(self.bot));
        let mut picture = Picture::new(
            &input(&session, &content, Distance::default()),
            &content.art,
        );
        let mut atlas = Atlas::new(session.night(), &content.art);
        let mut figures = Figures::new(&content.art);
        let (mut silhouettes, mut warnings, mut tally) = (
            Silhouettes::default(),
            Warnings::default(),
            Tally::default(),
        );
        while !self.is_finished(session.night()) {
            let seconds = 1.0 / PAINTED_PER_SECOND as f32;
            session.frame(seconds.into());
            let input = input(&session, &content, picture.distance());
            picture.paint(&input, seconds, &mut atlas);
            picture.complete(&input, &mut atlas, &mut figures);
            atlas.end_frame(&mut figures, session.night(), picture.time());
            figures.ensure_all_drawn()?;
            warnings.watch(&picture, seconds);
            for is_seen in warnings.blows_on(input.viewpoint) {
                tally.add_blow(is_seen);
            }
            let step = session.night().clock().steps();
            if step.is_multiple_of((STEPS_PER_SECOND / MEASURED_PER_SECOND).into()) {
                silhouettes.trace(&picture, &figures);
                tally.add_frame(input.viewpoint, &picture, &silhouettes);
            }
        }
        tally.report(self.seed, self.bot)
    }

    fn is_finished(&self, night: &Night) -> bool {
        coven_session::is_played_out(night)
            || self
                .waves
                .is_some_and(|waves| night.party().wave() >= waves)
    }
}

fn input<'a>(session: &'a Session, content: &'a Loaded, distance: Distance) -> FrameInput<'a> {
    /// The window's pixels to an art pixel, before the camera moves in or out.
    const PIXEL_SIZE: u32 = 2;
    FrameInput {
        viewpoint: Viewpoint::of(session, WitchId::FIRST),
        config: &content.look,
        look: Look::DEFAULT,
        preferences: Preferences::default(),
        size: (WINDOW / distance.pixel_size(PIXEL_SIZE, WINDOW.y as u32) as f32).ceil(),
    }
}
