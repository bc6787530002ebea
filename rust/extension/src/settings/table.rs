//! The class that has a property for each setting.

use coven_saves::settings::{Bindings, Settings};
use godot::prelude::*;

macro_rules! class {
    ($($(#[doc = $note:literal])+ $name:ident, $setter:ident: $kind:ident = $default:expr, $range:expr;)+) => {
        /// The player's settings, each kept within its range. The `Settings` autoload extends it.
        #[derive(GodotClass)]
        #[class(init, base = Node)]
        pub struct StoredSettings {
            $(
                $(#[doc = $note])+
                #[var(set = $setter)]
                #[init(val = $default)]
                $name: $kind,
            )+
            pub(super) bindings: Bindings,
            base: Base<Node>,
        }

        #[godot_api]
        impl StoredSettings {
            /// A setting or a binding has changed.
            #[signal]
            pub fn changed();

            $(
                #[func]
                fn $setter(&mut self, value: $kind) {
                    let value = super::nearest(value, $range);
                    self.adopt(Settings { $name: value, ..self.choices() });
                }
            )+
        }

        impl StoredSettings {
            pub(super) fn choices(&self) -> Settings {
                Settings { $($name: self.$name,)+ bindings: self.bindings.clone() }
            }

            pub(super) fn adopt(&mut self, choices: Settings) {
                if choices != self.choices() {
                    $(self.$name = choices.$name;)+
                    self.bindings = choices.bindings;
                    self.signals().changed().emit();
                }
            }
        }
    };
}

coven_saves::with_settings!(class);
