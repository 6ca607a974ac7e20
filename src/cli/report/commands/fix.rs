//! The result of `fix`.

use serde::Serialize;
use tempter_support::words::{Noun, counted, grouped};
use tempter_support::{either, format_either};

use super::{Report, failure, in_best_layout, stress};
use crate::report::drawing::{Layout, failing_input};
use crate::report::listing::{add_diff, add_line, add_marked};
use crate::report::screen::{Detail, Importance, Screen, Tone};
use crate::tasks::repair::{Change, Fixed, Grounds, MOST_EDITS, Mending, Repair, Suspect};

/// The `-o` of `fix` is for the source.
const SAVER: &str = "stress -o FILE";

impl Repair {
    /// What was checked, and no more.
    pub(in crate::report) fn claim(&self) -> String {
        let edits = match self.changes.len() {
            1 => either("this edit", "这样修改").into(),
            count => format_either!("these {count} edits", "修改这 {count} 处"),
        };
        let skipped = match self.skipped {
            0 => String::new(),
            mazes => format_either!(
                " ({} too heavy to tell)",
                "（另有 {} 个开销过大，无法判断）",
                grouped(mazes)
            ),
        };
        format_either!(
            "With {edits} it passes {}{skipped}",
            "{edits}后，对拍通过了 {}{skipped}",
            counted(self.mazes, Noun::Maze)
        )
    }
}

impl Mending {
    /// Why there is no repair.
    pub(in crate::report) fn excuse(&self) -> String {
        let tried = counted(self.trail.tried, Noun::Edit);
        let mut words = match self.unparsed {
            Some(why) if self.trail.tried == 0 => return format_either!(": {why}.", "：{why}。"),
            _ if self.is_interrupted => format_either!(
                " among the {tried} tried before the interrupt.",
                "：中断前试了 {tried}。"
            ),
            _ if self.trail.is_out_of_time => format_either!(
                " among the {tried} that --seconds allowed.",
                "：在 --seconds 的时间内试了 {tried}。"
            ),
            _ => format_either!(
                " among {tried}, up to {MOST_EDITS} at a time.",
                "：试了 {tried}，每次最多改 {MOST_EDITS} 处。"
            ),
        };
        if let Some(why) = self.unparsed {
            words += &format_either!(" Some may be missing: {why}.", "可能有遗漏：{why}。");
        }
        if self.suspects.is_empty() {
            words += either(" No line is suspect.", "没有发现可疑的行。");
        }
        words
    }

    pub(in crate::report) fn evidence(&self, suspect: &Suspect) -> String {
        match &suspect.grounds {
            Grounds::Repaired => either("the repair changes it", "修改的就是这一行").into(),
            Grounds::Related => {
                either("the repair clears or undoes what is here", "修改所清空或撤销的是这里的内容")
                    .into()
            }
            Grounds::Rival(change) => format_either!(
                "{change} would also pass the quick tests",
                "{change} 也能通过快速测试"
            ),
            Grounds::Tool(clue) => clue.to_string(),
            Grounds::Helps { change, others, left, refusal } => {
                let others = match others {
                    0 => String::new(),
                    _ => format_either!(" and {}", " 并另作 {}", counted(others, Noun::MoreEdit)),
                };
                let (wrong, all) = self.trail.gauge;
                let then = match refusal {
                    Some(verdict) => format_either!(
                        "it passes the quick tests, but then gets {verdict}",
                        "能通过快速测试，但随后 {verdict}"
                    ),
                    None => format_either!(
                        "{left} of {all} answers are wrong instead of {wrong}",
                        "{all} 个答案中，错的从 {wrong} 个减少到 {left} 个"
                    ),
                };
                format_either!("with {change}{others}, {then}", "若{change}{others}，{then}")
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
        let mut screen = stress::opening(stressed);
        let (Some(repair), Some(failure)) = (&mending.repair, stressed.failure()) else {
            if let Some(failure) = stressed.failure() {
                failure::add_diagnosis(screen.essential(), failure);
            }
            screen.essential().lead(
                Tone::Warning,
                either("No repair", "没有找到改法"),
                &mending.excuse(),
            );
            mending.add_suspects(&mut screen, Importance::Wanted, name, mending.suspects.iter());
            stress::add_details(&mut screen, stressed, layout, detail, SAVER);
            return screen;
        };

        let marked = screen.section(Importance::Wanted);
        add_marked(marked, name, &mending.text, &repair.changes);
        if let Some(turning) = &repair.turning {
            marked.say(&turning.to_string());
        }
        let diff = screen.section(Importance::Wanted).blank();
        diff.lead(Tone::Bold, &repair.claim(), either(":", "："));
        add_diff(diff, &mending.text, &repair.text, detail);
        if detail == Detail::Everything {
            let rivals =
                mending.suspects.iter().filter(|it| matches!(it.grounds, Grounds::Rival(_)));
            mending.add_suspects(&mut screen, Importance::IfThereIsSpace, name, rivals);
        }
        let input = screen.section(Importance::IfThereIsSpace).blank();
        failing_input(input, &failure.cases, failure.culprit(), layout, SAVER);
        screen.essential().say(&format_either!(
            "Seed {}.",
            "随机种子 {}。",
            stress::seed(stressed)
        ));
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
