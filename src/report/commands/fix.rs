//! The result of `fix`.

use serde::Serialize;

use super::{Report, in_best_layout};
use crate::repair::{Change, Fixed, Grounds, MOST_EDITS, Mending, Repair, Suspect};
use crate::report::drawing::{Layout, failing_input};
use crate::report::listing::{add_diff, add_line, add_marked};
use crate::report::screen::{Detail, Importance, Screen, Tone};
use crate::report::words::{counted, grouped};

/// The `-o` of `fix` is for the source.
const SAVER: &str = "stress -o FILE";

impl Repair {
    /// What was checked, and no more.
    pub(in crate::report) fn claim(&self) -> String {
        let edits = match self.changes.len() {
            1 => "this edit".into(),
            count => format!("these {count} edits"),
        };
        let skipped = match self.skipped {
            0 => String::new(),
            mazes => format!(" ({} too heavy to tell)", grouped(mazes)),
        };
        format!("With {edits} it passes {}{skipped}", counted(self.mazes, "maze"))
    }
}

impl Mending {
    /// Why there is no repair.
    pub(in crate::report) fn excuse(&self) -> String {
        let tried = counted(self.trail.tried, "edit");
        let mut words = match self.unparsed {
            Some(why) if self.trail.tried == 0 => return format!(": {why}."),
            _ if self.is_interrupted => format!(" among the {tried} tried before the interrupt."),
            _ if self.trail.is_out_of_time => format!(" among the {tried} that --seconds allowed."),
            _ => format!(" among {tried}, up to {MOST_EDITS} at a time."),
        };
        if let Some(why) = self.unparsed {
            words += &format!(" Some may be missing: {why}.");
        }
        if self.suspects.is_empty() {
            words += " No line is suspect.";
        }
        words
    }

    pub(in crate::report) fn evidence(&self, suspect: &Suspect) -> String {
        match &suspect.grounds {
            Grounds::Repaired => "the repair changes it".into(),
            Grounds::Related => "the repair clears or undoes what is here".into(),
            Grounds::Rival(change) => format!("{change} would also pass the quick tests"),
            Grounds::Tool(clue) => clue.to_string(),
            Grounds::Helps { change, others, left, refusal } => {
                let others = match others {
                    0 => String::new(),
                    _ => format!(" and {}", counted(others, "more edit")),
                };
                let (wrong, all) = self.trail.gauge;
                let then = match refusal {
                    Some(verdict) => format!("it passes the quick tests, but then gets {verdict}"),
                    None => format!("{left} of {all} answers are wrong instead of {wrong}"),
                };
                format!("with {change}{others}, {then}")
            }
        }
    }

    pub(in crate::report) fn code_of(&self, suspect: &Suspect) -> &str {
        self.text.lines().nth(suspect.line - 1).unwrap_or_default()
    }

    fn add_suspects<'a>(
        &self,
        screen: &mut Screen,
        importance: Importance,
        name: &str,
        suspects: impl Iterator<Item = &'a Suspect>,
    ) {
        let section = screen.section(importance);
        for suspect in suspects {
            add_line(section, name, suspect.line, &self.evidence(suspect), self.code_of(suspect));
        }
    }
}

impl Fixed {
    fn screen_in(&self, mending: &Mending, layout: Layout, detail: Detail) -> Screen {
        let (stressed, name) = (&self.stressed, &self.stressed.name);
        let mut screen = stressed.opening();
        let (Some(repair), Some(failure)) = (&mending.repair, stressed.failure()) else {
            stressed.add_diagnosis(&mut screen);
            screen.essential().lead(Tone::Warning, "No repair", &mending.excuse());
            mending.add_suspects(&mut screen, Importance::Wanted, name, mending.suspects.iter());
            stressed.add_details(&mut screen, layout, detail, SAVER);
            return screen;
        };

        let marked = screen.section(Importance::Wanted);
        add_marked(marked, name, &mending.text, &repair.changes);
        if let Some(turning) = &repair.turning {
            marked.say(&turning.to_string());
        }
        let diff = screen.section(Importance::Wanted).blank();
        diff.lead(Tone::Bold, &repair.claim(), ":");
        add_diff(diff, &mending.text, &repair.text, detail);
        if detail == Detail::Everything {
            let rivals =
                mending.suspects.iter().filter(|it| matches!(it.grounds, Grounds::Rival(_)));
            mending.add_suspects(&mut screen, Importance::IfThereIsSpace, name, rivals);
        }
        let input = screen.section(Importance::IfThereIsSpace).blank();
        failing_input(input, &failure.cases, failure.culprit(), layout, SAVER);
        screen.essential().say(&format!("Seed {}.", stressed.seed()));
        screen
    }
}

impl Report for Fixed {
    fn screen(&self, detail: Detail) -> Screen {
        match &self.mending {
            Some(mending) => {
                in_best_layout(detail, |layout| self.screen_in(mending, layout, detail))
            }
            None => self.stressed.screen(detail),
        }
    }

    fn warnings(&self) -> Vec<String> {
        self.stressed.warnings()
    }

    fn json(&self) -> impl Serialize {
        let (mending, repair) = (self.mending.as_ref(), self.repair());
        let mut suspects = Vec::new();
        for (mending, suspect) in
            mending.iter().flat_map(|it| it.suspects.iter().map(move |one| (it, one)))
        {
            suspects.push(SuspectJson { line: suspect.line, evidence: mending.evidence(suspect) });
        }
        FixJson {
            stress: self.stressed.json(),
            lines: suspects.iter().map(|suspect| suspect.line).collect(),
            suspects,
            fixed: repair.map(|repair| repair.text.as_str()),
            edits: repair.iter().flat_map(|repair| &repair.changes).map(EditJson::of).collect(),
            fixed_passes: repair.map(|repair| repair.mazes),
            edits_tried: mending.map_or(0, |mending| mending.trail.tried),
            unparsed: mending.and_then(|mending| Some(mending.unparsed?.to_string())),
            search_cut_short: mending
                .is_some_and(|it| it.is_interrupted || it.trail.is_out_of_time),
        }
    }
}

#[derive(Serialize)]
struct FixJson<'a, S> {
    #[serde(flatten)]
    stress: S,
    lines: Vec<usize>,
    suspects: Vec<SuspectJson>,
    fixed: Option<&'a str>,
    edits: Vec<EditJson>,
    fixed_passes: Option<u64>,
    edits_tried: usize,
    unparsed: Option<String>,
    search_cut_short: bool,
}

#[derive(Serialize)]
struct SuspectJson {
    line: usize,
    evidence: String,
}

#[derive(Serialize)]
pub(super) struct EditJson {
    line: usize,
    edit: String,
}

impl EditJson {
    pub fn of(change: &Change) -> EditJson {
        EditJson { line: change.line, edit: change.to_string() }
    }
}
