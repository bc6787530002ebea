//! Shader code that Godot compiles, but that some graphics drivers refuse or draw wrongly.

use std::fs;

use anyhow::{Result, ensure};

use crate::project;

const ARRAY: &str = "some Android drivers refuse an array's initialiser; choose with `?:`";
const EDGES: &str = "`smoothstep` is undefined unless its edges rise; \
    make the upper a number above the lower";
const POWER: &str = "`pow` is undefined below zero; wrap its base in `max`, `abs` or `clamp`";
const ANGLE: &str = "`atan(0, 0)` is undefined; use `bearing`, from bearing.gdshaderinc";
/// The one file that may call `atan` with two arguments.
const BEARING: &str = "bearing.gdshaderinc";

pub fn check() -> Result<()> {
    let mut found = Vec::new();
    for file in [
        project::sources("gdshader")?,
        project::sources("gdshaderinc")?,
    ]
    .concat()
    {
        let name = file.strip_prefix(project::root())?.display();
        for (line, fault) in faults(&fs::read_to_string(&file)?) {
            if !(fault == ANGLE && file.ends_with(BEARING)) {
                found.push(format!("{name}:{line}: {fault}"));
            }
        }
    }
    ensure!(found.is_empty(), "\n{}", found.join("\n"));
    Ok(())
}

/// Each fault, with the number of its line.
fn faults(source: &str) -> Vec<(usize, &'static str)> {
    let lines = source.lines().filter_map(|line| line.split("//").next());
    let code = lines.collect::<Vec<_>>().join("\n");
    let fault_with_line = |(at, _)| {
        let (before, after) = code.split_at(at);
        Some((before.split('\n').count(), fault_at(before, after)?))
    };
    let brackets = code.match_indices(['(', '{']);
    brackets.filter_map(fault_with_line).collect()
}

/// `after` starts with an opening bracket.
fn fault_at(before: &str, after: &str) -> Option<&'static str> {
    let before = before.trim_end();
    if after.starts_with('{') {
        return before.ends_with('=').then_some(ARRAY);
    } else if before.ends_with(']') {
        return Some(ARRAY);
    }
    let name = before
        .rsplit(|it: char| !it.is_alphanumeric() && it != '_')
        .next()?;
    match (name, &arguments(after)[..]) {
        ("smoothstep", [lower, upper, _]) if !edges_rise(lower, upper) => Some(EDGES),
        ("pow", [base, _]) if !is_kept_positive(base) => Some(POWER),
        ("atan", [_, _]) => Some(ANGLE),
        _ => None,
    }
}

/// A lower edge that is not a number is trusted.
fn edges_rise(lower: &str, upper: &str) -> bool {
    let lower = lower.parse().unwrap_or(f32::MIN);
    upper.parse().is_ok_and(|upper: f32| lower < upper)
}

fn is_kept_positive(base: &str) -> bool {
    ["max(", "abs(", "clamp("]
        .iter()
        .any(|guard| base.starts_with(guard))
}

/// What lies between the bracket that `call` starts with and its partner, split at its own commas.
fn arguments(call: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth) = (Vec::new(), 1, 0);
    for (at, mark) in call.match_indices(['(', ')', ',']) {
        depth += i32::from(mark == "(") - i32::from(mark == ")");
        if depth == 0 || (depth == 1 && mark == ",") {
            found.push(call[start..at].trim());
            start = at + 1;
        }
        if depth == 0 {
            break;
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_construct_is_refused_at_its_line() {
        for (code, fault) in [
            ("vec3 neons[2] = {pink, cyan};", ARRAY),
            ("const float[] steps =\t{1.0, 2.0};", ARRAY),
            ("float steps[2] = float[2](1.0, 2.0);", ARRAY),
            ("cover *= smoothstep(1.0, 0.8, share);", EDGES),
            (
                "low = smoothstep(size * mix(a, b, c), 20.0 * sea, height);",
                EDGES,
            ),
            ("heat = pow(reached / max(progress, 0.01), 4.0);", POWER),
            ("turns = fract(atan(within.x,\n-within.y) / TAU);", ANGLE),
        ] {
            assert_eq!(faults(&format!("// One.\n{code}")), [(2, fault)], "{code}");
        }
    }

    #[test]
    fn their_safe_forms_pass() {
        let code = "uniform vec4 spots[20];
            void fragment() {
                // Not pow(a, 2.0).
                a = smoothstep(-0.1, 0.8, b) + smoothstep(mix(0.6, 0.2, c), 1.0, spots[1].x);
                b = pow(max(a, 0.0), 1.3) + atan(min(a, b)) + my_pow(a, b);
            }";
        assert_eq!(faults(code), []);
    }

    #[test]
    fn the_games_shaders_pass() -> Result<()> {
        check()
    }
}
