//! Smooth randomness over a plane: a pure function of seed and place.

use crate::Seed;

/// A value from -1 to 1 that drifts to an unrelated one over about one unit.
pub fn smooth(seed: Seed, x: f32, y: f32) -> f32 {
    let (left, top) = (libm::floorf(x), libm::floorf(y));
    let (column, row) = (left as i32, top as i32);
    let (across, down) = (ease(x - left), ease(y - top));
    let along_row = |row| {
        let (near, far) = (seed.at(column, row).unit(), seed.at(column + 1, row).unit());
        near + (far - near) * across
    };
    let (upper, lower) = (along_row(row), along_row(row + 1));
    (upper + (lower - upper) * down) * 2.0 - 1.0
}

/// Layers of [`smooth`], each twice as fine and half as strong as the last, from -1 to 1.
pub fn fractal(seed: Seed, x: f32, y: f32, layers: u32) -> f32 {
    let (mut sum, mut total, mut fineness) = (0.0, 0.0, 1.0);
    for layer in 0..layers.max(1) {
        sum += smooth(seed.numbered(layer.into()), x * fineness, y * fineness) / fineness;
        total += 1.0 / fineness;
        fineness *= 2.0;
    }
    sum / total
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_is_continuous_and_uses_its_range() {
        let along = |step: i32| fractal(Seed(3), step as f32 * 0.01, -0.4, 3);
        let values: Vec<f32> = (-3000..3000).map(along).collect();
        assert!(
            values
                .windows(2)
                .all(|pair| (pair[0] - pair[1]).abs() < 0.06)
        );
        assert!(values.iter().all(|value| value.abs() <= 1.0));
        assert!(values.iter().any(|&value| value > 0.4));
        assert!(values.iter().any(|&value| value < -0.4));
    }
}
