//! Options whose values are whole numbers.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::support::options::arguments::{Arguments, CliOption};
use crate::support::options::error::{UsageError, number_between};
use crate::support::text::parse_number;

/// Makes the random choices of a command repeatable.
pub const SEED: CliOption = CliOption::with_value("--seed");

impl Arguments {
    pub fn number<T: Copy + Display + FromStr + PartialOrd>(
        &self,
        option: CliOption,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, UsageError> {
        let expected = |language| {
            number_between(&range.start().to_string(), &range.end().to_string(), language)
        };
        self.value(option, expected, |text| parse_number(text, range.clone()))
    }

    pub fn seed(&self) -> Result<Option<u64>, UsageError> {
        self.number(SEED, 0..=u64::MAX)
    }
}
