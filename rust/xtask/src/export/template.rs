//! Export templates: the engine without its editor, compiled for a platform.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::Platform;
use super::web::emscripten;
use crate::godot::Godot;
use crate::godot::official::{self, Releases};
use crate::host::cache::Cache;
use crate::host::packages::{self, Need};
use crate::host::process::Run;
use crate::project;

pub struct Template {
    pub file: PathBuf,
    /// Known only of the web template built here; in any other a Rust panic has to abort.
    pub unwinds_panics: bool,
}

/// From `GODOT_<PLATFORM>_TEMPLATE`, else Debian where it has one, else the official release.
pub fn find(godot: &Godot, platform: Platform) -> Result<Template> {
    let variable = format!("GODOT_{}_TEMPLATE", platform.name().to_uppercase());
    if let Some(file) = env::var_os(&variable).map(PathBuf::from) {
        let name = file.display();
        ensure!(
            file.is_file(),
            "{variable} names {name}, which is not a file"
        );
        return Ok(Template::plain(file));
    }
    let found = match (platform, godot.own_linux_template()) {
        (Platform::Linux, Some(file)) => Ok(Template::plain(file)),
        (Platform::Web, _) if packages::is_debian() => build_for_web(godot).or_else(|why| {
            // Debian's testing suite moves on, and then has no source for the cached editor.
            eprintln!("No web template from Debian's source: {why:#}");
            fetch_official(godot, platform)
        }),
        _ => fetch_official(godot, platform),
    };
    found.with_context(|| {
        format!(
            "there is no {} export template. Take {} from the export templates of Godot {} \
             (https://godotengine.org/download/archive/) and name it in {variable}.\nThe cause",
            platform.preset(),
            platform.official_template(),
            godot.version(),
        )
    })
}

impl Template {
    fn plain(file: PathBuf) -> Self {
        Self {
            file,
            unwinds_panics: false,
        }
    }
}

fn fetch_official(godot: &Godot, platform: Platform) -> Result<Template> {
    ensure!(
        godot.version() == official::VERSION,
        "only the templates of Godot {} are pinned for download",
        official::VERSION
    );
    let folder = Releases::from_environment().templates(&Cache::of_user()?)?;
    Ok(Template::plain(folder.join(platform.official_template())))
}

/// The script returns at once if the cache has the template already.
fn build_for_web(godot: &Godot) -> Result<Template> {
    const ENTRY: &str = "web-template";
    packages::require(&[Need::program_in("xz", "xz-utils"), Need::program("bzip2")])?;
    let mut script = Command::new("bash");
    emscripten::provide(&mut script)?;
    let cache = Cache::of_user()?;
    let _turn = cache.wait_for_turn(ENTRY)?;
    script
        .arg(project::path("rust/xtask/scripts/web-template.sh"))
        .arg(cache.path(ENTRY))
        .args([&godot.version().to_string(), emscripten::VERSION])
        .run()?;
    Ok(Template {
        file: cache.path(ENTRY).join(Platform::Web.official_template()),
        unwinds_panics: true,
    })
}
