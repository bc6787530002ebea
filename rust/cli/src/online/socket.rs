//! The WebSocket of a game that has no engine.

use std::time::Duration;

use coven_session::online::{Online, Order, RelayAddress};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const PATIENCE: Duration = Duration::from_secs(5);

pub struct Socket {
    relay: RelayAddress,
    stream: Option<WebSocketStream<MaybeTlsStream<TcpStream>>>,
    began: Instant,
}

impl Socket {
    pub fn to(relay: RelayAddress) -> Self {
        Self {
            relay,
            stream: None,
            began: Instant::now(),
        }
    }

    /// By the game's clock.
    pub fn now(&self) -> Duration {
        self.began.elapsed()
    }

    /// Does what `online` has ordered.
    pub async fn obey(&mut self, online: &mut Online) {
        for order in online.orders() {
            match (order, &mut self.stream) {
                (Order::Connect(code), stream) => {
                    let connecting = connect_async_with_config(self.relay.socket(code), None, true);
                    *stream = timeout(PATIENCE, connecting)
                        .await
                        .ok()
                        .and_then(Result::ok)
                        .map(|it| it.0);
                    match stream {
                        Some(_) => online.connected(self.now()),
                        None => online.closed(None),
                    }
                }
                // A failure shows when it is next read.
                (Order::Send(message), Some(stream)) => {
                    drop(timeout(PATIENCE, stream.send(Message::binary(message))).await)
                }
                (Order::HangUp, Some(_)) => self.hang_up().await,
                (Order::Send(_) | Order::HangUp, None) => {}
            }
        }
    }

    /// Hands `online` whatever comes next. It can be cancelled, and never ends with no connection.
    pub async fn listen(&mut self, online: &mut Online) {
        let Some(stream) = &mut self.stream else {
            return std::future::pending().await;
        };
        let code = match stream.next().await {
            Some(Ok(Message::Binary(message))) => return online.receive(&message, self.now()),
            Some(Ok(Message::Close(frame))) => frame.map(|frame| frame.code.into()),
            Some(Ok(_)) => return,
            Some(Err(_)) | None => None,
        };
        self.stream = None;
        online.closed(code);
    }

    /// It reads to the end, since closing on unread bytes would throw away its own last ones.
    async fn hang_up(&mut self) {
        if let Some(mut stream) = self.stream.take() {
            let part = async {
                drop(stream.close(None).await);
                while let Some(Ok(_)) = stream.next().await {}
            };
            drop(timeout(Duration::from_secs(1), part).await);
        }
    }
}
