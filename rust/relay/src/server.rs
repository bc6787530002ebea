//! Listening, and stopping without cutting a night short.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use coven_session::online::Code;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use ipnet::IpNet;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{interval, sleep};

use crate::Settings;
use crate::addresses::{Address, Quota, is_among};
use crate::connection::GREETING_TIME;
use crate::rooms::Rooms;
use crate::routes;
use crate::site::Site;

/// A browser loads a page over six connections.
const REQUESTERS_PER_GAME: usize = 6;
const HOUSEKEEPING: Duration = Duration::from_millis(250);

/// A relay that has its port, and answers once it is [served](Self::serve).
pub struct Relay {
    listener: std::net::TcpListener,
    address: SocketAddr,
    rooms: Arc<Rooms>,
    site: Option<Site>,
    proxies: Arc<[IpNet]>,
    /// Connections that are not yet games', or never will be.
    requesters: Quota,
}

/// Stops a relay, from any thread.
#[derive(Clone)]
pub struct Stopper(Arc<Rooms>);

/// Why a relay cannot start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address cannot be had.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// The site is no web export.
    #[error("{} has no index.html, so it is no web export: {}", .0.display(), .1)]
    Site(PathBuf, io::Error),
    /// No code could begin with that.
    #[error("a machine is named by one of {letters}, and {0} is not among them", letters = Code::ALPHABET)]
    Machine(char),
}

impl Relay {
    /// Takes its port.
    pub fn bind(settings: &Settings) -> Result<Self, StartError> {
        Code::new(settings.machine, 0).ok_or(StartError::Machine(settings.machine))?;
        let open = |folder: &PathBuf| {
            Site::at(folder).map_err(|why| StartError::Site(folder.clone(), why))
        };
        let site = settings.site.as_ref().map(open).transpose()?;
        let listen = || {
            let listener = std::net::TcpListener::bind(settings.listen)?;
            listener.set_nonblocking(true)?;
            Ok((listener.local_addr()?, listener))
        };
        let (address, listener) =
            listen().map_err(|why| StartError::Listen(settings.listen, why))?;
        Ok(Self {
            listener,
            address,
            rooms: Rooms::new(settings).into(),
            site,
            proxies: settings.proxies[..].into(),
            requesters: Quota::of(
                settings
                    .limits
                    .connections
                    .saturating_mul(REQUESTERS_PER_GAME),
            ),
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What will stop it.
    pub fn stopper(&self) -> Stopper {
        Stopper(self.rooms.clone())
    }

    /// Serves until it is stopped. It must be run by `tokio`.
    pub async fn serve(self) -> io::Result<()> {
        let (rooms, rate) = (&self.rooms, Arc::new(routes::request_rate()));
        let listener = TcpListener::from_std(self.listener)?;
        let router = routes::router(rooms.clone(), self.site, rate.clone());
        let mut housekeeping = interval(HOUSEKEEPING);
        while !rooms.closing.is_cancelled() {
            tokio::select! {
                accepted = listener.accept() => match accepted {
                    Ok((stream, peer)) => {
                        let share = self.requesters.take(Address::of(peer.ip()));
                        if share.is_some() || is_among(&self.proxies, peer.ip()) {
                            let answering = answer(stream, peer, router.clone(), self.proxies.clone());
                            tokio::spawn(async move { (answering.await, share) });
                        }
                    }
                    Err(cause) => {
                        tracing::warn!(%cause, "cannot take a connection");
                        sleep(Duration::from_millis(10)).await;
                    }
                },
                _ = housekeeping.tick() => {
                    rooms.tries.forget_the_old(rooms.now());
                    rooms.allowance.forget_the_old();
                    rate.limiter().retain_recent();
                    if rooms.draining.is_cancelled() && rooms.count() == 0 {
                        rooms.closing.cancel();
                    }
                }
            }
        }
        drop(listener);
        rooms.tasks.close();
        rooms.tasks.wait().await;
        Ok(())
    }
}

impl Stopper {
    /// From now on it opens no room and fails its health check. It stops with its last room.
    pub fn drain(&self) {
        self.0.draining.cancel();
    }

    /// How many rooms it would close.
    pub(crate) fn rooms(&self) -> usize {
        self.0.count()
    }

    /// It tells every game that it is shutting down, and stops.
    pub fn close(&self) {
        self.drain();
        self.0.closing.cancel();
    }
}

/// By `hyper` itself, since `axum::serve` would wait for ever for a request.
async fn answer(stream: TcpStream, peer: SocketAddr, router: Router, proxies: Arc<[IpNet]>) {
    // Nagle's algorithm would hold each small message back for the last one's acknowledgement.
    drop(stream.set_nodelay(true));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let address = Address::behind(&proxies, peer.ip(), request.headers());
        request.extensions_mut().insert(address);
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(GREETING_TIME);
    if let Err(cause) = http
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await
    {
        tracing::debug!(%cause, "a request came to nothing");
    }
}
