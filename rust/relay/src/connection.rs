//! One game's WebSocket, from its greeting to its farewell.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use coven_session::online::limits::{MESSAGES_PER_SECOND, UNSENT_BYTES};
use coven_session::online::{Farewell, Greeting};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite;

use crate::addresses::Address;
use crate::rooms::Rooms;

/// How long a new connection has to say what it wants.
pub const GREETING_TIME: Duration = Duration::from_secs(5);
/// What piles up behind a stall of some seconds arrives all at once.
const BURST: u32 = 3 * MESSAGES_PER_SECOND;
/// A browser answers these even for a hidden page.
const HEARTBEAT: Duration = Duration::from_secs(10);
const DEAD_AFTER: Duration = Duration::from_secs(45);
/// How long a farewell has to arrive. Closing on unread bytes would have TCP throw it away.
const LINGER: Duration = Duration::from_secs(1);

/// Why a connection ends. It has none if the other end has gone.
type Parting = Option<Farewell>;

/// A room's end of a connection.
pub struct Outlet {
    messages: mpsc::UnboundedSender<(Vec<u8>, OwnedSemaphorePermit)>,
    /// A permit for each byte that may still wait.
    space: Arc<Semaphore>,
    farewell: oneshot::Sender<Farewell>,
}

impl Outlet {
    /// False if too much is waiting already.
    pub fn send(&self, message: Vec<u8>) -> bool {
        let space = self
            .space
            .clone()
            .try_acquire_many_owned(message.len() as u32);
        space.is_ok_and(|space| self.messages.send((message, space)).is_ok())
    }

    pub fn close(self, farewell: Farewell) {
        // It may have gone first.
        let _ = self.farewell.send(farewell);
    }
}

struct Reader {
    stream: SplitStream<WebSocket>,
    rate: DefaultDirectRateLimiter,
}

/// Serves a game that has asked for the room of `code`, or with none, for a new one.
pub async fn attend(socket: WebSocket, rooms: Arc<Rooms>, address: Address, code: Option<String>) {
    let (mut sink, stream) = socket.split();
    let mut reader = Reader::of(stream);
    let parting = match rooms.connections.take(address) {
        Some(_share) => converse(&mut sink, &mut reader, &rooms, address, code).await,
        None => Some(Farewell::TooManyConnections),
    };
    let Some(farewell) = parting else {
        // This answers its close, if it sent one.
        return drop(timeout(LINGER, sink.close()).await);
    };
    rooms.metrics.count(farewell);
    tracing::info!(?address, ?farewell, "closed a connection");
    let (code, reason) = (farewell.code(), format!("{farewell:?}").into());
    let part = async {
        if sink
            .send(Message::Close(Some(CloseFrame { code, reason })))
            .await
            .is_ok()
        {
            while let Some(Ok(_)) = reader.stream.next().await {}
        }
        if farewell == Farewell::Oversized {
            sleep(LINGER).await;
        }
    };
    drop(timeout(LINGER, part).await);
}

async fn converse(
    sink: &mut SplitSink<WebSocket, Message>,
    reader: &mut Reader,
    rooms: &Arc<Rooms>,
    address: Address,
    code: Option<String>,
) -> Parting {
    let (messages, mut waiting) = mpsc::unbounded_channel();
    let (farewell, told) = oneshot::channel();
    let space = Arc::new(Semaphore::new(UNSENT_BYTES));
    let outlet = Outlet {
        messages,
        space,
        farewell,
    };
    let enter = async {
        let first = timeout(GREETING_TIME, reader.next()).await;
        let greeting = Greeting::read(&first.map_err(|_| Farewell::TooSlow)??)?;
        Ok(rooms.enter(address, code, greeting, outlet).await?)
    };
    let place = match enter.await {
        Ok(place) => place,
        Err(parting) => return parting,
    };
    rooms.metrics.games.inc();
    let read = async {
        loop {
            match reader.next().await {
                Ok(message) => {
                    rooms.metrics.received_bytes.inc_by(message.len() as u64);
                    place.say(message).await;
                }
                Err(parting) => break parting,
            }
        }
    };
    let write = async {
        loop {
            let message = match timeout(HEARTBEAT, waiting.recv()).await {
                Ok(message) => message?,
                Err(_) => {
                    sink.send(Message::Ping(Bytes::new())).await.ok()?;
                    continue;
                }
            };
            rooms.allowance.spend(address, message.0.len()).await;
            rooms.metrics.sent_bytes.inc_by(message.0.len() as u64);
            sink.feed(Message::binary(message.0)).await.ok()?;
            if waiting.is_empty() {
                sink.flush().await.ok()?;
            }
        }
    };
    let parting = tokio::select! {
        biased;
        farewell = told => farewell.ok(),
        parting = write => parting,
        parting = read => parting,
    };
    rooms.metrics.games.dec();
    place.leave().await;
    parting
}

impl Reader {
    fn of(stream: SplitStream<WebSocket>) -> Self {
        let count = |count| NonZeroU32::new(count).expect("no limit is zero");
        let quota = Quota::per_second(count(MESSAGES_PER_SECOND)).allow_burst(count(BURST));
        let rate = RateLimiter::direct(quota);
        Self { stream, rate }
    }

    async fn next(&mut self) -> Result<Bytes, Parting> {
        loop {
            let next = timeout(DEAD_AFTER, self.stream.next()).await;
            let message = next.ok().flatten().ok_or(None)?.map_err(parting_for)?;
            self.rate.check().map_err(|_| Farewell::TooFrequent)?;
            match message {
                Message::Binary(bytes) => return Ok(bytes),
                Message::Text(_) => return Err(Some(Farewell::Malformed)),
                Message::Close(_) => return Err(None),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }
}

fn parting_for(error: axum::Error) -> Parting {
    let is_oversized = matches!(
        error.into_inner().downcast_ref(),
        Some(tungstenite::Error::Capacity(_))
    );
    is_oversized.then_some(Farewell::Oversized)
}
