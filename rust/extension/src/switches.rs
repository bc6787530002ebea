//! The `Switches` class: what was asked for on starting the game.

use std::path::{Path, PathBuf};

use coven_switches::Registry;
use godot::prelude::*;

use crate::choices::NightChoices;

/// The game moves into its own folder as it starts, so only the shell knows where a relative path
/// was typed.
fn as_typed(path: &Path) -> PathBuf {
    let shell = std::env::var_os("PWD").unwrap_or_default();
    Path::new(&shell).join(path)
}

/// The same, but what is not there is looked for beside the game.
pub fn existing_as_typed(path: &Path) -> PathBuf {
    let found = Some(as_typed(path)).filter(|typed| typed.exists());
    found.unwrap_or_else(|| path.to_owned())
}

/// What the player or a test asked for on starting the game.
#[derive(GodotClass)]
#[class(no_init)]
pub struct Switches {
    pub registry: Registry,
    /// Why they could not be read; empty if they could.
    #[var(no_set)]
    problem: GString,
    /// Each switch of a link that was left out, and why.
    #[var(no_set)]
    mistakes: PackedStringArray,
    /// Whether they came from a page's address.
    #[var(no_set)]
    is_link: bool,
}

#[godot_api]
impl Switches {
    /// Reads a command line, such as `["--seed=7"]`.
    #[func]
    fn from_arguments(arguments: PackedStringArray) -> Gd<Self> {
        Self::wrap(Registry::from_arguments(
            arguments.as_slice().iter().map(GString::to_string),
        ))
    }

    /// Reads the end of a page's address, such as `?seed=7`.
    #[func]
    fn from_query(query: String) -> Gd<Self> {
        let (registry, mistakes) = Registry::from_query(&query);
        let mut switches = Self::wrap(Ok(registry));
        switches.bind_mut().is_link = true;
        switches.bind_mut().mistakes = crate::convert::strings(&mistakes);
        switches
    }

    /// The same with these choices.
    #[func]
    fn choosing(&self, choices: Gd<NightChoices>) -> Gd<Self> {
        Self::wrap(Ok(self.registry.choosing(choices.bind().chosen)))
    }

    /// The same without what they ask of a night, which is only for the first.
    #[func]
    fn without_night(&self) -> Gd<Self> {
        Self::wrap(Ok(self.registry.without_night()))
    }

    /// Whether they ask anything of a night, as a friend's link does.
    #[func]
    fn plans_a_night(&self) -> bool {
        let registry = &self.registry;
        registry.seed.is_some() || registry.setup() != Default::default()
    }

    /// The name of the screen that the game opens on.
    #[func]
    fn first_screen(&self) -> StringName {
        self.registry.first_screen().into()
    }

    /// The recording to watch; empty if none was named.
    #[func]
    fn replay(&self) -> String {
        self.registry.replay.clone().unwrap_or_default()
    }

    /// The same, as a file on this machine.
    #[func]
    fn replay_file(&self) -> String {
        let file = existing_as_typed(Path::new(&self.replay()));
        file.display().to_string()
    }

    /// The seed asked for; empty if none was.
    #[func]
    fn seed(&self) -> String {
        self.registry.seed.map(String::from).unwrap_or_default()
    }

    /// The code or the link of the room to join; empty if none was named.
    #[func]
    fn join(&self) -> String {
        self.registry.join.clone().unwrap_or_default()
    }

    /// Whether friends are to be invited to the first night.
    #[func]
    fn invites(&self) -> bool {
        self.registry.invite
    }

    /// The relay on which to join or to invite; empty if none was named.
    #[func]
    fn relay(&self) -> String {
        self.registry.relay.clone().unwrap_or_default()
    }

    /// Whether the harness takes calls from standard input.
    #[func]
    fn has_a_pipe(&self) -> bool {
        self.registry.pipe && !self.is_link
    }

    /// Whether to go straight into the unfinished night.
    #[func]
    fn resumes(&self) -> bool {
        self.registry.resume
    }

    /// Whether the harness is open.
    #[func]
    fn is_dev(&self) -> bool {
        self.registry.dev
    }

    /// The scenes to take pictures of.
    #[func]
    fn shots(&self) -> PackedStringArray {
        self.registry.shots.iter().map(GString::from).collect()
    }

    /// Whether frames that nobody chose are to be written.
    #[func]
    fn is_unchosen(&self) -> bool {
        self.registry.unchosen
    }

    /// The seconds that a tour lasts; 0 for none.
    #[func]
    fn tour(&self) -> u32 {
        self.registry.tour.unwrap_or_default()
    }

    /// Whether the game is to print what it costs.
    #[func]
    fn is_survey(&self) -> bool {
        self.registry.survey
    }

    /// Whether nothing is to be drawn until the harness is asked to.
    #[func]
    fn is_undrawn(&self) -> bool {
        self.registry.undrawn
    }

    /// The folder for shots and tours.
    #[func]
    fn out(&self) -> String {
        let folder = self.registry.out.as_deref().map(as_typed);
        folder.unwrap_or_default().display().to_string()
    }

    fn wrap(read: Result<Registry, String>) -> Gd<Self> {
        let problem = read.as_ref().err().cloned().unwrap_or_default();
        Gd::from_object(Self {
            registry: read.unwrap_or_default(),
            problem: GString::from(&problem),
            mistakes: PackedStringArray::new(),
            is_link: false,
        })
    }
}
