//! How monsters come onto the board, and what they do in a turn.

use super::Run;
use super::hero::share;
use super::movement::Walker;
use crate::chance::Chance;
use crate::config::{Behaviour, Kind, Notice, Stat, Target};
use crate::state::raise;
use crate::{Actor, Cell, Event, Id, Monster, Rank, Statuses, Text, Tone};

/// Whether a new monster is elite.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Breed {
    Any,
    Common,
    Elite,
}

/// A monster's stats before the run's factors.
pub(super) struct Build {
    pub rank: Rank,
    pub hp: f64,
    pub attack: f64,
    pub level: u32,
}

impl Run {
    /// A monster's name.
    pub fn name_of(&self, monster: &Monster) -> Text {
        let tables = &self.tables;
        let person = monster.guise.and_then(|id| tables.people.captives.get(&id));
        match (person, self.kind_of(monster)) {
            (Some(person), _) => person.name.say(),
            (_, Some(kind)) if monster.rank == Rank::Elite => {
                tables.labels.elite.with("monster", kind.name.say())
            }
            (_, Some(kind)) => kind.name.say(),
            (_, None) => self.boss_name(monster.kind),
        }
    }

    /// Whether a monster could strike next turn, if the hero stays put.
    pub fn is_threat(&self, monster: &Monster) -> bool {
        let gap = monster.cell.distance(self.state.hero.cell);
        let is_dazed =
            monster.statuses.stun > 0 || (!monster.is_boss() && gap <= self.aura_radius());
        !is_dazed && !self.is_veiled_from(monster) && self.can_reach_hero(monster)
    }

    pub(super) fn name_at(&self, index: usize) -> Text {
        self.name_of(&self.state.floor.monsters[index])
    }

    pub(super) fn boss_name(&self, boss: Id) -> Text {
        let lore = self.tables.bosses.lore(boss);
        lore.map(|lore| lore.name.say()).unwrap_or_default()
    }

    /// Its row of the table, unless it is a boss.
    pub(super) fn kind_of(&self, monster: &Monster) -> Option<&Kind> {
        let kind = self.tables.monsters.kinds.get(&monster.kind);
        kind.filter(|_| !monster.is_boss())
    }

    pub(super) fn pick_by_depth(&mut self) -> Id {
        let monsters = &self.tables.monsters;
        let count = monsters.first_depth_kinds + self.state.floor.number / monsters.floors_per_kind;
        let kinds = &monsters.by_depth[..monsters.by_depth.len().min(count as usize)];
        *self.state.luck.riders.pick(kinds)
    }

    pub(super) fn spawn_by_depth(&mut self, cell: Cell) {
        let kind = self.pick_by_depth();
        self.spawn_monster(kind, cell, Breed::Any);
    }

    /// Gives its id.
    pub(super) fn spawn_monster(&mut self, id: Id, cell: Cell, breed: Breed) -> u32 {
        let (kind, elite) = (
            &self.tables.monsters.kinds[&id],
            &self.tables.monsters.elite,
        );
        let depth = self.state.floor.number - 1;
        let mut build = Build {
            rank: Rank::Common,
            hp: kind.hp.after(depth),
            attack: kind.attack.after(depth),
            level: kind.level,
        };
        let chance = self.stats.of(Target::Monsters, Stat::EliteChance);
        if breed == Breed::Elite || (breed == Breed::Any && self.state.luck.riders.percent(chance))
        {
            build.rank = Rank::Elite;
            build.hp *= elite.hp;
            build.attack *= elite.attack;
            build.level += elite.levels;
        }
        self.spawn(id, cell, &build)
    }

    pub(super) fn spawn_boss(&mut self, id: Id, cell: Cell) {
        let (bosses, floor) = (&self.tables.bosses, self.state.floor.number);
        let boss = &bosses.kinds[&id];
        let build = Build {
            rank: Rank::Boss,
            hp: bosses.hp.after(floor) * boss.hp,
            attack: bosses.attack.after(floor) * boss.attack,
            level: bosses.level,
        };
        self.spawn_and_herald(id, cell, &build, boss.arrival.say());
    }

    pub(super) fn spawn_and_herald(&mut self, id: Id, cell: Cell, build: &Build, text: Text) {
        self.spawn(id, cell, build);
        self.meet(id);
        let name = self.boss_name(id);
        self.announce(Tone::Bad, Notice { name, text });
    }

    fn spawn(&mut self, kind: Id, cell: Cell, build: &Build) -> u32 {
        let is_boss = build.rank >= Rank::Boss;
        let target = if is_boss {
            Target::Bosses
        } else {
            Target::Monsters
        };
        raise(&mut self.state.journey.monsters_made, 1);
        let id = self.state.journey.monsters_made;
        let hp = self.scaled(target, Stat::MaxHp, build.hp);
        let monster = Monster {
            id,
            kind,
            rank: build.rank,
            cell,
            hp,
            max_hp: hp,
            attack: self.scaled(target, Stat::Attack, build.attack),
            level: build.level,
            statuses: Statuses {
                poison: None,
                stun: self.stats.count(target, Stat::ArrivalStun),
            },
            guise: None,
        };
        self.state.floor.monsters.push(monster);
        self.emit(Event::Appeared { id, cell, is_boss });
        id
    }

