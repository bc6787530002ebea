//! Who and what rides a new piece.

use super::Run;
use crate::chance::Chance;
use crate::config::{Knack, Service, Stat, Target};
use crate::{Aura, Fixture, HEIGHT, Id, Piece, Progress, Rider, WIDTH};

/// A kind of rider that comes by chance.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stray {
    Stairs,
    Tattooist,
    Altar,
    Wanderer,
    Ghost,
    Trap,
    Monster,
}

impl Stray {
    /// In the order that each cell tries them.
    const ALL: [Self; 7] = [
        Self::Stairs,
        Self::Tattooist,
        Self::Altar,
        Self::Wanderer,
        Self::Ghost,
        Self::Trap,
        Self::Monster,
    ];
}

impl Run {
    pub(super) fn seat_riders(&mut self, piece: &mut Piece) {
        self.state.floor.since_stairs += 1;
        let mut due = self.due_riders(piece.stones.len()).into_iter();
        let mut is_seated = [false; Stray::ALL.len()];
        for stone in &mut piece.stones {
            stone.rider = due.next().or_else(|| {
                let mut unseated = Stray::ALL.into_iter().filter(|&it| !is_seated[it as usize]);
                let (stray, rider) = unseated.find_map(|it| Some((it, self.try_stray(it)?)))?;
                is_seated[stray as usize] = true;
                Some(rider)
            });
        }
        let bears_altar = self.tables.board.shapes[&piece.shape].knack == Some(Knack::BearsAltar);
        if bears_altar && self.rides(self.stats.world(Stat::AltarChance)) {
            self.seat_on_plain_stone(piece, Rider::Fixture(Fixture::Altar(None)));
        }
        self.give_aura(piece);
    }

    /// How near a waiting ambush is, in cells of floor.
    pub(super) fn ambush(&self) -> Option<Progress> {
        let floor = &self.state.floor;
        let is_sprung = floor.living().any(|(_, monster)| monster.is_boss());
        (!self.state.journey.hunters.is_empty() && !is_sprung).then(|| Progress {
            done: floor.ground.count(),
            of: ((WIDTH * HEIGHT) as u32 * self.tables.bosses.ambush_fill).div_ceil(100),
        })
    }

    /// How near a smith who has not landed is, in pieces.
    pub(super) fn smith(&self) -> Option<Progress> {
        let floor = &self.state.floor;
        let has_landed = || floor.count_of(|it| matches!(it, Fixture::Smith(_))) > 0;
        (self.state.journey.is_smith_coming && !has_landed()).then_some(Progress {
            done: floor.pieces,
            of: self.tables.floors.smiths.due_piece,
        })
    }

    /// Being due is read off the board, so whoever is lost to the hold slot is simply due again.
    fn due_riders(&mut self, stones: usize) -> Vec<Rider> {
        let (journey, mut due) = (&self.state.journey, Vec::new());
        let is_due = |progress: Progress| progress.done >= progress.of;
        if self.ambush().is_some_and(is_due) {
            due.extend(journey.hunters.first().copied().map(Rider::Boss));
        }
        if self.smith().is_some_and(is_due) {
            let smith = self.tables.people.smiths.get(journey.spear_parts as usize);
            due.extend(smith.map(|smith| Rider::Fixture(Fixture::Smith(smith.id))));
        }
        due.extend(self.captive_and_guards(stones.saturating_sub(due.len())));
        if self.is_brazier_due() {
            due.push(Rider::Fixture(Fixture::Brazier));
        }
        if self.wants_herbs() && self.rides(self.tables.riders.herb) {
            due.push(Rider::Fixture(Fixture::Herb));
        }
        due
    }

    fn captive_and_guards(&mut self, room: usize) -> Vec<Rider> {
        let (rescues, floor) = (&self.tables.floors.rescues, &self.state.floor);
        let is_due = floor.pieces >= rescues.from_piece && room > rescues.guard_count;
        let Some(captive) = floor.captive.filter(|_| is_due) else {
            return Vec::new();
        };
        let kinds = if floor.number >= rescues.deep_from {
            &rescues.deep_guards
        } else {
            &rescues.guards
        };
        let guard = Rider::Guard(*self.state.luck.riders.pick(kinds));
        let mut party = vec![guard; 1 + rescues.guard_count];
        party[0] = Rider::Fixture(Fixture::Captive(captive));
        party
    }

    pub(super) fn braziers_wanted(&self) -> u32 {
        self.stats.count(Target::World, Stat::Braziers)
    }

