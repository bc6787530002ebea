//! The tutorial, which watches an ordinary run and never blocks it.

use super::Run;
use super::monsters::Breed;
use crate::config::Goal;
use crate::state::{FloorKind, TutorialState};
use crate::{Cell, Device, Event, Lesson, Progress, Refusal};

impl Run {
    /// The tutorial's step, while it lasts.
    pub fn lesson(&self, device: Device) -> Option<Lesson> {
        let (steps, done) = (
            &self.tables.tutorial.steps,
            self.state.schooling.as_ref()?.step,
        );
        let step = steps.get(done as usize)?;
        let controls = match device {
            Device::Keys => &step.keys,
            Device::Pad => &step.pad,
            Device::Touch => &step.touch,
        };
        Some(Lesson {
            progress: Progress {
                done,
                of: steps.len() as u32,
            },
            title: step.title.say(),
            text: step.text.say(),
            controls: controls.say(),
            needs_confirm: step.goal == Goal::Confirm,
        })
    }

    pub(crate) fn is_schooling(&self) -> bool {
        self.state.schooling.is_some()
    }

    pub(crate) fn goal(&self) -> Option<Goal> {
        let step = self.state.schooling.as_ref()?.step as usize;
        Some(self.tables.tutorial.steps.get(step)?.goal)
    }

    pub(super) fn reach_goal(&mut self, goal: Goal) {
        if self.goal() == Some(goal) {
            self.pass_lesson();
        }
    }

    pub(super) fn count_kill(&mut self) {
        if let Some(Goal::Kill { .. }) = self.goal() {
            self.pass_lesson();
        }
    }

    pub(super) fn count_landing(&mut self) {
        match (self.goal(), &mut self.state.schooling) {
            (Some(Goal::Kill { landings, .. }), Some(schooling)) => {
                schooling.landings += 1;
                if schooling.landings >= landings {
                    self.pass_lesson();
                }
            }
            _ => self.reach_goal(Goal::Land),
        }
    }

    pub(super) fn confirm_lesson(&mut self) -> Result<(), Refusal> {
        if self.goal() != Some(Goal::Confirm) {
            return Err(Refusal::NotNow);
        }
        self.pass_lesson();
        Ok(())
    }

    pub(super) fn skip_tutorial(&mut self) -> Result<(), Refusal> {
        self.state.schooling.take().ok_or(Refusal::NotNow)?;
        self.emit(Event::TutorialEnded);
        Ok(())
    }

    fn pass_lesson(&mut self) {
        let step = self.state.schooling.take().map_or(0, |it| it.step) + 1;
        self.emit(Event::LessonPassed);
        if step as usize >= self.tables.tutorial.steps.len() {
            return self.emit(Event::TutorialEnded);
        }
        self.state.schooling = Some(TutorialState { step, landings: 0 });
        self.set_lesson_foe();
    }

    /// While a kill is wanted and there is nothing to kill, sets something where it can be reached.
    pub(super) fn set_lesson_foe(&mut self) {
        let Some(Goal::Kill {
            monster,
            nearest,
            furthest,
            ..
        }) = self.goal()
        else {
            return;
        };
        let (floor, hero) = (&self.state.floor, self.state.hero.cell);
        if floor.kind != FloorKind::Falling || floor.living().next().is_some() {
            return;
        }
        let is_fit = |cell: &Cell| {
            (nearest..=furthest).contains(&cell.distance(hero))
                && self.is_free(*cell)
                && floor.fixture(*cell).is_none()
        };
        let cells = floor.ground.reached_from(hero).iter().filter(is_fit);
        if let Some(cell) = cells.max_by_key(|&cell| (self.sees(cell), cell.distance(hero))) {
            self.spawn_monster(monster, cell, Breed::Common);
        }
    }
}
