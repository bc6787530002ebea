//! Checks that the art can draw everything that the rules may put on the island, and all that the
//! game asks for by name.

use coven_core::config::{Overrides, Problem, Problems};

use crate::ArtConfig;

impl ArtConfig {
    /// Adds a problem for each thing that `changes` have removed and the game cannot do without.
    pub(crate) fn check_essentials(&self, changes: &Overrides, problems: &mut Problems) {
        const COMPLAINT: &str = "the game draws this by name, so it may be changed but not removed";
        for id in ["home", "beach"]
            .into_iter()
            .filter(|id| !self.areas.has(id))
        {
            problems.push(Problem::new("art/areas", &format!("areas.{id}"), COMPLAINT));
        }
        for file in Self::FILES {
            let table = match file.name {
                "art/props/bedroom" => "clips",
                "art/witch/poses" => "witch",
                _ => continue,
            };
            if changes.touches(file.name, table)
                && let (Ok(shipped), Ok(changed)) =
                    (file.value(&Overrides::default()), file.value(changes))
            {
                let names = shipped[table]
                    .as_object()
                    .into_iter()
                    .flat_map(|it| it.keys());
                for name in names.filter(|&name| changed[table][name].is_null()) {
                    problems.push(Problem::new(
                        file.name,
                        &format!("{table}.{name}"),
                        COMPLAINT,
                    ));
                }
            }
        }
    }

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
