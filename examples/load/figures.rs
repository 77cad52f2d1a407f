//! Collects the figures of many runs, and prints their medians.

pub fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = sorted.len().saturating_sub(1) * percent / 100;
    sorted.get(rank).copied().unwrap_or(f64::NAN)
}

/// A table with a row for each figure and a column for each subject, in the order first noted.
#[derive(Default)]
pub struct Figures {
    rows: Vec<&'static str>,
    columns: Vec<&'static str>,
    noted: Vec<(&'static str, &'static str, f64)>,
}

impl Figures {
    pub fn note(&mut self, row: &'static str, column: &'static str, value: f64) {
        eprintln!("{column}: {row}: {}", round(value));
        for (names, name) in [(&mut self.rows, row), (&mut self.columns, column)] {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        self.noted.push((row, column, value));
    }

    /// Each cell is the median, the range, and the first column's median over this one's.
    pub fn print(&self) {
        println!("| | {} |", self.columns.join(" | "));
        println!("|---{}|", "|---".repeat(self.columns.len()));
        for &row in &self.rows {
            let mut first = None;
            print!("| {row} |");
            for &column in &self.columns {
                let cell = self
                    .noted
                    .iter()
                    .filter(|noted| (noted.0, noted.1) == (row, column));
                let values: Vec<_> = cell.map(|noted| noted.2).collect();
                if !values.is_empty() {
                    let [low, median, high] =
                        [0, 50, 100].map(|percent| percentile(&values, percent));
                    print!(" {} ({}–{})", round(median), round(low), round(high));
                    match first {
                        Some(first) => print!(", ratio {}", round(first / median)),
                        None => first = Some(median),
                    }
                }
                print!(" |");
            }
            println!();
        }
    }
}

fn round(value: f64) -> String {
    let decimals = [100.0, 10.0, 1.0]
        .iter()
        .filter(|&&limit| value < limit)
        .count();
    format!("{value:.decimals$}")
}
