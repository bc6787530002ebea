//! The download path, against a server on the loopback address.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const PROGRAM: &str = "#!/bin/sh\necho 4.6.3.stable.official\n";

/// An empty cache, and the archive of a stand-in editor.
struct Scene {
    _folder: TempDir,
    cache: Cache,
    archive: Vec<u8>,
    sha512: String,
}

impl Scene {
    fn new() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("editor.zip");
        let mut zip = ZipWriter::new(File::create(&path)?);
        let executable = SimpleFileOptions::default().unix_permissions(0o755);
        zip.start_file("godot", executable)?;
        zip.write_all(PROGRAM.as_bytes())?;
        zip.finish()?;
        Ok(Self {
            cache: Cache::at(folder.path().join("cache")),
            archive: fs::read(&path)?,
            sha512: download::sha512_of(&path)?,
            _folder: folder,
        })
    }

    fn asset(&self) -> Asset<'_> {
        Asset {
            suffix: "test.zip",
            sha512: &self.sha512,
            inside: "godot",
        }
    }

    /// Why fetching from there fails; nothing may be left in the cache.
    fn failure(&self, releases: &Releases) -> String {
        let error = releases.fetch(self.asset(), &self.cache).unwrap_err();
        let entry = self.cache.path(&self.asset().name());
        assert_eq!(fs::read_dir(entry).unwrap().count(), 0);
        format!("{error:#}")
    }
}

/// Gives each answer to one request, and stops listening. The thread returns the requests' lines.
fn serve(answers: Vec<Vec<u8>>) -> Result<(Releases, JoinHandle<Vec<String>>)> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let releases = Releases(format!("http://{}/", listener.local_addr()?));
    let server = thread::spawn(move || {
        let mut asked = Vec::new();
        for answer in answers {
            let (mut client, _) = listener.accept().unwrap();
            let lines = BufReader::new(&client).lines().map(Result::unwrap);
            asked.extend(lines.take_while(|line| !line.is_empty()));
            client.write_all(&answer).unwrap();
        }
        asked
    });
    Ok((releases, server))
}

fn serve_once(status: &str, body: Vec<u8>) -> Result<(Releases, JoinHandle<Vec<String>>)> {
    serve(vec![answer(status, &body)])
}

/// `head` is the status, with any headers after it.
fn answer(head: &str, body: &[u8]) -> Vec<u8> {
    let head = format!("HTTP/1.1 {head}\r\nContent-Length: {}\r\n\r\n", body.len());
    [head.as_bytes(), body].concat()
}

#[test]
fn the_editor_is_downloaded_once_and_runs() -> Result<()> {
    let scene = Scene::new()?;
    let (releases, server) = serve_once("200 OK", scene.archive.clone())?;
    let program = releases.fetch(scene.asset(), &scene.cache)?;
    assert_eq!(
        server.join().unwrap()[0],
        "GET /4.6.3-stable/Godot_v4.6.3-stable_test.zip HTTP/1.1"
    );
    assert_eq!(fs::read_to_string(&program)?, PROGRAM);
    if cfg!(unix) {
        assert_eq!(crate::godot::Godot::at(&program)?.version(), VERSION);
    }

    let nowhere = Releases("none".to_owned());
    assert_eq!(nowhere.fetch(scene.asset(), &scene.cache)?, program);
    Ok(())
}

#[test]
fn a_download_that_breaks_off_is_taken_up_where_it_stopped() -> Result<()> {
    let scene = Scene::new()?;
    let (whole, kept) = (scene.archive.len(), 40);
    let mut broken = answer("200 OK", &scene.archive);
    broken.truncate(broken.len() - (whole - kept));
    let range = format!("Content-Range: bytes {kept}-{}/{whole}", whole - 1);
    let rest = answer(
        &format!("206 Partial Content\r\n{range}"),
        &scene.archive[kept..],
    );
    let (releases, server) = serve(vec![broken, rest])?;
    let program = releases.fetch(scene.asset(), &scene.cache)?;
    assert_eq!(fs::read_to_string(program)?, PROGRAM);
    assert!(
        server
            .join()
            .unwrap()
            .contains(&format!("Range: bytes={kept}-"))
    );
    Ok(())
}

#[test]
fn an_archive_with_another_checksum_is_not_unpacked() -> Result<()> {
    let scene = Scene::new()?;
    let altered = [&scene.archive[..], b"!"].concat();
    let (releases, _server) = serve_once("200 OK", altered)?;
    let pinned = format!("not the pinned {}", scene.sha512);
    assert!(scene.failure(&releases).ends_with(&pinned));
    Ok(())
}

#[test]
fn a_missing_file_is_named_by_its_address() -> Result<()> {
    let (releases, _server) = serve_once("404 Not Found", Vec::new())?;
    let expected = format!("cannot download {}4.6.3-stable/", releases.0);
    assert!(Scene::new()?.failure(&releases).starts_with(&expected));
    Ok(())
}

#[test]
fn downloads_can_be_turned_off() -> Result<()> {
    assert_eq!(
        Scene::new()?.failure(&Releases("none".to_owned())),
        "GODOT_RELEASES=none forbids downloading Godot_v4.6.3-stable_test.zip"
    );
    Ok(())
}
