//! The result of `fix`.

use serde::Serialize;
use tempter_repair::{Change, Evidence, MAX_EDITS, Outcome, Repair, Suspect};
use tempter_support::tr;
use tempter_support::words::{Noun, counted, grouped};
use tempter_tasks::messages::edit_words;
use tempter_tasks::repair::Fixed;
use tempter_tasks::stress::{Inputs, Stressed};

use super::{Report, failure, in_best_layout, stress};
use crate::report::drawing::Layout;
use crate::report::listing::{add_diff, add_line, add_marked};
use crate::report::screen::{Detail, Importance, Screen, Section, Tone};

/// How to save the failing input. The `-o` of `fix` saves the source instead.
fn save_command(stressed: &Stressed) -> &'static str {
    if matches!(stressed.inputs, Inputs::Data) { "--verbose" } else { "stress -o FILE" }
}

/// Of thousands of edits, some pass fewer tests than this by chance.
const ENOUGH_TESTS: u64 = 50;

pub(in crate::report) fn doubts(repair: &Repair) -> Vec<String> {
    let unchecked = repair.lacks_sanitizers.then(|| {
        tr!("the repair was not checked for {}", "这个改法没有检查{}", stress::without_sanitizers())
    });
    let too_few = (repair.cases_passed < ENOUGH_TESTS).then(|| {
        tr!(
            "the repair passed only {}, which is too few to trust it; a --generator that makes many would tell",
            "这个改法只通过了 {}，数量太少，未必可靠；可以用 --generator 生成更多数据来检验",
            counted(repair.cases_passed, Noun::Test)
        )
    });
    too_few.into_iter().chain(unchecked).collect()
}

/// Says what the repair passed. It does not claim that the repair is correct.
pub(in crate::report) fn what_passed(stressed: &Stressed, repair: &Repair) -> String {
    let edits = match repair.changes.len() {
        1 => tr!("this edit", "这样修改"),
        count => tr!("these {count} edits", "修改这 {count} 处"),
    };
    let skipped = match repair.cases_skipped {
        0 => String::new(),
        mazes => tr!(" ({} too heavy to tell)", "（另有 {} 个开销过大，无法判断）", grouped(mazes)),
    };
    tr!(
        "With {edits} it passes {}{skipped}",
        "{edits}后，对拍通过了 {}{skipped}",
        counted(repair.cases_passed, stress::noun(stressed))
    )
}

/// The words that follow "No repair".
pub(in crate::report) fn why_no_repair(search: &Outcome, suspects: &[Suspect]) -> String {
    if let Some(why) = search.parse_error
        && search.edits_tried == 0
    {
        return tr!(": {why}.", "：{why}。");
    }
    if search.edits_tried == 0 && !search.is_interrupted && !search.is_out_of_time {
        return tr!(
            ": it does not fail reliably, so no edit can be tested.",
            "：程序不是每次都出错，无法检验各种改法。"
        );
    }
    let tried = counted(search.edits_tried, Noun::Edit);
    let mut words = if search.is_interrupted {
        tr!(" among the {tried} tried before the interrupt.", "：中断前试了 {tried}。")
    } else if search.is_out_of_time {
        tr!(" among the {tried} that --seconds allowed.", "：在 --seconds 的时间内试了 {tried}。")
    } else {
        tr!(
            " among {tried}, up to {MAX_EDITS} at a time.",
            "：试了 {tried}，每次最多改 {MAX_EDITS} 处。"
        )
    };
    if let Some(why) = search.parse_error {
        words += &tr!(" Some may be missing: {why}.", "可能有遗漏：{why}。");
    }
    if suspects.is_empty() {
        words += &tr!(" No line is suspect.", "没有发现可疑的行。");
    }
    words
}

pub(in crate::report) fn evidence(suspect: &Suspect) -> String {
    match &suspect.evidence {
        Evidence::Repaired => tr!("the repair changes it", "修改的就是这一行"),
        Evidence::Related => {
            tr!("the repair clears or undoes what is here", "修改所清空或撤销的是这里的内容")
        }
        Evidence::Alternative(change) => {
            tr!("{} would also pass the quick tests", "{} 也能通过快速测试", edit_words(change))
        }
        Evidence::Prints(word) => {
            tr!(
                "it prints `{word}`, which is in no answer",
                "这里输出了 `{word}`，答案中没有这个词"
            )
        }
        Evidence::Tool(clue) => clue.to_string(),
        Evidence::Improves { change, other_edits, wrong_before, wrong_after, cases, verdict } => {
            let result = match verdict {
                Some(verdict) => tr!(
                    "it passes the quick tests, but then gets {verdict}",
                    "能通过快速测试，但随后 {verdict}"
                ),
                None => tr!(
                    "{wrong_after} of {cases} answers are wrong instead of {wrong_before}",
                    "{cases} 个答案中，错的从 {wrong_before} 个减少到 {wrong_after} 个"
                ),
            };
            with_edits(change, *other_edits, &result)
        }
        Evidence::ComesCloser { change, other_edits } => {
            let result = tr!("the output is much closer to the answers", "输出与答案接近得多");
            with_edits(change, *other_edits, &result)
        }
    }
}

