//! `coven serve`: a relay alone.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use coven_relay::{Limits, Relay, Settings, Stopper};
use ipnet::IpNet;
use serde_json::json;

use super::interrupted;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Serve {
    /// Where to listen. 0.0.0.0:7313 is every network of this machine, and port 0 takes a free port
    #[arg(long, value_name = "ADDRESS", default_value_t = Settings::default().listen, value_parser = socket)]
    listen: SocketAddr,
    /// A web export to serve, as `cargo xtask export web` writes it
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The first character of its rooms' codes, by which a proxy tells relays apart
    #[arg(long, value_name = "CHARACTER", default_value_t = Settings::default().machine)]
    machine: char,
    /// The address or network of a proxy whose X-Forwarded-For is to be believed; may be repeated
    #[arg(long = "proxy", value_name = "ADDRESS", value_parser = network)]
    proxies: Vec<IpNet>,
    /// The most rooms at one time
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms, value_parser = counts())]
    rooms: usize,
    /// The most games at one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections, value_parser = counts())]
    connections: usize,
    /// The most failed joins and new rooms from one address in a minute
    #[arg(long, value_name = "N", default_value_t = Limits::default().tries, value_parser = counts())]
    tries: usize,
    /// How long nights may go on once it has been told to stop
    #[arg(long, value_name = "SECONDS", default_value_t = 1800)]
    drain: u32,
}

impl Serve {
    pub async fn run(&self, as_json: bool) -> anyhow::Result<Report> {
        tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_target(false)
            .init();
        // The usual limit is 1024 files, and each game takes one.
        rlimit::increase_nofile_limit(u64::MAX)?;
        let relay = Relay::bind(&self.settings())?;
        let address = relay.address();
        tokio::spawn(stop_when_told(
            relay.stopper(),
            Duration::from_secs(self.drain.into()),
        ));
        // It must be listening for signals before anyone knows that it runs.
        tokio::task::yield_now().await;
        Report::new(
            format!("The relay listens on {address}."),
            json!({ "address": address }),
        )?
        .print(as_json)?;
        relay.serve().await?;
        Report::new("The relay has stopped.", json!({ "stopped": true }))
    }

    fn settings(&self) -> Settings {
        Settings {
            listen: self.listen,
            site: self.site.clone(),
            machine: self.machine.to_ascii_uppercase(),
            proxies: self.proxies.clone(),
            limits: Limits {
                rooms: self.rooms,
                connections: self.connections,
                tries: self.tries,
            },
        }
    }
}

async fn stop_when_told(stopper: Stopper, longest: Duration) -> std::io::Result<()> {
    interrupted().await?;
    tracing::info!("draining: nights go on for up to {longest:?}, or until it is told again");
    stopper.drain();
    drop(tokio::time::timeout(longest, interrupted()).await);
    stopper.close();
    Ok(())
}

fn socket(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().into_iter().flatten();
    found
        .min()
        .ok_or("expected an address and a port, as in 0.0.0.0:7313")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let alone = text.trim().parse::<IpAddr>().map(IpNet::from);
    alone
        .or_else(|_| text.trim().parse())
        .map_err(|_| "expected an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn counts() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=1_000_000)
}
