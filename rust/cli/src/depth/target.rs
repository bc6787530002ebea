//! One row of the depth table, and whether its figure meets it.

use std::fmt;
use std::ops::{Bound, RangeBounds};

use serde::Serialize;

use crate::estimate::Estimate;

pub const HEADING: &str =
    "Measure                                                  Figure  Error  Target";

#[derive(Debug, Serialize)]
pub struct Target {
    /// For programs.
    pub id: &'static str,
    measure: &'static str,
    least: Option<f64>,
    most: Option<f64>,
    /// `None` if no night gave one, as with the time of dawn when none was won.
    figure: Option<f64>,
    standard_error: Option<f64>,
    #[serde(rename = "met")]
    pub is_met: bool,
}

impl Target {
    /// A figure that is within one standard error of `wanted` meets it.
    pub fn new(
        id: &'static str,
        measure: &'static str,
        wanted: impl RangeBounds<f64>,
        found: Option<Estimate>,
    ) -> Self {
        let [least, most] = [wanted.start_bound(), wanted.end_bound()].map(|bound| match bound {
            Bound::Included(&limit) | Bound::Excluded(&limit) => Some(limit),
            Bound::Unbounded => None,
        });
        let is_met = found.is_some_and(|Estimate { value, error }| {
            least.is_none_or(|least| value + error >= least)
                && most.is_none_or(|most| value - error <= most)
        });
        Self {
            id,
            measure,
            least,
            most,
            figure: found.map(|it| it.value),
            standard_error: found.map(|it| it.error),
            is_met,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [figure, error] = [self.figure, self.standard_error]
            .map(|it| it.map_or("none".into(), |it| format!("{it:.1}")));
        let wanted = match (self.least, self.most) {
            (Some(least), Some(most)) => format!("{least} to {most}"),
            (Some(least), None) => format!("at least {least}"),
            (None, Some(most)) => format!("at most {most}"),
            (None, None) => "any".into(),
        };
        let verdict = if self.is_met { "met" } else { "MISSED" };
        write!(
            out,
            "{:56} {figure:>6} {error:>6}  {wanted:12} {verdict}",
            self.measure
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_met_within_one_standard_error_and_no_further() {
        let is_met =
            |value| Target::new("", "", 50.0..=70.0, Some(Estimate { value, error: 5.0 })).is_met;
        assert_eq!(
            [44.9, 45.0, 60.0, 75.0, 75.1].map(is_met),
            [false, true, true, true, false]
        );
        assert!(!Target::new("", "", ..=70.0, None).is_met);
    }
}