    pub(super) fn let_monsters_act(&mut self) {
        for index in 0..self.state.floor.monsters.len() {
            if self.can_act(index)
                && !self.state.floor.monsters[index].statuses.loses_action()
                && !self.is_veiled_from(&self.state.floor.monsters[index])
            {
                self.act(index);
            }
        }
    }

    fn can_act(&self, index: usize) -> bool {
        self.state.floor.monsters[index].hp > 0 && !self.is_over()
    }

    fn is_veiled_from(&self, monster: &Monster) -> bool {
        self.state.hero.veil > 0 && monster.rank != Rank::Final
    }

    /// How it fights, and from how far it comes.
    fn manner_of(&self, monster: &Monster) -> (Behaviour, i32) {
        match self.kind_of(monster) {
            Some(kind) => (kind.behaviour, kind.chases_within),
            None if monster.rank == Rank::Final => (Behaviour::Melee, i32::MAX),
            None => (Behaviour::Melee, self.tables.bosses.chases_within),
        }
    }

    fn can_reach_hero(&self, monster: &Monster) -> bool {
        self.reaches_hero(monster.cell, self.manner_of(monster).0)
    }

    fn reaches_hero(&self, from: Cell, behaviour: Behaviour) -> bool {
        let hero = self.state.hero.cell;
        match behaviour {
            Behaviour::Ranged { range, .. } => {
                from.distance(hero) <= range && self.has_clear_line(from, hero)
            }
            _ => from.distance(hero) == 1,
        }
    }

    fn act(&mut self, index: usize) {
        let monster = &self.state.floor.monsters[index];
        let (behaviour, chases_within) = self.manner_of(monster);
        let gap = monster.cell.distance(self.state.hero.cell);
        if let Behaviour::Healer { percent } = behaviour
            && let Some(patient) = self.patient_beside(monster.cell)
        {
            return self.heal_monster(patient, percent);
        }
        if self.reaches_hero(monster.cell, behaviour) {
            return self.attack_hero(index, behaviour);
        }
        match behaviour {
            Behaviour::Ranged {
                backs_off_within, ..
            } if gap <= backs_off_within => self.back_off(index),
            _ if gap > chases_within => {}
            Behaviour::Swift { steps } => _ = self.chase(index, steps),
            _ => _ = self.chase(index, 1),
        }
    }

    fn attack_hero(&mut self, index: usize, behaviour: Behaviour) {
        let Monster { hp, max_hp, .. } = self.state.floor.monsters[index];
        let blows = match behaviour {
            Behaviour::Berserker {
                under_percent,
                blows,
            } if f64::from(hp) * 100.0 < f64::from(max_hp) * under_percent => blows,
            _ => 1,
        };
        for _ in 0..blows {
            if self.can_act(index) {
                self.strike_hero(index);
            }
        }
    }

    fn patient_beside(&self, cell: Cell) -> Option<usize> {
        let mut others = self.state.floor.living();
        let patient = others.find(|(_, it)| it.cell.distance(cell) == 1 && it.hp < it.max_hp);
        patient.map(|(index, _)| index)
    }

    fn heal_monster(&mut self, index: usize, percent: f64) {
        let patient = &mut self.state.floor.monsters[index];
        let amount = share(patient.max_hp.into(), percent).min(patient.max_hp - patient.hp);
        patient.hp += amount;
        let (actor, cell) = (Actor::Monster(patient.id), patient.cell);
        self.emit(Event::Healed {
            actor,
            cell,
            amount,
        });
    }

    /// Takes up to so many steps at the hero, with no pathfinding. True if it took any.
    pub(super) fn chase(&mut self, index: usize, steps: u32) -> bool {
        for taken in 0..steps {
            let Monster { cell, rank, .. } = self.state.floor.monsters[index];
            let mut ways = cell.ways_to(self.state.hero.cell);
            if rank == Rank::Final {
                ways.reverse();
            }
            let is_open = |to| self.is_free(to) || (rank == Rank::Final && self.is_vacant(to));
            match ways
                .into_iter()
                .flatten()
                .find(|&way| is_open(cell.step(way)))
            {
                Some(way) => self.walk(Walker::Monster(index), way),
                None if rank == Rank::Final => return self.stride_over(index) || taken > 0,
                None => return taken > 0,
            }
        }
        steps > 0
    }

    /// Bres steps over followers who are stuck in his way, or he might never reach the hero.
    fn stride_over(&mut self, index: usize) -> bool {
        let (from, hero) = (self.state.floor.monsters[index].cell, self.state.hero.cell);
        let beyond = from.line_to(hero).find(|&cell| self.is_vacant(cell));
        beyond
            .map(|to| self.shift(Walker::Monster(index), to))
            .is_some()
    }

    fn back_off(&mut self, index: usize) {
        let cell = self.state.floor.monsters[index].cell;
        let mut ways = self.state.hero.cell.ways_to(cell).into_iter().flatten();
        if let Some(way) = ways.find(|&way| self.is_free(cell.step(way))) {
            self.walk(Walker::Monster(index), way);
        }
    }
}
