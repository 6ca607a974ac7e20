//! Parsers for the values of flags.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use strum::VariantArray;
use tempter_core::generate::Stream;
use tempter_core::maze::{Field, MIN_SIDE};
use tempter_core::messages::fault_words;
use tempter_core::solve::faults::Fault;
use tempter_runner::{Limits, MIB};
use tempter_support::pool::Shard;

use crate::messages::CommandError;

const DURATIONS: RangeInclusive<Duration> =
    Duration::from_millis(1)..=Duration::from_hours(365 * 24);

const KIB: u64 = 1 << 10;
const GIB: u64 = 1 << 30;

/// Accepts the name of any variant of an enum. `help` describes each in `--help`.
pub fn one_of<T, H: Into<String>>(help: fn(T) -> H) -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    among(T::VARIANTS.to_vec(), help)
}

pub fn fault() -> impl TypedValueParser<Value = Fault> {
    among(Fault::catalogue().collect(), |fault| fault_words(fault).explanation)
}

fn among<T, H: Into<String>>(values: Vec<T>, help: fn(T) -> H) -> impl TypedValueParser<Value = T>
where
    T: Into<&'static str> + Copy + Send + Sync + 'static,
{
    let names =
        values.iter().map(|&value| PossibleValue::new(value.into()).help(help(value).into()));
    PossibleValuesParser::new(names).map(move |name| {
        *values.iter().find(|&&value| value.into() == name).expect("clap has checked the name")
    })
}

/// A number of cells, from the size of the smallest board up to `most`.
pub fn cells_up_to(most: usize) -> impl TypedValueParser<Value = usize> {
    RangedU64ValueParser::new().range((MIN_SIDE * MIN_SIDE) as u64..=most as u64)
}

pub fn stream() -> impl TypedValueParser<Value = Stream> {
    let numbers = RangedU64ValueParser::<usize>::new().range(1..=Stream::ALL.len() as u64);
    numbers.map(|number| Stream::ALL[number - 1])
}

pub fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|word| word.eq_ignore_ascii_case("yes"))
}

/// The name of the files for input and output.
pub fn file_name(text: &str) -> Result<String, CommandError> {
    let is_plain =
        !text.contains(['/', '\\', ':']) && !text.ends_with(".in") && !text.ends_with('.');
    if is_plain && !text.is_empty() { Ok(text.into()) } else { Err(CommandError::BadFileName) }
}

pub fn shard(text: &str) -> Result<Shard, CommandError> {
    let (part, count) = text.split_once('/').ok_or(CommandError::BadShard)?;
    match (part.parse::<u32>(), count.parse::<u32>()) {
        (Ok(part), Ok(count)) if (1..=count).contains(&part) => {
            Ok(Shard { index: u64::from(part) - 1, count: count.into() })
        }
        _ => Err(CommandError::BadShard),
    }
}

/// Accepts `4`, `2..5` or `2..=5`. Both ends are always included.
pub fn range(field: Field, text: &str) -> Result<RangeInclusive<usize>, CommandError> {
    let number = |text: &str| {
        let value = text.trim().parse().map_err(|_| CommandError::BadRange)?;
        field.check(value).map(|()| value).map_err(CommandError::OutOfBounds)
    };
    let (first, last) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let range = number(first)?..=number(last)?;
    if range.is_empty() { Err(CommandError::EmptyRange) } else { Ok(range) }
}

/// A number without a unit means seconds.
pub fn duration(text: &str) -> Result<Duration, CommandError> {
    let time = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    time.filter(|time| DURATIONS.contains(time)).ok_or(CommandError::BadDuration)
}

pub fn time_limit(text: &str) -> Result<Duration, CommandError> {
    let time = duration(text)?;
    if Limits::TIMES.contains(&time) { Ok(time) } else { Err(CommandError::BadTimeLimit) }
}

/// A size in bytes. As on judges, `MB` means the same as `MiB`, and so does a number without a unit.
pub fn size(text: &str) -> Result<u64, CommandError> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = match unit.to_ascii_lowercase().as_str() {
        "b" => 1,
        "k" | "kb" | "kib" => KIB,
        "" | "m" | "mb" | "mib" => MIB,
        "g" | "gb" | "gib" => GIB,
        _ => return Err(CommandError::BadSize),
    };
    let number: f64 = number.trim().parse().map_err(|_| CommandError::BadSize)?;
    let bytes = (number * unit as f64) as u64;
    if Limits::MEMORIES.contains(&bytes) { Ok(bytes) } else { Err(CommandError::BadSize) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_people_write_them() {
        assert_eq!(
            ["1", "1s", "500ms", "0.5", "1.5s"].map(|t| duration(t).unwrap().as_millis()),
            [1000, 1000, 500, 500, 1500]
        );
        assert_eq!(
            ["32M", "32", "32768k", "32 MiB", "0.5G"].map(|t| size(t).unwrap() >> 20),
            [32, 32, 32, 32, 512]
        );
        assert_eq!(
            ["4", "2..5", "2..=5"].map(|t| range(Field::Rows, t).unwrap()),
            [4..=4, 2..=5, 2..=5]
        );
        assert_eq!(shard("2/4").unwrap(), Shard { index: 1, count: 4 });
    }

    #[test]
    fn nonsense_is_refused() {
        assert!(
            ["0", "-1", "nan", "inf", "1e30", "soon", ""]
                .iter()
                .all(|text| duration(text).is_err())
        );
        assert!(["0", "-1", "nan", "32X", "M", "99999999G"].iter().all(|text| size(text).is_err()));
        assert!(
            ["1", "7", "5..2", "..", "2..x"].iter().all(|text| range(Field::Rows, text).is_err())
        );
        assert!(["0/4", "5/4", "1/0", "1", "a/b"].iter().all(|text| shard(text).is_err()));
    }
}
