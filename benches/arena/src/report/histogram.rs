use std::{collections::BTreeMap, fmt};

use super::Grid;

/// How often each score came up. There are only so many scores, however long the run.
#[derive(Clone, Debug, Default)]
pub(super) struct Histogram(BTreeMap<u32, u64>);

impl Histogram {
    const MOST_BARS: u32 = 10;
    const LONGEST_BAR: u64 = 40;

    pub(super) fn add(&mut self, score: u32) {
        *self.0.entry(score).or_default() += 1;
    }

    /// Each bar's lowest score, highest score and count. Bars start at round numbers.
    fn bars(&self) -> Vec<(u32, u32, u64)> {
        let (Some(&least), Some(&most)) = (self.0.keys().next(), self.0.keys().next_back()) else {
            return Vec::new();
        };
        let mut widths = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u32.pow(power)));
        let width = widths.find(|width| most / width - least / width < Self::MOST_BARS);
        let width = width.unwrap_or(u32::MAX);
        let bar = |index: u32| {
            let (low, high) = (index * width, (index * width).saturating_add(width - 1));
            (low.max(least), high.min(most), self.0.range(low..=high).map(|(_, n)| n).sum())
        };
        (least / width..=most / width).map(bar).collect()
    }
}

impl fmt::Display for Histogram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bars = self.bars();
        let tallest = bars.iter().map(|&(_, _, count)| count).max().unwrap_or(1);
        let mut grid = Grid::with_header(["Score", "Rounds", ""], 0);
        for (low, high, count) in bars {
            let scores = if low == high { low.to_string() } else { format!("{low} to {high}") };
            let bar = "█".repeat((count * Self::LONGEST_BAR).div_ceil(tallest) as usize);
            grid.row([scores, count.to_string(), format!("{bar:<0$}", Self::LONGEST_BAR as usize)]);
        }
        grid.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_start_at_round_numbers_and_count_every_score() {
        let mut histogram = Histogram::default();
        [3, 4, 5, 9, 9, 23].into_iter().for_each(|score| histogram.add(score));
        assert_eq!(histogram.bars(), [(3, 4, 2), (5, 9, 3), (10, 14, 0), (15, 19, 0), (20, 23, 1)]);
    }
}
