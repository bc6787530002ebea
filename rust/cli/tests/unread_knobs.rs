//! Every knob is read by something.
//!
//! The compiler notices an unread field only if it is private and not serialised, and most knobs
//! are one or the other. So this reads the source. A knob counts as read where a file both reads a
//! field of its name and speaks of its type, or of a key that holds that type.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// A field of a config type.
struct Knob {
    owner: String,
    name: String,
    /// The words of its type.
    holds: BTreeSet<String>,
}

/// What one file of source does.
#[derive(Default)]
struct Source {
    declares: Vec<Knob>,
    reads: BTreeSet<String>,
    /// Every word of every name, in small letters.
    words: BTreeSet<String>,
}

impl Source {
    fn of(text: &str) -> Self {
        let mut source = Self::default();
        source.scan(text.parse().unwrap());
        source
    }

    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let text = |index: Option<usize>| match index.and_then(|index| tokens.get(index)) {
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis => {
                "(".into()
            }
            Some(TokenTree::Group(_)) | None => String::new(),
            Some(token) => token.to_string(),
        };
        let (mut is_config, mut owner) = (false, String::new());
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (text(index.checked_sub(1)), text(Some(index + 1)));
            match token {
                TokenTree::Group(group) if before == "#" => {
                    is_config |= names_in(group.stream()).contains("JsonSchema");
                }
                TokenTree::Group(_) if before == "tests" => {}
                TokenTree::Group(group) if is_config && !owner.is_empty() => {
                    self.declare(&std::mem::take(&mut owner), group.stream());
                    is_config = false;
                }
                TokenTree::Group(group) => {
                    let is_named = before.starts_with(char::is_uppercase);
                    let is_bound = ["=", "|", ":", "if", "in"].contains(&after.as_str());
                    if is_named && is_bound {
                        self.reads.extend(fields_in(group));
                    }
                    self.scan(group.stream());
                }
                TokenTree::Ident(name) => {
                    if is_config && ["struct", "enum"].contains(&before.as_str()) {
                        owner = name.to_string();
                    }
                    if before == "." && after != "(" {
                        self.reads.insert(name.to_string());
                    }
                    self.words.extend(words_of(&name.to_string()));
                }
                _ => {}
            }
        }
    }

    /// Notes the fields in the body of a struct, or in the variants of an enum.
    fn declare(&mut self, owner: &str, body: TokenStream) {
        let tokens: Vec<TokenTree> = body.into_iter().collect();
        let is_mark = |token: &TokenTree, mark: char| token.to_string() == mark.to_string();
        for (index, token) in tokens.iter().enumerate() {
            match (token, &tokens[index + 1..]) {
                (TokenTree::Group(group), _) if group.delimiter() == Delimiter::Brace => {
                    self.declare(owner, group.stream());
                }
                (TokenTree::Ident(name), [colon, kind @ ..])
                    if is_mark(colon, ':') && !is_mark(&kind[0], ':') =>
                {
                    let kind = kind.iter().take_while(|token| !is_mark(token, '#'));
                    self.declares.push(Knob {
                        owner: owner.to_owned(),
                        name: name.to_string(),
                        holds: names_in(kind.cloned().collect()),
                    });
                }
                _ => {}
            }
        }
    }
}

fn names_in(stream: TokenStream) -> BTreeSet<String> {
    let names = stream.into_iter().flat_map(|token| match token {
        TokenTree::Ident(name) => [name.to_string()].into(),
        TokenTree::Group(group) => names_in(group.stream()),
        _ => BTreeSet::new(),
    });
    names.collect()
}

/// The names between braces in a pattern, such as `(Blink { far, .. })` after `Some`.
fn fields_in(pattern: &Group) -> BTreeSet<String> {
    if pattern.delimiter() == Delimiter::Brace {
        return names_in(pattern.stream());
    }
    let within = pattern.stream().into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => fields_in(&group),
        _ => BTreeSet::new(),
    });
    within.collect()
}

/// `LevelStats` and `level_stats` both give `level` and `stat`.
fn words_of(name: &str) -> Vec<String> {
    let spaced = name.chars().flat_map(|letter| {
        let gap = letter.is_uppercase().then_some('_');
        gap.into_iter().chain(letter.to_lowercase())
    });
    let spaced = spaced.collect::<String>().replace("ies", "y");
    let words = spaced.split('_').map(|word| word.trim_end_matches('s'));
    let telling = words.filter(|word| !["", "config", "knob"].contains(word));
    telling.map(str::to_owned).collect()
}

fn unread(sources: &[Source]) -> Vec<String> {
    let knobs = || sources.iter().flat_map(|source| &source.declares);
    let is_read = |knob: &Knob| {
        let holders = knobs().filter(|other| other.holds.contains(&knob.owner));
        let signs = holders.map(|holder| &holder.name).chain([&knob.owner]);
        let signs: Vec<String> = signs.flat_map(|name| words_of(name)).collect();
        let mut readers = sources.iter().filter(|it| it.reads.contains(&knob.name));
        // A type that is called only `Knobs` gives nothing to know it by.
        readers.any(|it| signs.is_empty() || signs.iter().any(|word| it.words.contains(word)))
    };
    let unread = knobs().filter(|knob| !is_read(knob));
    unread
        .map(|knob| format!("{}.{}", knob.owner, knob.name))
        .collect()
}

fn sources_below(folder: &Path, sources: &mut Vec<Source>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let is_ours = !["target", "tests", "tests.rs"]
            .iter()
            .any(|name| path.ends_with(name));
        if is_ours && path.is_dir() {
            sources_below(&path, sources);
        } else if is_ours && path.extension().is_some_and(|it| it == "rs") {
            sources.push(Source::of(&fs::read_to_string(path).unwrap()));
        }
    }
}

#[test]
fn every_knob_is_read() {
    let mut sources = Vec::new();
    sources_below(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(".."),
        &mut sources,
    );
    let knobs: usize = sources.iter().map(|source| source.declares.len()).sum();
    assert!(knobs > 500, "only {knobs} knobs were found");
    assert_eq!(
        unread(&sources),
        [""; 0],
        "nothing reads these; use them or remove them"
    );
}

#[test]
fn a_knob_is_not_read_by_being_written_tested_or_sharing_a_name() {
    let config = "#[derive(JsonSchema)] pub struct Blink { pub far: f32, pub speed: f32, gap: f32, cost: u8 }
        impl Default for Blink { fn default() -> Self { Self { gap: 1.0, ..zero() } } }
        mod tests { fn check(blink: Blink) { blink.gap; } }";
    let reader =
        "fn go(config: &Config) { config.blink.far; let Blink { cost, .. } = config.blink; }";
    let stranger = "fn run(wolf: &Wolf) { wolf.speed; }";
    let sources = [config, reader, stranger].map(Source::of);
    assert_eq!(unread(&sources), ["Blink.speed", "Blink.gap"]);
}
