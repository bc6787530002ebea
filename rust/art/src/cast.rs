//! Checks that the art can draw everything that the rules may put on the island.

use coven_core::config::{Problem, Problems};

use crate::ArtConfig;

impl ArtConfig {
    /// Fails, naming each, unless all these species and areas have a genome.
    pub fn draws<'a>(
        &self,
        species: impl Iterator<Item = &'a str>,
        areas: impl Iterator<Item = &'a str>,
    ) -> Result<(), Problems> {
        let sets = self.set_names();
        let species = species.map(|id| ("species", id, "creature-"));
        let areas = areas.map(|id| ("areas", id, "area-"));
        let mut problems = Problems::default();
        for (file, id, prefix) in species.chain(areas) {
            let drawn = || {
                sets.iter()
                    .filter(|set| !set.contains('@'))
                    .filter_map(|set| set.strip_prefix(prefix))
            };
            if drawn().all(|known| known != id) {
                problems.push(Problem::unknown(
                    file,
                    id,
                    "genome in art/ for",
                    id,
                    drawn(),
                ));
            }
        }
        problems.or(())
    }
}
