//! A figure measured on a sample, with its standard error.

/// A figure, and how far another sample of the same size would typically move it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub error: f64,
}

impl Estimate {
    /// `None` for an empty sample, here and below.
    pub fn mean(sample: impl IntoIterator<Item = f64>) -> Option<Self> {
        let sample: Vec<f64> = sample.into_iter().collect();
        let count = sample.len() as f64;
        let value = sample.iter().sum::<f64>() / count;
        let squares: f64 = sample.iter().map(|one| (one - value).powi(2)).sum();
        let error = (squares / (count - 1.0).max(1.0) / count).sqrt();
        (count > 0.0).then_some(Self { value, error })
    }

    /// The percentage of answers that are yes.
    pub fn percentage(answers: impl IntoIterator<Item = bool>) -> Option<Self> {
        Self::mean(answers.into_iter().map(|yes| 100.0 * f64::from(yes)))
    }

    /// Its error is half the way between the values that are one standard error of rank to either side.
    pub fn median(sample: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut sample: Vec<f64> = sample.into_iter().collect();
        sample.sort_by(f64::total_cmp);
        let last = sample.len().checked_sub(1)? as f64;
        let at = |rank: f64| {
            let rank = rank.clamp(0.0, last);
            let [below, above] = [rank.floor(), rank.ceil()].map(|it| sample[it as usize]);
            below + (above - below) * rank.fract()
        };
        let (middle, spread) = (last / 2.0, (last + 1.0).sqrt() / 2.0);
        Some(Self {
            value: at(middle),
            error: (at(middle + spread) - at(middle - spread)) / 2.0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_of_a_hundred_is_fifty_give_or_take_five() {
        let half = Estimate::percentage((0..100).map(|number| number < 50)).unwrap();
        assert_eq!((half.value, (half.error * 100.0).round()), (50.0, 503.0));
    }

    #[test]
    fn a_median_of_a_hundred_is_good_to_five_ranks() {
        let median = Estimate::median((1..=100).rev().map(f64::from)).unwrap();
        assert_eq!((median.value, median.error), (50.5, 5.0));
    }

    #[test]
    fn nothing_has_no_figure_and_one_thing_no_error() {
        for estimate in [Estimate::mean, Estimate::median] {
            assert_eq!(estimate(vec![]), None);
            assert_eq!(
                estimate(vec![3.0]).map(|it| (it.value, it.error)),
                Some((3.0, 0.0))
            );
        }
    }
}
