//! What is wrong with some config, in words that lead to the fix.

use std::fmt;

/// One mistake: its file, its key, and what was expected there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    file: String,
    key: String,
    complaint: String,
}

impl Problem {
    /// A mistake at `key` (empty for the whole file) of the file called `file`, without `.json`.
    pub fn new(file: &str, key: &str, complaint: impl Into<String>) -> Self {
        Self {
            file: file.to_owned(),
            key: key.to_owned(),
            complaint: complaint.into(),
        }
    }

    /// A mistake in no one file.
    pub fn general(complaint: impl Into<String>) -> Self {
        Self::new("", "", complaint)
    }

    /// `found` should have been one of `known`, each of which is a `what`.
    pub fn unknown<S: AsRef<str>>(
        file: &str,
        key: &str,
        what: &str,
        found: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let complaint = format!(
            "there is no {what} \"{found}\"; {}",
            Self::hint(found, known)
        );
        Self::new(file, key, complaint)
    }

    /// Suggests the one of `known` that `found` nearly is, or else lists them: of many, the likest.
    pub fn hint<S: AsRef<str>>(found: &str, known: impl IntoIterator<Item = S>) -> String {
        let known: Vec<S> = known.into_iter().collect();
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        match nearest(found, known.iter().copied()) {
            Some(nearest) => format!("did you mean \"{nearest}\"?"),
            None if known.is_empty() => "there are none here".to_owned(),
            None => format!("expected one of: {}", shortlist(found, known)),
        }
    }

    /// Whether `other` is at this key, within it or round it.
    fn overlaps(&self, other: &Self) -> bool {
        let mut parts = self.key.split('.').zip(other.key.split('.'));
        self.file == other.file && parts.all(|(own, other)| own == other)
    }
}

/// The one of `known` that `found` nearly is.
pub(super) fn nearest<'a>(found: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const NEAR_ENOUGH: f64 = 0.65;
    let scored = known.map(|name| (likeness(found, name), name));
    let (likeness, name) = scored.max_by(|(one, _), (other, _)| one.total_cmp(other))?;
    (likeness >= NEAR_ENOUGH).then_some(name)
}

/// All of `known` if that can be read at a glance; else those most like `found`, and a count.
fn shortlist(found: &str, mut known: Vec<&str>) -> String {
    const MOST_LETTERS: usize = 300;
    const LIKEST: usize = 8;
    let whole = known.join(", ");
    if whole.len() <= MOST_LETTERS || known.len() <= LIKEST {
        return whole;
    }
    known.sort_by(|one, other| likeness(found, other).total_cmp(&likeness(found, one)));
    let more = known.split_off(LIKEST).len();
    format!("{}, or {more} more", known.join(", "))
}

/// From 0 for nothing in common, to 1 for the same but for case and space.
pub(super) fn likeness(found: &str, name: &str) -> f64 {
    /// Comparing takes time by length, and no name is as long as this.
    const LONGEST: usize = 100;
    let found = &found[..found.floor_char_boundary(LONGEST)];
    strsim::normalized_damerau_levenshtein(&found.trim().to_lowercase(), name)
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.file.is_empty() {
            write!(formatter, "{}.json: ", self.file)?;
        }
        if !self.key.is_empty() {
            write!(formatter, "{}: ", self.key)?;
        }
        formatter.write_str(&self.complaint)
    }
}

/// Every mistake found, one to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// Adds one mistake.
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Adds the mistakes of `more`.
    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Adds those of `more` that are at keys where nothing is known to be wrong yet.
    pub(super) fn extend_elsewhere(&mut self, mut more: Self) {
        more.0
            .retain(|new| !self.0.iter().any(|known| known.overlaps(new)));
        self.extend(more);
    }

    /// Adds those of `more` that are not listed yet, as when two packs read one file.
    pub fn extend_with_new(&mut self, mut more: Self) {
        more.0.retain(|new| !self.0.contains(new));
        self.extend(more);
    }

    /// Whether nothing is wrong.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value of `result`, or `None` after adding its mistakes.
    pub fn gather<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|found| self.extend(found.into())).ok()
    }

    /// `value`, if nothing was wrong.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() {
            Ok(value)
        } else {
            Err(self)
        }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Problem::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}
