//! The player's own files, in Godot's user folder.

use std::io;

#[cfg(not(target_os = "emscripten"))]
pub use disk::{read, set_aside, write};
#[cfg(target_os = "emscripten")]
pub use page::{read, set_aside, write};

/// The name under which the file that `name` replaced is kept.
pub fn previous(name: &str) -> String {
    format!("{name}.previous")
}

fn damaged(name: &str) -> String {
    format!("{name}.damaged")
}

/// For moves whose source need not exist.
fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| {
        if error.kind() == io::ErrorKind::NotFound {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// Godot's own save does not sync before it renames, so on a disk we do it ourselves.
#[cfg(not(target_os = "emscripten"))]
mod disk {
    use std::fs::{self, File};
    use std::io::{self, Write};
    use std::path::PathBuf;

    use godot::classes::Os;
    use godot::obj::Singleton;

    fn path(name: &str) -> PathBuf {
        PathBuf::from(Os::singleton().get_user_data_dir().to_string()).join(name)
    }

    pub fn read(name: &str) -> io::Result<impl io::Read + use<>> {
        File::open(path(name))
    }

    /// Replaces the file whole or not at all, and keeps the one before.
    pub fn write(name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = path(&format!("{name}.draft"));
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        super::unless_missing(fs::rename(path(name), path(&super::previous(name))))?;
        fs::rename(draft, path(name))
    }

    pub fn set_aside(name: &str) -> io::Result<()> {
        fs::rename(path(name), path(&super::damaged(name)))
    }
}

/// In a browser only Godot's file calls reach IndexedDB, whose writes are whole or not at all.
#[cfg(target_os = "emscripten")]
mod page {
    use std::io::{self, Write};

    use godot::classes::file_access::ModeFlags;
    use godot::classes::{DirAccess, FileAccess};
    use godot::tools::GFile;

    fn path(name: &str) -> String {
        format!("user://{name}")
    }

    fn existing(name: &str) -> io::Result<String> {
        let path = path(name);
        if FileAccess::file_exists(&path) {
            Ok(path)
        } else {
            Err(io::ErrorKind::NotFound.into())
        }
    }

    fn rename(from: &str, to: &str) -> io::Result<()> {
        match DirAccess::rename_absolute(&existing(from)?, &path(to)) {
            godot::global::Error::OK => Ok(()),
            error => Err(io::Error::other(format!("{error:?}"))),
        }
    }

    pub fn read(name: &str) -> io::Result<impl io::Read + use<>> {
        GFile::open(&existing(name)?, ModeFlags::READ)
    }

    pub fn write(name: &str, bytes: &[u8]) -> io::Result<()> {
        super::unless_missing(rename(name, &super::previous(name)))?;
        GFile::open(&path(name), ModeFlags::WRITE)?.write_all(bytes)
    }

    pub fn set_aside(name: &str) -> io::Result<()> {
        rename(name, &super::damaged(name))
    }
}
