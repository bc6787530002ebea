//! What the extension asks of the template that loads it.

use anyhow::{Result, bail};
use wasmparser::{Parser, Payload, TypeRef};

/// Godot's official template is built without exceptions, so a browser would refuse to link it
/// with a module that imports their tag.
pub fn ensure_no_exceptions(module: &[u8]) -> Result<()> {
    for section in Parser::new(0).parse_all(module) {
        let Payload::ImportSection(imports) = section? else {
            continue;
        };
        for import in imports {
            let import = import?;
            if let TypeRef::Tag(_) = import.ty {
                bail!(
                    "the extension imports the exception tag {}, which the template may lack",
                    import.name
                );
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FUNCTION: &[u8] = &[0, 0];
    const TAG: &[u8] = &[4, 0, 0];

    /// A module with one type, and one import of that type.
    fn importing(kind: &[u8]) -> Vec<u8> {
        let imports = [b"\x01\x03env\x0f__cpp_exception", kind].concat();
        let head = b"\0asm\x01\0\0\0\x01\x05\x01\x60\x01\x7f\0\x02";
        [&head[..], &[imports.len() as u8], &imports].concat()
    }

    #[test]
    fn an_imported_tag_is_refused_by_name() -> Result<()> {
        assert_eq!(
            ensure_no_exceptions(&importing(TAG))
                .unwrap_err()
                .to_string(),
            "the extension imports the exception tag __cpp_exception, which the template may lack"
        );
        ensure_no_exceptions(&importing(FUNCTION))
    }
}
