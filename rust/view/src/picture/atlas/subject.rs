//! What each set draws, and what it is baked as.

use coven_art::{Density, Outfit};
use coven_rules::{AreaKindId, Config, SpeciesId, WitchId};

use super::SetRequest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    BeachGround,
    HomeGround,
    BeachFinds,
    Crowd,
    Guests,
    Home,
    Marks,
    Party,
    Witch(OutfitId),
    Area(AreaKindId),
    Props(AreaKindId),
    Creature(SpeciesId),
    Legend(SpeciesId),
    /// A legend that does not move.
    Likeness(SpeciesId),
}

impl Subject {
    /// A small number that is its alone.
    pub(super) fn number(self) -> usize {
        const KINDS: usize = 7;
        let (kind, which) = match self {
            Self::BeachGround => (0, 0),
            Self::HomeGround => (0, 1),
            Self::BeachFinds => (0, 2),
            Self::Crowd => (0, 3),
            Self::Guests => (0, 4),
            Self::Home => (0, 5),
            Self::Marks => (0, 6),
            Self::Party => (0, 7),
            Self::Witch(outfit) => (1, outfit.0),
            Self::Area(kind) => (2, kind.index()),
            Self::Props(kind) => (3, kind.index()),
            Self::Creature(id) => (4, id.index()),
            Self::Legend(id) => (5, id.index()),
            Self::Likeness(id) => (6, id.index()),
        };
        which * KINDS + kind
    }

    pub(super) fn set_name(self, density: Density, rules: &Config) -> String {
        density.set_name(&match self {
            Self::BeachGround => "area-beach".into(),
            Self::HomeGround => "area-home".into(),
            Self::BeachFinds => "beach".into(),
            Self::Crowd => "crowd".into(),
            Self::Guests => "guests".into(),
            Self::Home => "home".into(),
            Self::Marks => "marks".into(),
            Self::Party => "party".into(),
            Self::Witch(_) => "witch".into(),
            Self::Area(kind) => format!("area-{}", rules.area_id(kind)),
            Self::Props(kind) => format!("props-{}", rules.area_id(kind)),
            Self::Creature(id) => format!("creature-{}", rules.species_id(id)),
            Self::Legend(id) => format!("legend-{}", rules.species_id(id)),
            Self::Likeness(id) => format!("likeness-{}", rules.species_id(id)),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OutfitId(usize);

/// One witch's outfit, with her hat and without it.
#[derive(Clone, Copy)]
pub struct Costume {
    pub hatted: OutfitId,
    pub bareheaded: OutfitId,
}

impl Costume {
    /// It is the same whether or not she has her hat.
    fn always(outfit: OutfitId) -> Self {
        Self {
            hatted: outfit,
            bareheaded: outfit,
        }
    }
}

/// Who wears what. Witches who dress alike share their sets.
pub(super) struct Outfits {
    /// The first is the usual one, which comes ready baked.
    distinct: Vec<Outfit>,
    usual: Costume,
    worn: Vec<Option<Costume>>,
    /// What each is changing into, the first to have begun first.
    changing: Vec<(WitchId, Costume)>,
}

impl Outfits {
    const USUAL: OutfitId = OutfitId(0);

    pub fn new(usual: &Outfit) -> Self {
        let mut distinct = Vec::new();
        Self {
            usual: costume(&mut distinct, usual.clone()),
            distinct,
            worn: Vec::new(),
            changing: Vec::new(),
        }
    }

    pub fn dress(&mut self, witch: WitchId, outfit: Outfit) {
        self.changing.retain(|&(other, _)| other != witch);
        let costume = costume(&mut self.distinct, outfit);
        self.wear(witch, costume);
    }

    /// She wears the usual outfit until [`change`](Self::change) finds the sets of the new one.
    pub fn begin_changing(&mut self, witch: WitchId, outfit: Outfit) {
        self.dress(witch, outfit);
        self.changing.push((witch, self.of(witch)));
        self.wear(witch, Costume::always(Self::USUAL));
    }

    /// Puts on whatever `is_loaded`, and gives the next outfit that somebody is waiting for.
    pub fn change(&mut self, is_loaded: impl Fn(OutfitId) -> bool) -> Option<OutfitId> {
        for index in 0..self.changing.len() {
            let (witch, costume) = self.changing[index];
            match (is_loaded(costume.hatted), is_loaded(costume.bareheaded)) {
                (true, true) => self.wear(witch, costume),
                (true, false) => self.wear(witch, Costume::always(costume.hatted)),
                (false, _) => {}
            }
        }
        self.changing
            .retain(|(_, it)| !(is_loaded(it.hatted) && is_loaded(it.bareheaded)));
        let hatted = self.changing.iter().map(|(_, it)| it.hatted);
        let bareheaded = self.changing.iter().map(|(_, it)| it.bareheaded);
        hatted.chain(bareheaded).find(|&it| !is_loaded(it))
    }

    fn wear(&mut self, witch: WitchId, costume: Costume) {
        self.worn
            .resize(self.worn.len().max(witch.index() + 1), None);
        self.worn[witch.index()] = Some(costume);
    }

    pub fn of(&self, witch: WitchId) -> Costume {
        self.worn
            .get(witch.index())
            .copied()
            .flatten()
            .unwrap_or(self.usual)
    }

    pub fn request(&self, subject: Subject, name: &str) -> SetRequest {
        if let Subject::Witch(outfit) = subject
            && outfit != Self::USUAL
        {
            return SetRequest::Witch(self.distinct[outfit.0].clone());
        }
        SetRequest::Named(name.to_owned())
    }
}

fn costume(distinct: &mut Vec<Outfit>, outfit: Outfit) -> Costume {
    let mut bareheaded = outfit.clone();
    bareheaded.wears.insert("hat".to_owned(), "none".to_owned());
    let [hatted, bareheaded] = [outfit, bareheaded].map(|outfit| {
        OutfitId(
            distinct
                .iter()
                .position(|it| *it == outfit)
                .unwrap_or_else(|| {
                    distinct.push(outfit);
                    distinct.len() - 1
                }),
        )
    });
    Costume { hatted, bareheaded }
}
