//! `export`: the extension built for a platform, and packed with the game by Godot.

mod android;
mod apple;
mod desktop;
mod platform;
mod template;
pub mod web;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::Args;

use crate::godot::{CONFIG_HOME, Godot, watch};
use crate::host::process::{announce, with_clock};
use crate::{project, setup};
pub use desktop::require_windows_tools;
pub use platform::Platform;

#[derive(Args)]
pub struct Export {
    platform: Platform,
    /// The folder for the build [default: out/PLATFORM]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let default = project::path("out").join(self.platform.name());
        let out = self.out.unwrap_or(default);
        let exported = export(&Godot::find()?, self.platform, &out)?;
        println!("Exported {}", exported.display());
        Ok(())
    }
}

/// Exports into `out`, and returns the file to start or install.
pub fn export(godot: &Godot, platform: Platform, out: &Path) -> Result<PathBuf> {
    // Whatever is missing is named before any long build starts.
    require_tools(platform)?;
    let template = template::find(godot, platform)?;
    let out = project::output_folder(out)?;
    setup::prepare(godot)?;

    // The presets and the `.gdextension` file name this folder, and so no path of one machine.
    let staging = project::path("rust/target/export").join(platform.name());
    project::empty(&staging)?;
    let staged_template = staging.join(platform.official_template());
    project::copy(&template.file, &staged_template)?;
    announce(&format!("Building the extension for {}", platform.preset()));
    match platform {
        Platform::Linux => desktop::build_for_linux(&staging),
        Platform::Windows => desktop::build_for_windows(&staging),
        Platform::Macos => apple::build_for_macos(&staging),
        Platform::Ios => apple::build_for_ios(&staging),
        Platform::Android => android::build(&staging),
        Platform::Web => web::build(&staging, template.unwinds_panics),
    }?;

    let pack_into = |folder: &Path| pack(godot, platform, folder);
    match platform {
        Platform::Web => web::publish(pack_into, &out),
        _ => pack_into(&out),
    }?;
    Ok(out.join(platform.exported_file()))
}

fn require_tools(platform: Platform) -> Result<()> {
    match platform {
        Platform::Linux => desktop::require_linux_tools(),
        Platform::Windows => desktop::require_windows_tools(),
        Platform::Macos | Platform::Ios => apple::require_xcode(),
        Platform::Android => {
            android::require_version_code().and_then(|()| android::require_tools())
        }
        Platform::Web => web::emscripten::require(),
    }
}

fn pack(godot: &Godot, platform: Platform, folder: &Path) -> Result<()> {
    let settings = tempfile::tempdir()?;
    let mut export = exporter(godot, platform, settings.path());
    export.args(["--export-release", platform.preset()]);
    export.arg(folder.join(platform.exported_file()));
    with_clock("Packing the game", || watch::chore(export))
}

/// Godot reads `JAVA_HOME` and `ANDROID_HOME` only into editor settings that it has never saved, so
/// for Android it is given `empty_folder` to keep them in.
pub fn exporter(godot: &Godot, platform: Platform, empty_folder: &Path) -> Command {
    let mut exporter = godot.headless();
    if platform == Platform::Android {
        exporter.env(CONFIG_HOME, empty_folder);
    }
    exporter
}
