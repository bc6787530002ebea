use coven_art::SpriteSet;
use coven_rules::Setup;

use super::*;
use crate::picture::testing::{self, ART};

/// Gives the same set for everything.
struct Copies {
    set: SpriteSet,
    awaited: Vec<String>,
    fetched: usize,
    layers: Vec<Vec<u8>>,
    reports: Vec<String>,
}

impl SpriteSource for Copies {
    fn is_awaiting(&self, set: &str) -> bool {
        self.awaited.iter().any(|name| name == set)
    }

    fn fetch(&mut self, requests: &[SetRequest]) -> Vec<Result<Sprites, BakeError>> {
        self.fetched += requests.len();
        let copy = |_| Ok(self.set.clone().into());
        requests.iter().map(copy).collect()
    }

    fn store_layer(&mut self, layer: u8, pixels: &[u8]) {
        self.layers[usize::from(layer)] = pixels.to_vec();
    }

    fn store_inks(&mut self, _: &[u8]) {}

    fn report(&mut self, _: &str, cause: &str) {
        self.reports.push(cause.to_owned());
    }
}

struct Trial {
    night: Night,
    atlas: Atlas,
    source: Copies,
}

impl Trial {
    fn new() -> Self {
        let night = testing::night(Setup::default());
        Self {
            atlas: Atlas::new(&night, &ART),
            source: Copies {
                set: coven_art::bake(&ART, "marks").unwrap(),
                awaited: Vec::new(),
                fetched: 0,
                layers: vec![Vec::new(); LAYERS],
                reports: Vec::new(),
            },
            night,
        }
    }

    /// As many as fill the atlas, and one more.
    fn subjects(&self) -> (Vec<Subject>, Subject) {
        let config = self.night.config();
        let species = config.all_species().map(|(id, _)| id);
        let animals = species.flat_map(|id| [Subject::Creature(id), Subject::Legend(id)]);
        let mut all = animals.chain(config.all_area_kinds().map(|(id, _)| Subject::Area(id)));
        let room = LAYERS / Layers::needed_by(&self.source.set);
        (all.by_ref().take(room).collect(), all.next().unwrap())
    }

    /// How many of their far sets are there to be drawn.
    fn draw(&mut self, subjects: &[Subject]) -> usize {
        let sheets = subjects
            .iter()
            .map(|&it| self.atlas.sheet(it, Density::Far, 9.0));
        sheets.flatten().count()
    }

    fn near(&mut self, subject: Subject) -> Option<Rc<Sheet>> {
        self.atlas.sheet(subject, Density::Near, 1.0)
    }

    fn end_frame(&mut self) {
        self.atlas.end_frame(&mut self.source, &self.night, 5.0);
    }

    fn fill_with(&mut self, subjects: &[Subject]) {
        self.draw(subjects);
        self.atlas.load_all(&mut self.source, &self.night);
        self.end_frame();
    }
}

#[test]
fn one_set_is_loaded_a_frame_and_the_nearest_comes_first() {
    let mut trial = Trial::new();
    let (subjects, nearest) = trial.subjects();
    trial.draw(&subjects);
    trial.near(nearest);
    trial.end_frame();
    assert_eq!(trial.draw(&subjects), 0);
    assert_eq!(trial.near(nearest).unwrap().opacity(5.5, 1.0), 0.5);
}

#[test]
fn every_row_of_every_frame_is_found_on_its_layer() {
    let mut trial = Trial::new();
    trial.near(Subject::Marks);
    trial.end_frame();
    let (sheet, set) = (trial.near(Subject::Marks).unwrap(), &trial.source.set);
    assert_eq!((set.pages().len(), Layers::needed_by(set)), (2, 3));
    let width = LAYER_BYTES / LAYER_ROWS;
    for &frame in set.clips().flat_map(|(_, frames)| frames) {
        for y in (frame.y..frame.y + frame.height).map(usize::from) {
            let (layer, row) = sheet.layers_of(frame).find(y);
            let stored = &trial.source.layers[usize::from(layer)][row * width..][..width];
            assert!(stored == &set.pages()[usize::from(frame.page)][y * width..][..width]);
        }
    }
}

#[test]
fn only_a_set_that_is_not_drawn_makes_room() {
    let mut trial = Trial::new();
    let (subjects, _) = trial.subjects();
    trial.fill_with(&subjects);
    trial.draw(&subjects);
    trial.near(Subject::Marks);
    trial.end_frame();
    assert_eq!(trial.source.reports, ["there is no room for it"]);

    trial.draw(&subjects[1..]);
    trial.near(Subject::Marks);
    trial.end_frame();
    assert!(trial.near(Subject::Marks).is_some());
    assert_eq!(trial.draw(&subjects[..1]), 0);
    assert_eq!(trial.draw(&subjects[1..]), subjects.len() - 1);
}

#[test]
fn a_set_that_is_only_foreseen_gives_way_and_is_not_fetched_over_and_over() {
    let mut trial = Trial::new();
    let (subjects, newcomer) = trial.subjects();
    trial.fill_with(&subjects);
    for _ in 0..10 {
        trial
            .atlas
            .foresee(subjects[0], Density::Far, Need::Soon, 0.0);
        trial.draw(&subjects[1..]);
        trial.draw(&[newcomer]);
        trial.end_frame();
    }
    assert_eq!(trial.draw(&[newcomer]), 1);
    assert_eq!(trial.source.fetched, subjects.len() + 1);
}

#[test]
fn a_far_set_stands_in_for_a_near_one_that_has_no_room() {
    let mut trial = Trial::new();
    let (subjects, _) = trial.subjects();
    trial.fill_with(&subjects);
    trial.draw(&subjects);
    trial.near(subjects[0]);
    trial.end_frame();
    assert_eq!(trial.near(subjects[0]).unwrap().density, Density::Far);
    assert!(trial.source.reports.is_empty());
}

#[test]
fn a_far_set_stands_in_for_a_download_until_the_very_frame_that_replaces_it() {
    let mut trial = Trial::new();
    let area = Subject::BeachGround;
    trial.source.awaited = vec![area.set_name(Density::Near, trial.night.config())];
    while {
        trial.near(area);
        trial.atlas.load_all(&mut trial.source, &trial.night)
    } {}
    trial.end_frame();
    assert_eq!(trial.near(area).unwrap().density, Density::Far);
    assert_eq!(trial.source.fetched, 1);

    trial.source.awaited.clear();
    assert_eq!(trial.near(area).unwrap().density, Density::Far);
    trial.end_frame();
    let sheet = trial.near(area).unwrap();
    assert_eq!(
        (sheet.density, sheet.opacity(5.0, 1.0)),
        (Density::Near, 1.0)
    );
}
