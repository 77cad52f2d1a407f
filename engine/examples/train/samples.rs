//! Boards with the scores to be learnt, and the files that hold them.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::Context;

/// A file gives a lead in this many steps to the disc.
const STEPS: f32 = 64.0;

/// The bytes of one sample in a file.
const SIZE: usize = 18;

#[derive(Clone, Copy)]
pub struct Sample {
    /// The mover's discs, and the opponent's.
    pub discs: [u64; 2],
    /// The mover's final lead in discs, as well as the game could tell.
    pub lead: f32,
}

impl Sample {
    pub fn empties(self) -> u8 {
        (self.discs[0] | self.discs[1]).count_zeros() as u8
    }

    pub fn write(self, file: &mut impl Write) -> std::io::Result<()> {
        file.write_all(self.discs.map(u64::to_le_bytes).as_flattened())?;
        file.write_all(&((self.lead * STEPS).round() as i16).to_le_bytes())
    }
}

/// Adds a file's samples to `samples`.
pub fn read(path: &Path, samples: &mut Vec<Sample>) -> anyhow::Result<()> {
    let mut read = || {
        let mut file = BufReader::new(File::open(path)?);
        let mut bytes = [0; SIZE];
        while !file.fill_buf()?.is_empty() {
            file.read_exact(&mut bytes)?;
            let (words, lead) = bytes.as_chunks();
            samples.push(Sample {
                discs: [words[0], words[1]].map(u64::from_le_bytes),
                lead: f32::from(i16::from_le_bytes([lead[0], lead[1]])) / STEPS,
            });
        }
        std::io::Result::Ok(())
    };
    read().with_context(|| format!("cannot read samples from {}", path.display()))
}
