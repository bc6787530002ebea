//! `coven schemas`: writes the JSON Schemas by which editors complete and check config, and the
//! knob reference.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::content::ConfigOptions;
use crate::reference;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Schemas {
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Also write the knob reference, as Markdown
    #[arg(long, value_name = "FILE.md")]
    reference: Option<PathBuf>,
}

impl Schemas {
    pub fn run(&self, options: &ConfigOptions) -> anyhow::Result<Report> {
        let (files, outputs) = (coven_content::files(), options.outputs());
        let mut pages = Vec::new();
        if let Some(path) = &self.reference {
            pages.push((outputs.file_and_folder(path)?, reference::page(&files)));
        }
        for file in &files {
            let path = self.out.join(format!("{}.schema.json", file.name));
            let text = format!("{:#}\n", closed(file.schema()));
            pages.push((outputs.file_and_folder(&path)?, text));
        }
        for (output, text) in pages {
            output.write(text.as_bytes())?;
        }
        let sentence = format!("Wrote {} schemas to {}.", files.len(), self.out.display());
        Report::new(sentence, json!({ "schemas": files.len() }))
    }
}

/// The game refuses an unknown key whether or not its type does, so editors should mark it too.
fn closed(mut schema: Value) -> Value {
    let whole = schema.clone();
    close(&mut schema);
    let types = schema.get_mut("$defs").and_then(Value::as_object_mut);
    for (name, definition) in types.into_iter().flatten() {
        if !is_extended(&whole, &format!("#/$defs/{name}")) {
            close(definition);
        }
    }
    schema
}

fn close(schema: &mut Value) {
    let is_open = |it: &Value| it["properties"].is_object() && it["additionalProperties"].is_null();
    let variants = schema.get("oneOf").and_then(Value::as_array);
    if is_open(schema) || variants.into_iter().flatten().any(is_open) {
        schema["unevaluatedProperties"] = false.into();
    }
}

/// Whether anything in `schema` adds keys to the type at `pointer`, as a variant adds its tag.
fn is_extended(schema: &Value, pointer: &str) -> bool {
    match schema {
        Value::Array(items) => items.iter().any(|it| is_extended(it, pointer)),
        Value::Object(keys) => {
            (schema["$ref"] == pointer && keys.contains_key("properties"))
                || keys.values().any(|it| is_extended(it, pointer))
        }
        _ => false,
    }
}
