//! The platforms, and what each is called by Godot and by the compiler.

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Platform {
    Linux,
    Windows,
    Macos,
    Web,
    Android,
    Ios,
}

impl Platform {
    /// Its name on the command line and in folders.
    pub fn name(self) -> String {
        self.preset().to_lowercase()
    }

    /// Its name in export_presets.cfg.
    pub fn preset(self) -> &'static str {
        match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::Macos => "macOS",
            Self::Web => "Web",
            Self::Android => "Android",
            Self::Ios => "iOS",
        }
    }

    /// The compiler targets that its extension is built for.
    pub fn triples(self) -> &'static [&'static str] {
        match self {
            Self::Linux => &["x86_64-unknown-linux-gnu"],
            Self::Windows if cfg!(target_env = "msvc") => &["x86_64-pc-windows-msvc"],
            Self::Windows => &["x86_64-pc-windows-gnu"],
            Self::Macos => &["aarch64-apple-darwin", "x86_64-apple-darwin"],
            Self::Web => &["wasm32-unknown-emscripten"],
            Self::Android => &["aarch64-linux-android"],
            Self::Ios => &["aarch64-apple-ios"],
        }
    }

    /// The only compiler target of a platform that has one.
    pub(super) fn triple(self) -> &'static str {
        self.triples()[0]
    }

    pub(super) fn official_template(self) -> &'static str {
        match self {
            Self::Linux => "linux_release.x86_64",
            Self::Windows => "windows_release_x86_64.exe",
            Self::Macos => "macos.zip",
            Self::Web => "web_dlink_nothreads_release.zip",
            Self::Android => "android_release.apk",
            Self::Ios => "ios.zip",
        }
    }

    pub fn exported_file(self) -> &'static str {
        match self {
            Self::Linux => "coven-rush.x86_64",
            Self::Windows => "coven-rush.exe",
            Self::Macos => "coven-rush.zip",
            Self::Web => "index.html",
            Self::Android => "coven-rush.apk",
            Self::Ios => "CovenRush.xcodeproj",
        }
    }
}
