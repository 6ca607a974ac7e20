//! The catalogue, as `faults` lists it.

use serde::Serialize;
use tempter_core::messages::{FaultWords, fault_words};
use tempter_core::solve::faults::Witness;
use tempter_support::{Verdict, tr};

use super::{Report, strings};
use crate::report::drawing::{witness_input, witness_line};
use crate::report::screen::{Detail, Screen, Tone, columns, fact};

/// This many of the longest names fit in 80 columns.
const NAMES_PER_LINE: usize = 3;

impl Report for Vec<Witness> {
    fn screen(&self, detail: Detail) -> Screen {
        let mut screen = Screen::default();
        let section = screen.essential();
        if detail == Detail::OneScreen {
            let names = strings(self.iter().map(|witness| witness.fault.name()));
            let rows = names.chunks(NAMES_PER_LINE).map(<[String]>::to_vec).collect();
            let lead = tr!("{} known mistakes", "{} 种已知错误", names.len());
            section.lead(
                Tone::Bold,
                lead,
                tr!(
                    "; --verbose says what each is, and where it fails.",
                    "；加 --verbose 可以看到每种错误的说明和反例。",
                ),
            );
            section.verbatim("", columns(rows, |_| false));
            return screen;
        }
        for witness in self {
            let fault = witness.fault;
            let FaultWords { explanation, fix } = fault_words(fault);
            section.lead(
                Tone::Bold,
                fault.name(),
                tr!(" ({}): {explanation}", "（{}）：{explanation}", fault.verdict()),
            );
            section.facts(&[
                fact(tr!("fails on", "反例"), witness_line(witness)),
                fact(tr!("fix", "改法"), fix),
            ]);
        }
        screen
    }

    fn json(&self) -> impl Serialize {
        let fault_json = |witness: &Witness| {
            let fault = witness.fault;
            let FaultWords { explanation, fix } = fault_words(fault);
            FaultJson {
                name: fault.name(),
                kind: if fault.is_slow() { "slow" } else { "wrong" },
                verdict: fault.verdict(),
                explanation,
                fix,
                is_cut: fault.cut().is_some(),
                input: witness_input(witness),
            }
        };
        self.iter().map(fault_json).collect::<Vec<_>>()
    }
}

#[derive(Serialize)]
struct FaultJson {
    name: &'static str,
    kind: &'static str,
    verdict: Verdict,
    explanation: String,
    fix: String,
    is_cut: bool,
    input: String,
}
