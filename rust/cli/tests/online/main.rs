//! `coven serve`, `host` and `join`, as real programs on loopback.
//!
//! Those that are ignored take minutes or need Caddy: `cargo xtask test coop long-night` runs them.
#![cfg(unix)]
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_macros,
    reason = "a test writes its own inputs"
)]

mod bots;
mod caddy;
mod limits;
mod serving;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

/// No test waits longer for a socket.
const PATIENCE: Duration = Duration::from_secs(30);

/// A program that is ended with its test.
struct Program {
    child: Child,
    output: BufReader<ChildStdout>,
    log: tempfile::NamedTempFile,
}

impl Program {
    /// `coven`, which on Linux may have 512 MiB of data and an hour of processor time.
    fn coven(arguments: &str) -> Self {
        let cap = if cfg!(target_os = "linux") {
            "ulimit -d 524288; ulimit -t 3600;"
        } else {
            ""
        };
        let mut command = Command::new("sh");
        command.args([
            "-c",
            &format!("{cap} exec \"$0\" \"$@\""),
            env!("CARGO_BIN_EXE_coven"),
        ]);
        Self::start(command.args(arguments.split_whitespace()).arg("--json"))
    }

    fn start(command: &mut Command) -> Self {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output, log }
    }

    fn line(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("it said: {}", self.log()))
    }

    fn text(&mut self, key: &str) -> String {
        self.line()[key].as_str().unwrap().to_owned()
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    fn terminate(&self) {
        let id = self.child.id().to_string();
        assert!(
            Command::new("sh")
                .args(["-c", "kill $0", &id])
                .status()
                .unwrap()
                .success()
        );
    }

    fn status(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }

    #[track_caller]
    fn assert_fails_with(&mut self, words: &str) {
        let (status, log) = (self.status(), self.log());
        assert!(
            status == Some(1) && log.contains(words),
            "{status:?}: {log}"
        );
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        drop((self.child.kill(), self.child.wait()));
    }
}

/// A relay, and its address.
fn serve(options: &str) -> (Program, String) {
    let mut relay = Program::coven(&format!("serve --listen 127.0.0.1:0 {options}"));
    let address = relay.text("address");
    (relay, address)
}

/// A host, and its room's code.
fn host(relay: &str, options: &str) -> (Program, String) {
    let mut host = Program::coven(&format!(
        "host --relay {relay} --seed 4 --bot skilled {options}"
    ));
    let code = host.text("code");
    (host, code)
}

fn join(relay: &str, code: &str, options: &str) -> Program {
    Program::coven(&format!(
        "join --relay {relay} --code {code} --bot skilled {options}"
    ))
}

/// The status and the whole answer. The path is sent as it is written.
fn get(address: &str, path: &str) -> (u16, String) {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: {address}\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    let answer = String::from_utf8_lossy(&answer).into_owned();
    (answer[9..12].parse().unwrap(), answer)
}

#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let mut tries =
        (0..PATIENCE.as_millis() / 100).inspect(|_| std::thread::sleep(Duration::from_millis(100)));
    assert!(tries.any(|_| is_so()), "it never came to that");
}

fn wait_for_games(relay: &str, games: usize) {
    wait_until(|| {
        get(relay, "/metrics")
            .1
            .contains(&format!("\ncoven_games {games}\n"))
    });
}
