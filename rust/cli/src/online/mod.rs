//! `coven serve`, `coven host` and `coven join`: a relay, and bots in its rooms.

mod seat;
mod serve;
mod socket;

use clap::Subcommand;

use crate::content::ConfigOptions;
use crate::report::Report;

#[derive(Subcommand)]
pub enum Command {
    /// Run a relay, through which covens play online
    Serve(serve::Serve),
    /// Open a room on a relay, and have a bot play there once the others have come
    Host(seat::Host),
    /// Have a bot join a room, and play there
    Join(seat::Join),
}

impl Command {
    /// These print a line before they end, so they must know whether that is to be JSON.
    pub fn run(&self, options: &ConfigOptions, as_json: bool) -> anyhow::Result<Report> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        match self {
            Self::Serve(serve) => runtime.block_on(serve.run(as_json)),
            Self::Host(host) => runtime.block_on(host.run(options, as_json)),
            Self::Join(join) => runtime.block_on(join.run(options)),
        }
    }
}

/// Resolves at Ctrl-C, and on Unix at `kill`.
async fn interrupted() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        tokio::select! {
            interrupted = tokio::signal::ctrl_c() => interrupted,
            _ = terminate.recv() => Ok(()),
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}
