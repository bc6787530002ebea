//! Checks what a schema cannot: that every name is defined, every pattern well formed, and no clip
//! too much to render.

use std::collections::BTreeMap;

use coven_core::config::{Problem, Problems};

use crate::conductor::{ArcStep, Choice, Section};
use crate::effects::Recipe;
use crate::score::Pattern;
use crate::{Cue, Family, MusicConfig, SoundBank};

pub(super) fn check(config: &MusicConfig) -> Problems {
    let mut problems = Problems::default();
    let files: [(_, fn(&mut Check)); 7] = [
        ("music/set", |check| check.set()),
        ("music/parts", |check| check.parts()),
        ("music/melody", |check| check.melody()),
        ("music/mix", |check| {
            check.patch("circle.drone", &check.config.mix.circle.drone)
        }),
        ("music/cues", |check| check.cues()),
        ("music/voices", |check| check.voices()),
        ("music/ambience", |check| check.ambience()),
    ];
    for (file, run) in files {
        run(&mut Check {
            config,
            file,
            problems: &mut problems,
        });
    }
    problems
}

pub(super) fn check_bank(file: &'static str, bank: &SoundBank, config: &MusicConfig) -> Problems {
    let mut problems = Problems::default();
    Check {
        config,
        file,
        problems: &mut problems,
    }
    .bank(bank);
    problems
}

struct Check<'a> {
    config: &'a MusicConfig,
    file: &'static str,
    problems: &'a mut Problems,
}

