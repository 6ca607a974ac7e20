//! The round trip: what must hold between the writer and the two readers.
//!
//! The forgiving reader gives back the mazes that were written, in every form and however the bytes
//! arrive. The strict reader accepts what the writer writes, and nothing else.

use strum::VariantArray;

use super::forms::Form;
use super::mismatch::{Got, Mismatch, Part, Work, attempt};
use super::reading::Trial;
use super::watch::Beacon;
use crate::maze::Maze;

/// Round-trips all the cases in every form.
pub(super) fn in_every_form(cases: &[Maze], beacon: &Beacon<Work>) -> Result<(), Mismatch> {
    for &form in Form::VARIANTS {
        check(Trial::new(form, cases), cases, beacon)?;
    }
    Ok(())
}

/// Round-trips all the cases in the strict form, and a share of them in each form.
pub(super) fn spread_over_forms(cases: &[Maze], beacon: &Beacon<Work>) -> Result<(), Mismatch> {
    if cases.is_empty() {
        return Ok(());
    }
    check(Trial::new(Form::Strict, cases), cases, beacon)?;
    let shares = cases.chunks(cases.len().div_ceil(Form::VARIANTS.len()));
    for (&form, share) in Form::VARIANTS.iter().zip(shares.cycle()) {
        check(Trial::new(form, share), share, beacon)?;
    }
    Ok(())
}

pub(super) fn check(trial: Trial, cases: &[Maze], beacon: &Beacon<Work>) -> Result<(), Mismatch> {
    attempt(beacon, Part::Text(trial), cases, || trial.write_and_read(cases).map_err(Got::Misread))
}