    fn is_brazier_due(&self) -> bool {
        let floor = &self.state.floor;
        let waiting = || floor.count_of(|fixture| fixture == Fixture::Brazier);
        floor
            .pieces
            .is_multiple_of(self.tables.riders.brazier_every)
            && floor.braziers_lit + waiting() < self.braziers_wanted()
    }

    fn wants_herbs(&self) -> bool {
        let brews = |id| {
            matches!(
                self.tables.people.captives[id].service,
                Service::Brew { .. }
            )
        };
        !self.is_schooling() && self.state.journey.freed.iter().any(brews)
    }

    fn rides(&mut self, chance: f64) -> bool {
        self.state.luck.riders.percent(chance)
    }

    fn try_stray(&mut self, stray: Stray) -> Option<Rider> {
        if stray == Stray::Trap {
            return self.try_trap().map(Rider::Fixture);
        }
        if !self.rides(self.chance_of(stray)) {
            return None;
        }
        let floor = &mut self.state.floor;
        Some(Rider::Fixture(match stray {
            Stray::Stairs => {
                floor.since_stairs = 0;
                Fixture::Stairs
            }
            Stray::Tattooist => {
                floor.tattooists += 1;
                Fixture::Tattooist
            }
            Stray::Altar => Fixture::Altar(None),
            Stray::Wanderer => {
                floor.wanderers += 1;
                let wanderers = self.tables.people.wanderers.keys();
                Fixture::Wanderer(*self.state.luck.riders.any(wanderers)?)
            }
            Stray::Ghost => {
                floor.is_haunted = false;
                Fixture::Ghost
            }
            Stray::Trap | Stray::Monster => return self.draw_monster().map(Rider::Monster),
        }))
    }

    fn chance_of(&self, stray: Stray) -> f64 {
        let (riders, floor) = (&self.tables.riders, &self.state.floor);
        let has_tattooist = floor.tattooists < riders.tattooists_per_floor;
        match stray {
            Stray::Stairs if floor.since_stairs >= riders.stairs_by => 100.0,
            Stray::Stairs => riders.stairs,
            Stray::Tattooist if has_tattooist && self.has_bare_skin() => riders.tattooist,
            Stray::Altar => riders.altar,
            Stray::Wanderer if floor.wanderers < riders.wanderers_per_floor => riders.wanderer,
            Stray::Ghost if floor.is_haunted => riders.ghost,
            Stray::Monster if !self.is_schooling() => {
                let by_depth = riders.monster.after(floor.number).min(riders.most_monster);
                by_depth * self.stats.world(Stat::MonsterChance)
            }
            _ => 0.0,
        }
    }

    fn try_trap(&mut self) -> Option<Fixture> {
        let chance = self.tables.riders.trap;
        if self.rides(chance) {
            return Some(self.new_spike());
        }
        let mut others = [Fixture::Smoke, Fixture::Teleport].into_iter();
        others.find(|_| self.rides(chance))
    }

    fn draw_monster(&mut self) -> Option<Id> {
        let omen = self.state.floor.omen;
        let horde = omen.and_then(|omen| self.tables.omens.kinds[&omen].horde);
        if let Some(horde) = horde.filter(|horde| self.rides(horde.chance)) {
            return Some(horde.kind);
        }
        let kinds = self.tables.monsters.kinds.iter();
        let weights = kinds.map(|(&id, kind)| (id, kind.weight));
        self.state.luck.riders.weighted(weights)
    }

    fn give_aura(&mut self, piece: &mut Piece) {
        let (riders, odds) = (&self.tables.riders, self.stats.world(Stat::AuraChance));
        let (cursed, blessed) = (riders.cursed * odds, riders.blessed * odds);
        let drawn = f64::from(self.state.luck.riders.unit()) * 100.0;
        if drawn < cursed {
            let monster = Rider::Monster(self.pick_by_depth());
            let is_cursed = !self.is_schooling() && self.seat_on_plain_stone(piece, monster);
            piece.aura = is_cursed.then_some(Aura::Cursed);
        } else if drawn < cursed + blessed {
            piece.aura = Some(Aura::Blessed);
        }
    }

    /// False if every stone has a rider.
    fn seat_on_plain_stone(&mut self, piece: &mut Piece, rider: Rider) -> bool {
        let plain = piece.stones.iter_mut().filter(|it| it.rider.is_none());
        let stone = self.state.luck.riders.any(plain);
        stone.map(|stone| stone.rider = Some(rider)).is_some()
    }
}