impl Check<'_> {
    fn set(&mut self) {
        let set = &self.config.set;
        if set.scale[0] != 0 || !set.scale.is_sorted_by(|lower, higher| lower < higher) {
            self.complain("scale", "expected seven rising notes, the first of them 0");
        }
        for name in &set.hook_loops {
            self.name("hook_loops", "chord loop", name, &set.loops);
        }
        for (index, step) in set.arc.iter().enumerate() {
            self.step(&format!("arc.{index}"), step);
        }
        self.step("dawn", &set.dawn);
        self.section_choice("boot.section", &set.boot.section);
        self.part_choices("boot.speakers", &set.boot.speakers);
        self.part_choices("answers.siege", &set.answers.siege);
        self.part_choices("answers.dancers", &set.answers.dancers);
        self.part_choices("answers.angry_legend", &set.answers.angry_legend);
        self.exactly(
            "answers.voices",
            "family",
            &set.answers.voices,
            &Family::ALL.map(Family::name),
        );
        self.part_choices("answers.voices", set.answers.voices.values());
        self.part_choices("answers.duet", &set.answers.duet);
        self.part_choices("answers.billed", &set.answers.billed);
        self.part_choices("answers.gig", &set.answers.gig);
        self.part_choices("answers.dropped", &set.answers.dropped);
        self.part_choices("answers.knocked_out", &set.answers.knocked_out);
        for (name, section) in &set.sections {
            self.section(&format!("sections.{name}"), section);
        }
    }

    fn step(&mut self, key: &str, step: &ArcStep) {
        let set = &self.config.set;
        for name in step.loops.names() {
            self.name(&format!("{key}.loops"), "chord loop", name, &set.loops);
        }
        for (role, choice) in [
            ("groove", &step.groove),
            ("breaks", &step.breaks),
            ("breakdown", &step.breakdown),
            ("build", &step.build),
        ] {
            self.section_choice(&format!("{key}.{role}"), choice);
        }
        self.part_choices(&format!("{key}.drop"), &step.drop);
        self.part_choices(&format!("{key}.hook"), [&step.hook]);
        self.part_choices(&format!("{key}.lead"), [&step.lead]);
        self.part_choices(&format!("{key}.singer"), [&step.singer]);
    }

    fn section(&mut self, key: &str, section: &Section) {
        self.part_choices(&format!("{key}.parts"), &section.parts);
        self.part_choices(&format!("{key}.fill"), &section.fill);
        self.part_choices(&format!("{key}.lead"), &section.lead);
    }

    fn section_choice(&mut self, key: &str, choice: &Choice) {
        for name in choice.names() {
            self.name(key, "section", name, &self.config.set.sections);
        }
    }

    fn part_choices<'c>(&mut self, key: &str, choices: impl IntoIterator<Item = &'c Choice>) {
        let names = choices.into_iter().flat_map(Choice::names);
        for name in names.filter(|&name| name != Choice::NOTHING) {
            self.name(key, "part", name, &self.config.parts.parts);
        }
    }

    fn parts(&mut self) {
        for (name, part) in &self.config.parts.parts {
            self.patch(&format!("parts.{name}.patch"), &part.patch);
            if let Some(pattern) = &part.pattern {
                self.pattern(&format!("parts.{name}.pattern"), pattern, &[1, 2, 4, 8]);
            }
            if !part.bars.is_sorted() {
                self.complain(
                    &format!("parts.{name}.bars"),
                    "expected the first bar, then the last",
                );
            }
        }
    }

    fn melody(&mut self) {
        let melody = &self.config.melody;
        for (name, bank) in [
            ("hook", &melody.hook),
            ("played", &melody.played),
            ("sung", &melody.sung),
        ] {
            for (kind, figures) in [
                ("calls", &bank.calls),
                ("answers", &bank.answers),
                ("closes", &bank.closes),
            ] {
                for (index, figure) in figures.iter().enumerate() {
                    let key = format!("{name}.{kind}.{index}");
                    self.pattern(&format!("{key}.rhythm"), &figure.rhythm, &[1]);
                    let (hits, heights) = (figure.rhythm.hits().len(), figure.shape.len());
                    if hits != heights {
                        let complaint =
                            format!("expected a height for each of {hits} notes, found {heights}");
                        self.complain(&format!("{key}.shape"), &complaint);
                    }
                }
            }
        }
    }

    fn cues(&mut self) {
        let recipes = &self.config.cues.cues;
        let names: Vec<_> = Cue::one_of_each("", 0, 0).iter().map(Cue::name).collect();
        self.exactly("cues", "cue", recipes, &names);
        self.recipes("cues", recipes);
        self.recipes("interface", &self.config.cues.interface);
    }

    fn recipes(&mut self, table: &str, recipes: &BTreeMap<String, Recipe>) {
        for (name, recipe) in recipes {
            self.excess(
                &format!("{table}.{name}"),
                recipe.load(self.config).excess(),
            );
            for (index, stroke) in recipe.strokes.iter().enumerate() {
                let key = format!("{table}.{name}.strokes.{index}.patch");
                self.patch(&key, &stroke.patch);
            }
        }
    }

    fn bank(&mut self, bank: &SoundBank) {
        self.recipes("sounds", &bank.sounds);
        for (name, air) in &bank.airs {
            self.excess(&format!("airs.{name}"), air.load(self.config).excess());
            for (index, line) in air.lines.iter().enumerate() {
                let key = format!("airs.{name}.lines.{index}");
                self.patch(&format!("{key}.patch"), &line.patch);
                if let Some(mistake) = air.mistake_in(line) {
                    self.complain(&format!("{key}.phrases"), &mistake);
                }
            }
        }
    }

    fn voices(&mut self) {
        let voices = &self.config.voices;
        self.exactly(
            "families",
            "family",
            &voices.families,
            &Family::ALL.map(Family::name),
        );
        self.patch("witch.patch", &voices.witch.patch);
        for (name, family) in &voices.families {
            self.patch(
                &format!("families.{name}.speech.patch"),
                &family.speech.patch,
            );
            self.patch(&format!("families.{name}.circle"), &family.circle);
        }
        for (id, species) in &voices.species {
            if let Some(patch) = &species.patch {
                self.patch(&format!("species.{id}.patch"), patch);
            }
        }
    }

    fn ambience(&mut self) {
        let ambience = &self.config.ambience;
        for (name, texture) in &ambience.textures {
            self.excess(
                &format!("textures.{name}"),
                texture.load(self.config).excess(),
            );
            for (index, stroke) in texture.strokes.iter().enumerate() {
                self.patch(
                    &format!("textures.{name}.strokes.{index}.patch"),
                    &stroke.patch,
                );
            }
        }
        for name in &ambience.indoors {
            self.name("indoors", "loop", name, &ambience.loops);
        }
        for (name, bed) in &ambience.loops {
            // A texture that is too much by itself has been named.
            let mut textures = bed
                .mix
                .keys()
                .filter_map(|name| ambience.textures.get(name));
            if textures.all(|texture| texture.load(self.config).excess().is_none()) {
                self.excess(&format!("loops.{name}"), bed.load(self.config).excess());
            }
            for texture in bed.mix.keys() {
                self.name(
                    &format!("loops.{name}.mix"),
                    "texture",
                    texture,
                    &ambience.textures,
                );
            }
        }
    }

    /// The keys of `table` must be `names`, all of them and no others.
    fn exactly<T>(
        &mut self,
        key: &str,
        what: &str,
        table: &BTreeMap<String, T>,
        names: &[impl AsRef<str>],
    ) {
        let names = || names.iter().map(AsRef::as_ref);
        for name in names().filter(|&name| !table.contains_key(name)) {
            self.complain(
                &format!("{key}.{name}"),
                &format!("missing; expected every {what}"),
            );
        }
        for found in table
            .keys()
            .filter(|&found| names().all(|name| name != found))
        {
            self.problems
                .push(Problem::unknown(self.file, key, what, found, names()));
        }
    }

    fn excess(&mut self, key: &str, excess: Option<String>) {
        if let Some(excess) = excess {
            self.complain(key, &excess);
        }
    }

    fn patch(&mut self, key: &str, name: &str) {
        self.name(key, "patch", name, &self.config.patches.patches);
    }

    fn pattern(&mut self, key: &str, pattern: &Pattern, bars: &[usize]) {
        if let Some(mistake) = pattern.mistake(bars) {
            self.complain(key, &mistake);
        }
    }

    fn name<T>(&mut self, key: &str, what: &str, name: &str, table: &BTreeMap<String, T>) {
        if !table.contains_key(name) {
            self.problems
                .push(Problem::unknown(self.file, key, what, name, table.keys()));
        }
    }

    fn complain(&mut self, key: &str, complaint: &str) {
        self.problems.push(Problem::new(self.file, key, complaint));
    }
}