fn with_edits(change: &Change, other_edits: usize, result: &str) -> String {
    let others = match other_edits {
        0 => String::new(),
        _ => tr!(" and {}", " 并另作 {}", counted(other_edits, Noun::MoreEdit)),
    };
    tr!("with {}{others}, {result}", "若{}{others}，{result}", edit_words(change))
}

fn add_suspects(section: &mut Section, name: &str, text: &str, suspects: &[Suspect]) {
    for suspect in suspects {
        let code = text.lines().nth(suspect.line - 1).unwrap_or_default();
        add_line(section, name, suspect.line, &evidence(suspect), code);
    }
}

fn screen_in(fixed: &Fixed, search: &Outcome, layout: Layout, detail: Detail) -> Screen {
    let (stressed, name, mut suspects) = (&fixed.stressed, &fixed.stressed.name, fixed.suspects());
    let mut screen = stress::opening(stressed);
    let Some(failure) = stressed.failure() else { return screen };
    let Some(repair) = &search.repair else {
        screen.essential().lead(
            Tone::Warning,
            tr!("No repair", "没有找到改法"),
            why_no_repair(search, &suspects),
        );
        failure::add_diagnosis(screen.essential(), failure);
        add_suspects(screen.section(Importance::Wanted), name, &search.text, &suspects);
        stress::add_details(&mut screen, stressed, layout, detail, save_command(stressed));
        return screen;
    };

    failure::add_cause(screen.essential(), failure);
    let marked = screen.section(Importance::Wanted);
    add_marked(marked, name, &search.text, &repair.changes);
    if let Some(divergence) = &repair.divergence {
        marked.say(divergence.to_string());
    }
    let diff = screen.section(Importance::Wanted).blank();
    diff.lead(Tone::Bold, what_passed(stressed, repair), tr!(":", "："));
    add_diff(diff, &search.text, &repair.text, detail);
    if detail == Detail::Everything {
        suspects.retain(|it| matches!(it.evidence, Evidence::Alternative(_)));
        add_suspects(screen.section(Importance::IfThereIsSpace), name, &search.text, &suspects);
    }
    let input = screen.section(Importance::IfThereIsSpace).keep_whole().blank();
    failure::add_input(input, failure, layout, detail, save_command(stressed));
    stress::add_seed(screen.essential(), stressed);
    screen
}

impl Report for Fixed {
    fn screen(&self, detail: Detail) -> Screen {
        match &self.search {
            Some(search) => {
                in_best_layout(detail, |layout| screen_in(self, search, layout, detail))
            }
            None => self.stressed.screen(detail),
        }
    }

    fn warnings(&self) -> Vec<String> {
        [self.stressed.warnings(), self.repair().map(doubts).unwrap_or_default()].concat()
    }

    fn json(&self) -> impl Serialize {
        let (search, repair, suspects) = (self.search.as_ref(), self.repair(), self.suspects());
        FixJson {
            stress: self.stressed.json(),
            warnings: self.warnings(),
            lines: suspects.iter().map(|suspect| suspect.line).collect(),
            suspects: suspects
                .iter()
                .map(|it| SuspectJson { line: it.line, evidence: evidence(it) })
                .collect(),
            fixed: repair.map(|repair| repair.text.as_str()),
            edits: repair.iter().flat_map(|repair| &repair.changes).map(EditJson::of).collect(),
            fixed_passes: repair.map(|repair| repair.cases_passed),
            edits_tried: search.map_or(0, |search| search.edits_tried),
            unparsed: search.and_then(|search| search.parse_error).map(|why| why.to_string()),
            search_cut_short: search.is_some_and(|it| it.is_interrupted || it.is_out_of_time),
        }
    }
}

#[derive(Serialize)]
struct FixJson<'a, S> {
    #[serde(flatten)]
    stress: S,
    /// It replaces the key of `stress`.
    warnings: Vec<String>,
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
        EditJson { line: change.line, edit: edit_words(change) }
    }
}
