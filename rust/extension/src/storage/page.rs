//! The web page's files, which `godot/app/web/files.js` keeps.

use std::collections::BTreeSet;

use coven_storage::Durability;
use coven_storage::backend::Page;
use godot::classes::{Engine, Marshalls};
use godot::prelude::*;

pub struct WebPage;

/// gdext generates no class for the bridge, so it is called by name.
fn call_bridge(method: &str, argument: Variant) -> Variant {
    let bridge = Engine::singleton().get_singleton("JavaScriptBridge");
    let mut bridge = bridge.expect("a web export has the bridge");
    bridge.call(method, &[argument])
}

fn call(method: &str, arguments: &[Variant]) -> Variant {
    let files = call_bridge("get_interface", "covenFiles".to_variant());
    files.to::<Gd<Object>>().call(method, arguments)
}

impl Page for WebPage {
    fn names(&self) -> Vec<String> {
        let json = call("names", &[]).to_string();
        serde_json::from_str(&json).expect("the page gives a list of names")
    }

    fn get(&self, name: &str) -> Option<Vec<u8>> {
        let buffer = Some(call("bytesOf", vslice![name])).filter(|found| !found.is_nil())?;
        let bytes = call_bridge("js_buffer_to_packed_byte_array", buffer);
        Some(bytes.to::<PackedByteArray>().to_vec())
    }

    fn set(&mut self, name: &str, bytes: &[u8]) {
        // The bridge can hand the page only text.
        let base64 = Marshalls::singleton().raw_to_base64(&PackedByteArray::from(bytes));
        call("put", vslice![name, base64]);
    }

    fn rename(&mut self, from: &str, to: &str) {
        call("rename", vslice![from, to]);
    }

    fn delete(&mut self, name: &str) {
        call("remove", vslice![name]);
    }

    fn commit(&mut self, names: &BTreeSet<String>) {
        call("commit", vslice![serde_json::json!(names).to_string()]);
    }

    fn durability(&self) -> Durability {
        let failure = call("failure", &[]);
        match failure.to_string() {
            _ if failure.is_nil() => Durability::Saving,
            why if why.is_empty() => Durability::Saved,
            why => Durability::Failed(why),
        }
    }
}
