//! Config that is spoilt, or taken to its limits, is refused with its file's name, or else plays.

mod edges;
#[path = "../mutation/mod.rs"]
mod mutation;
#[path = "../stage/mod.rs"]
mod stage;
mod trials;

use std::panic::{AssertUnwindSafe, catch_unwind};

use coven_core::config::{File, Overrides, Problems};
use coven_core::{Seed, Stream};
use coven_profile::ProfileConfig;
use coven_rules::Config;
use edges::Edge;
use mutation::{Document, fuzz, spoil_bytes};

/// Some of the config, and how it is tried out.
struct Part {
    files: Vec<File>,
    trial: fn(&Overrides, &mut Stream) -> Result<(), Problems>,
}

impl Part {
    /// Whether it played.
    fn try_out(&self, overrides: &Overrides, random: &mut Stream) -> bool {
        let outcome = (self.trial)(overrides, random);
        outcome.inspect_err(names_its_file).is_ok()
    }

    /// Tries each of `count` mods, each of which is one of its files, spoilt.
    fn spoil(&self, count: u64) {
        let parse = |file: &File| Document::new(serde_json::from_str(file.shipped).unwrap());
        let files: Vec<_> = self.files.iter().map(|file| (file, parse(file))).collect();
        fuzz(count, |random| {
            let (file, document) = random.pick(&files);
            eprintln!("in {}:", file.name);
            let bytes = if random.chance(0.75) {
                document.spoilt(random).to_string().into_bytes()
            } else {
                spoil_bytes(file.shipped.as_bytes(), random)
            };
            let mut overrides = Overrides::default();
            match overrides.add_file(file.name, &bytes) {
                Ok(()) => drop(self.try_out(&overrides, random)),
                Err(problem) => names_its_file(&problem.into()),
            }
        });
    }

    /// Tries each of `count` mods, each of which has up to `most` numbers at an end of their range.
    fn stretch(&self, count: u64, most: usize) {
        let mut edges = Edge::all(&self.files);
        edges.retain(|edge| !edge.is_emptied());
        let mut played = 0;
        fuzz(count, |random| {
            let mut overrides = Overrides::default();
            for _ in 0..=random.below(most) {
                let edge = random.pick(&edges);
                eprintln!("{edge}");
                edge.add_to(&mut overrides);
            }
            played += u64::from(self.try_out(&overrides, random));
        });
        assert!(played > 0, "every one was refused");
    }

    /// Tries each of its edges that is wanted, by itself.
    fn sweep(&self, is_wanted: fn(&Edge) -> bool) {
        let edges: Vec<_> = Edge::all(&self.files)
            .into_iter()
            .filter(is_wanted)
            .collect();
        assert!(!edges.is_empty());
        let panics = |edge: &&Edge| {
            eprintln!("{edge}");
            let mut overrides = Overrides::default();
            edge.add_to(&mut overrides);
            let random = &mut Stream::new(Seed::from_text(&edge.to_string()), "fuzz");
            catch_unwind(AssertUnwindSafe(|| self.try_out(&overrides, random))).is_err()
        };
        let failed: Vec<_> = edges.iter().filter(panics).map(Edge::to_string).collect();
        assert!(failed.is_empty(), "it panicked at {failed:#?}");
    }
}

fn files_in(folder: &str) -> Vec<File> {
    let files = coven_content::files().into_iter();
    files.filter(|file| file.name.starts_with(folder)).collect()
}

fn names_its_file(problems: &Problems) {
    assert!(problems.to_string().contains(".json"), "{problems}");
}

/// The tests of one part. `emptied` picks the edges that the usual tests try one by one.
macro_rules! part {
    ($name:ident of $files:expr; spoilt $spoilt:literal, stretched $stretched:literal by $most:literal, emptied $emptied:expr) => {
        mod $name {
            use super::*;

            fn part() -> Part {
                Part {
                    files: $files,
                    trial: trials::$name,
                }
            }

            #[test]
            fn fuzz_spoilt_files() {
                part().spoil($spoilt);
            }

            #[test]
            fn fuzz_extreme_numbers() {
                part().stretch($stretched, $most);
            }

            #[test]
            fn fuzz_emptied_lists_and_tables() {
                part().sweep($emptied);
            }

            #[test]
            #[ignore = "it takes a minute, and far longer for the art"]
            fn every_edge() {
                part().sweep(|_| true);
            }
        }
    };
}

part!(night of Config::FILES.into(); spoilt 100, stretched 60 by 24, emptied Edge::is_emptied);
part!(causeway of files_in("causeway/"); spoilt 20, stretched 40 by 8, emptied Edge::is_emptied);
part!(music of files_in("music/"); spoilt 30, stretched 20 by 8, emptied Edge::is_emptied);
// Art is slow to load and to bake, so `every_edge` has most of it.
part!(art of files_in("art/"); spoilt 8, stretched 8 by 2, emptied |edge| edge.is_emptied() && edge.is_in("art/witch/wardrobe"));
part!(profile of ProfileConfig::FILES.into(); spoilt 10, stretched 4 by 2, emptied Edge::is_emptied);
part!(shelf of files_in("shelf/"); spoilt 20, stretched 20 by 4, emptied Edge::is_emptied);
