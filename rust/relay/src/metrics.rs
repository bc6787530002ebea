//! What `/metrics` tells, in Prometheus's text form.

use coven_session::online::Farewell;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

#[derive(Default)]
pub struct Metrics {
    pub rooms: Gauge,
    pub games: Gauge,
    pub received_bytes: Counter,
    pub sent_bytes: Counter,
    farewells: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub fn count(&self, farewell: Farewell) {
        self.farewells
            .get_or_create(&[("reason", format!("{farewell:?}"))])
            .inc();
    }

    pub fn text(&self) -> String {
        let mut registry = Registry::with_prefix("coven");
        registry.register("rooms", "Rooms that are open", self.rooms.clone());
        registry.register("games", "Games that are connected", self.games.clone());
        registry.register(
            "received_bytes",
            "Bytes of messages from games",
            self.received_bytes.clone(),
        );
        registry.register(
            "sent_bytes",
            "Bytes of messages to games",
            self.sent_bytes.clone(),
        );
        registry.register(
            "farewells",
            "Connections that the relay closed",
            self.farewells.clone(),
        );
        let mut text = String::new();
        encode(&mut text, &registry).expect("writing to memory cannot fail");
        text
    }
}
