//! What the relay answers at each path.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use coven_session::online::limits::MESSAGE_BYTES;
use governor::middleware::NoOpMiddleware;
use tower_governor::governor::{GovernorConfig, GovernorConfigBuilder};
use tower_governor::key_extractor::KeyExtractor;
use tower_governor::{GovernorError, GovernorLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::addresses::Address;
use crate::connection;
use crate::rooms::Rooms;
use crate::site::Site;

/// The library's are 128 KiB each, which for 2000 games is half a gigabyte.
const BUFFER_BYTES: usize = 2 << 10;

/// The limit on each address's requests.
pub type RequestRate = GovernorConfig<ByAddress, NoOpMiddleware>;

#[derive(Clone)]
pub struct ByAddress;

impl KeyExtractor for ByAddress {
    type Key = Address;

    fn extract<T>(&self, request: &Request<T>) -> Result<Address, GovernorError> {
        let address = request.extensions().get().copied();
        address.ok_or(GovernorError::UnableToExtractKey)
    }
}

/// Twenty a second, after enough at once for sixteen pages to load with their packs.
pub fn request_rate() -> RequestRate {
    let mut rate = GovernorConfigBuilder::default().key_extractor(ByAddress);
    rate.per_millisecond(50)
        .burst_size(3000)
        .finish()
        .expect("neither is zero")
}

/// Each request must carry its [`Address`] as an extension.
pub fn router(rooms: Arc<Rooms>, site: Option<Site>, rate: Arc<RequestRate>) -> Router {
    let router = Router::new()
        .route("/rooms", get(upgrade))
        .route("/rooms/{code}", get(upgrade))
        .route("/health", get(health))
        .route("/metrics", get(metrics));
    let router = match site {
        Some(site) => router.fallback_service(site.service()),
        None => router.fallback((
            StatusCode::NOT_FOUND,
            "This relay serves no page. Join from the game, with the code.\n",
        )),
    };
    // A page must be of the build that its relay's host plays, so it asks each time whether it is.
    let ask_again = SetResponseHeaderLayer::overriding(
        header::CACHE_CONTROL,
        HeaderValue::from_static("no-cache"),
    );
    router
        .layer(ask_again)
        .layer(GovernorLayer::new(rate))
        .with_state(rooms)
}

/// A browser is not told why a socket was refused, so any refusal comes after the upgrade.
async fn upgrade(
    State(rooms): State<Arc<Rooms>>,
    Extension(address): Extension<Address>,
    code: Option<Path<String>>,
    socket: WebSocketUpgrade,
) -> Response {
    socket
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .on_upgrade(move |socket| {
            let tasks = rooms.tasks.clone();
            tasks.track_future(connection::attend(
                socket,
                rooms,
                address,
                code.map(|code| code.0),
            ))
        })
}

async fn health(State(rooms): State<Arc<Rooms>>) -> impl IntoResponse {
    match rooms.draining.is_cancelled() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(rooms): State<Arc<Rooms>>) -> impl IntoResponse {
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, kind)], rooms.metrics.text())
}
