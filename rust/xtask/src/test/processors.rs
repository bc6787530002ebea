//! One game everywhere: tests/processors prints the same fingerprints on three processors.

use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::native;
use crate::cargo::Target;
use crate::host::node::NODE;
use crate::host::packages::{self, Need};
use crate::host::process::{Run, announce};

const PROGRAM: &str = "coven-processors";
const AARCH64_LINKER: &str = "aarch64-linux-gnu-gcc";
const QEMU: &str = "qemu-aarch64-static";
const WASI_LIBC: &str = "/usr/lib/wasm32-wasi";
const WASI_START: &str = "/usr/lib/wasm32-wasi/crt1-command.o";

pub fn require_tools() -> Result<()> {
    packages::require(&[
        Need::program_in(AARCH64_LINKER, "gcc-aarch64-linux-gnu"),
        Need::File {
            path: "/usr/aarch64-linux-gnu/lib/libc.so",
            package: "libc6-dev-arm64-cross",
        },
        Need::program_in(QEMU, "qemu-user-static"),
        Need::File {
            path: WASI_START,
            package: "wasi-libc",
        },
        NODE,
    ])
}

pub fn compare() -> Result<()> {
    announce("Building and playing on x86-64");
    let native = Command::new(native::build(PROGRAM)?).read()?;
    ensure!(!native.is_empty(), "no fingerprint was printed");
    for (processor, cargo) in [("wasm32", on_wasm32()?), ("aarch64", on_aarch64()?)] {
        ensure_same(&native, &play(processor, cargo)?, processor)?;
    }
    println!("All three agree on {} fingerprints", native.lines().count());
    Ok(())
}

fn play(processor: &str, mut cargo: Command) -> Result<String> {
    announce(&format!("Building and playing on {processor}"));
    cargo.args(["--quiet", "--package", PROGRAM]).read()
}

fn on_aarch64() -> Result<Command> {
    let target = Target::new("aarch64-unknown-linux-gnu")?;
    let runner = format!("{QEMU} -L /usr/aarch64-linux-gnu");
    let mut cargo = target.command("run");
    cargo.env(target.setting("LINKER"), AARCH64_LINKER);
    cargo.env(target.setting("RUNNER"), runner);
    Ok(cargo)
}

/// Always from source, so that it links with Debian's C library on every machine.
fn on_wasm32() -> Result<Command> {
    let target = Target::from_source("wasm32-wasip1")?;
    let flags = format!("-Clink-self-contained=no -L{WASI_LIBC} -Clink-arg={WASI_START}");
    let runner = "node --no-warnings tests/processors/wasi.mjs";
    let mut cargo = target.command("run");
    cargo.env(target.setting("RUSTFLAGS"), flags);
    cargo.env(target.setting("RUNNER"), runner);
    Ok(cargo)
}

fn ensure_same(native: &str, other: &str, processor: &str) -> Result<()> {
    let mut pairs = native.lines().zip(other.lines());
    if let Some((native, other)) = pairs.find(|(native, other)| native != other) {
        bail!("x86-64 printed `{native}`, but {processor} `{other}`");
    }
    ensure!(
        native == other,
        "the nights on {processor} have another length"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_difference_is_quoted() {
        let verdict = |other| ensure_same("a\nb\nc", other, "wasm32").map_err(|it| it.to_string());
        assert_eq!(verdict("a\nb\nc"), Ok(()));
        assert_eq!(
            verdict("a\nx\ny").unwrap_err(),
            "x86-64 printed `b`, but wasm32 `x`"
        );
        assert_eq!(
            verdict("a\nb").unwrap_err(),
            "the nights on wasm32 have another length"
        );
    }
}
