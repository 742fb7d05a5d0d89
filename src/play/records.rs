//! The best times and the games won and lost against each level. They are stored as text:
//!
//! ```text
//! flota records 1
//! best expert 183250       milliseconds
//! record smart 3 5         won and lost
//! ```

use super::battleship::computer::{LEVELS, Level};
use super::mines::minefield::FieldSetup;
use std::time::Duration;

/// The first line is this text and then the version of the format.
const HEADING: &str = "flota records ";
const VERSION: u32 = 1;
const PRESETS: [&str; 3] = ["beginner", "intermediate", "expert"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Records {
    best: [Option<u64>; 3],
    against: [[u64; 2]; 3],
}

#[derive(Clone, Copy)]
pub enum GameResult {
    FieldCleared(FieldSetup, Duration),
    BattleEnded { level: Level, won: bool },
}

pub enum RecordsError {
    Damaged,
    NewerVersion,
}

fn preset(setup: FieldSetup) -> Option<usize> {
    FieldSetup::PRESETS.iter().position(|&preset| preset == setup)
}

impl Records {
    /// An empty text is a new file.
    pub fn parse(text: &str) -> Result<Self, RecordsError> {
        let mut lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty());
        let mut records = Self::default();
        let Some(heading) = lines.next() else { return Ok(records) };
        match heading.strip_prefix(HEADING).and_then(|version| version.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(RecordsError::NewerVersion),
            _ => return Err(RecordsError::Damaged),
        }
        for line in lines {
            records.read_line(line).ok_or(RecordsError::Damaged)?;
        }
        Ok(records)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["best", name, time] => {
                let preset = PRESETS.iter().position(|&preset| preset == name)?;
                self.best[preset] = Some(time.parse().ok()?);
            }
            ["record", name, won, lost] => {
                let level = LEVELS.iter().position(|&(level, _)| level == name)?;
                self.against[level] = [won.parse().ok()?, lost.parse().ok()?];
            }
            _ => return None,
        }
        Some(())
    }

    pub fn text(&self) -> String {
        let best = PRESETS
            .iter()
            .zip(self.best)
            .filter_map(|(name, time)| Some(format!("best {name} {}\n", time?)));
        let against = LEVELS
            .iter()
            .zip(self.against)
            .map(|((name, _), [won, lost])| format!("record {name} {won} {lost}\n"));
        format!("{HEADING}{VERSION}\n") + &best.chain(against).collect::<String>()
    }

    pub fn best(&self, setup: FieldSetup) -> Option<Duration> {
        self.best[preset(setup)?].map(Duration::from_millis)
    }

    /// Games won and lost.
    pub fn against(&self, level: Level) -> [u64; 2] {
        self.against[level as usize]
    }

    /// Adds a result, and returns whether the records have changed.
    pub fn add(&mut self, result: GameResult) -> bool {
        let before = *self;
        match result {
            GameResult::FieldCleared(setup, time) => {
                if let Some(best) = preset(setup).map(|index| &mut self.best[index]) {
                    *best = Some(best.unwrap_or(u64::MAX).min(time.as_millis() as u64));
                }
            }
            GameResult::BattleEnded { level, won } => {
                let count = &mut self.against[level as usize][usize::from(!won)];
                *count = count.saturating_add(1);
            }
        }
        *self != before
    }
}
