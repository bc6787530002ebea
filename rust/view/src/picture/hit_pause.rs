//! Holds the picture still for a few frames, so that a great moment lands. The rules go on.

/// In seconds.
#[derive(Default)]
pub struct HitPause {
    left: f32,
    /// Until another may begin.
    resting: f32,
    /// What has passed unshown, which the next frame must make up.
    owed: f32,
}

impl HitPause {
    /// Holds the frames after this one, unless it has held some in the last `rest` seconds.
    pub fn begin(&mut self, seconds: f32, rest: f32) {
        if self.resting <= 0.0 && seconds > 0.0 {
            (self.left, self.resting) = (seconds, seconds + rest);
        }
    }

    pub fn end(&mut self) {
        self.left = 0.0;
    }

    /// The seconds that a frame of `seconds` is to show, or `None` if the last picture stays.
    pub fn pass(&mut self, seconds: f32) -> Option<f32> {
        (self.left, self.resting) = (self.left - seconds, self.resting - seconds);
        self.owed += seconds;
        // A night that is paused may still be zoomed or resized.
        (self.left <= 0.0 || seconds == 0.0).then(|| std::mem::take(&mut self.owed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_a_few_frames_loses_no_time_and_then_rests() {
        let mut pause = HitPause::default();
        pause.begin(0.6, 2.0);
        assert_eq!(
            [0.25; 4].map(|it| pause.pass(it)),
            [None, None, Some(0.75), Some(0.25)]
        );
        pause.begin(0.6, 2.0);
        assert_eq!(pause.pass(0.25), Some(0.25));
        pause.pass(2.0);
        pause.begin(0.6, 2.0);
        assert_eq!([0.25, 0.0].map(|it| pause.pass(it)), [None, Some(0.25)]);
    }
}
