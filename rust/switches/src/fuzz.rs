//! No command line or address can make the switches' reader panic, and a refusal says something.

use clap::{CommandFactory, Parser};
use coven_core::config::Overrides;
use coven_rules::Config;

use super::Registry;
use crate::mutation::{fuzz, spoil_bytes};

const LINKS: [&str; 4] = [
    "seed=full%20moon&bot=skilled&wave=12&difficulty=fierce&heat=5&spell=bomb",
    "arena=wolf*4@2:posted,beetle*3,bear@legend:enraged&buff=fan&season=winter&weather=snow",
    "dev&shots=fight,map&out=out&tour=30&screen=night&panic=600",
    "set=witch.blink.distance=15&set=party.waves.gap.0=20&seed=18446744073709551615",
];

#[test]
fn fuzz_switches() {
    let config = Config::load(&Overrides::default()).unwrap();
    let command = Registry::command();
    let names: Vec<&str> = command
        .get_arguments()
        .filter_map(|it| it.get_long())
        .collect();
    let values: Vec<&str> = LINKS
        .iter()
        .flat_map(|link| link.split(['&', '=']))
        .collect();
    fuzz(1000, |random| {
        let (name, value) = (random.pick(&names), random.pick(&values));
        let link = format!("{}&{name}={value}", random.pick(&LINKS));
        let link = String::from_utf8_lossy(&spoil_bytes(link.as_bytes(), random)).into_owned();
        let typed = Registry::try_parse_from(link.split('&').map(|word| format!("--{word}")));
        let (linked, mistakes) = Registry::from_query(&link);
        assert!(mistakes.iter().all(|text| text.len() > 10), "{link}");
        for read in [Ok(linked), typed] {
            let refusal = match read {
                Ok(switches) => refusal_of_content(&switches, &config),
                Err(error) => Some(error.to_string()),
            };
            assert!(refusal.is_none_or(|text| text.len() > 10), "{link}");
        }
    });
}

fn refusal_of_content(switches: &Registry, config: &Config) -> Option<String> {
    let knobs = Overrides::gather(None, &switches.set, Config::FILES).err();
    let setup = switches.setup().check(config).err();
    knobs
        .map(|it| it.to_string())
        .or(setup.map(|it| it.to_string()))
}
