//! Counts what the strict reader finds in one input.

use std::io::Read;
use std::ops::ControlFlow;

use super::{ParseError, Validator};

/// An input may have any number of departures, so only this many are kept.
const DEPARTURES_KEPT: usize = 1000;

#[derive(Default)]
pub struct Validation {
    pub cases: u64,
    pub departures: u64,
    pub first_departures: Vec<ParseError>,
}

/// Shows each departure to `look`, and stops if that breaks. Fails if the bytes cannot be had.
pub fn validate(
    source: impl Read,
    mut look: impl FnMut(&ParseError) -> ControlFlow<()>,
) -> Result<Validation, ParseError> {
    let mut validation = Validation::default();
    for item in Validator::new(source) {
        let Err(departure) = item else {
            validation.cases += 1;
            continue;
        };
        if departure.is_unreadable() {
            return Err(departure);
        }
        validation.departures += 1;
        let flow = look(&departure);
        if validation.first_departures.len() < DEPARTURES_KEPT {
            validation.first_departures.push(departure);
        }
        if flow.is_break() {
            break;
        }
    }
    Ok(validation)
}
