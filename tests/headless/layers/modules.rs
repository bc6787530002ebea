//! The modules of the extension form no circle.

use std::collections::{BTreeMap, BTreeSet};

/// Each top-level module of the extension, and the others that it names.
fn modules_of_the_extension() -> BTreeMap<String, BTreeSet<String>> {
    const SOURCE: &str = "rust/extension/src/";
    let mut modules = BTreeMap::<_, BTreeSet<_>>::new();
    let word = |text: &str| -> String {
        let letters = text.trim_start().chars();
        letters
            .take_while(|it| it.is_alphanumeric() || *it == '_')
            .collect()
    };
    for file in glob::glob(&format!("{SOURCE}**/*.rs")).unwrap().flatten() {
        let module = word(&file.strip_prefix(SOURCE).unwrap().to_string_lossy());
        let source = std::fs::read_to_string(file).unwrap();
        let paths = source.split("crate::").skip(1);
        let named = paths.flat_map(|path| match path.strip_prefix('{') {
            Some(list) => list
                .split(';')
                .next()
                .unwrap()
                .split(',')
                .map(word)
                .collect(),
            None => vec![word(path)],
        });
        let others: Vec<_> = named.filter(|other| *other != module).collect();
        modules.entry(module).or_default().extend(others);
    }
    modules
}

/// What is left once every module that names none of the rest has been taken away, again and again.
fn in_circles(mut modules: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let left: BTreeSet<_> = modules.keys().cloned().collect();
        modules.retain(|_, named| !named.is_disjoint(&left));
        if modules.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn the_extensions_modules_form_no_circle() {
    let mut modules = modules_of_the_extension();
    assert_eq!(in_circles(modules.clone()), [""; 0]);
    modules.get_mut("storage").unwrap().insert("night".into());
    assert!(
        in_circles(modules).contains(&"night".into()),
        "a planted circle must be found"
    );
}
