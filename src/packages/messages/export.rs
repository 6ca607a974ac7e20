//! What is said about packing judge data, writing it, and setting it up on a judge.

use std::fmt::{self, Display, Formatter};

use tempter_runner::{Limits, MIB, Runtime};
use tempter_support::tr;
use tempter_support::words::{Noun, Shown, counted, listed};

use crate::CaseName;
use crate::export::{Format, OldFiles, PackError, PackWarning, PackageField};

impl Display for PackageField {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Name => tr!("the package's name", "题目名称"),
            Self::Owner => tr!("the package's owner", "权利人"),
        })
    }
}

impl Display for PackError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty(field) => tr!("{field} is empty", "{field}是空的"),
            Self::NotOneLine(field, text) => tr!(
                "{field} must be one line of text, not {text:?}",
                "{field}必须是一行文字，不能是 {text:?}"
            ),
            Self::MemoryNotWhole { bytes } => tr!(
                "this format takes a memory limit in whole MiB, and {bytes} bytes is not; use \
                 {}MiB",
                "这种格式的内存限制必须是整数个 MiB，而 {bytes} 字节不是；请用 {}MiB",
                bytes.div_ceil(MIB)
            ),
            Self::OwnedPublicDomain => tr!(
                "an ICPC package in the public domain cannot have an owner",
                "属于公有领域的 ICPC 题目包不能有权利人"
            ),
            Self::OnlyTheSample => tr!(
                "an ICPC package needs a secret test, and this data holds only the sample",
                "ICPC 题目包需要不公开的测试点，而这份数据只有样例"
            ),
            Self::EmptyAnswerInFps(test, CaseName { singular, chinese, .. }) => tr!(
                "test {test} has no {singular}, and QingdaoU refuses an FPS file with an empty \
                 answer",
                "测试点 {test} 没有{chinese}，而青岛大学 OJ 不接受答案为空的 FPS 文件"
            ),
            Self::OnlyTheSampleInSubtask(subtask) => tr!(
                "an ICPC package gives no points for the sample, and subtask {subtask} holds \
                 nothing else",
                "ICPC 题目包的样例不计分，而子任务 {subtask} 中只有样例"
            ),
            Self::LongNameInFps { most, characters } => tr!(
                "QingdaoU refuses a title of more than {most} characters, and --name has \
                 {characters}",
                "青岛大学 OJ 不接受超过 {most} 个字符的标题，而 --name 有 {characters} 个字符"
            ),
            Self::HydroNeedsZip(path) => tr!(
                "Hydro imports only names that end in .zip, unlike {}",
                "Hydro 只能导入以 .zip 结尾的文件，而 {} 不是",
                Shown(path)
            ),
            Self::HydroMemory { most_mib } => tr!(
                "Hydro allows a memory limit of {most_mib} MiB at most",
                "Hydro 的内存限制最多为 {most_mib} MiB"
            ),
            Self::HydroTests { most, tests } => tr!(
                "Hydro judges at most {most} tests, and there are {tests}",
                "Hydro 最多评测 {most} 个测试点，而这里有 {tests} 个"
            ),
            Self::HydroTotalTime { most, limit } => tr!(
                "Hydro does not judge tests whose time limits add up to more than {} s; use fewer \
                 files or a limit below {limit:?}",
                "各测试点的时限之和超过 {} 秒时，Hydro 不予评测；请减少文件，\
                 或把时限调到 {limit:?} 以下",
                most.as_secs()
            ),
            Self::UnreadableStatement(path, cause) => {
                tr!(
                    "cannot read the statement {}: {cause}",
                    "无法读取题面 {}：{cause}",
                    Shown(path)
                )
            }
            Self::NotTextForFps => tr!(
                "a test is not UTF-8 text, so an FPS file cannot hold it; use another format",
                "有测试点不是 UTF-8 文本，无法放进 FPS 文件；请换一种格式"
            ),
            Self::Io(error) => tempter_support::phrases::system_words(error).to_string(),
            Self::StatementNotText(path) => tr!(
                "the statement {} is empty or not text; write it in Markdown",
                "题面 {} 是空的，或者不是文本；请用 Markdown 书写",
                Shown(path)
            ),
            Self::Zip(error) => tr!("cannot make the zip: {error}", "无法生成 zip：{error}"),
        })
    }
}

impl Display for PackWarning {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::SameInput(one, other) => tr!(
                "tests {one} and {other} have the same input",
                "测试点 {one} 和 {other} 的输入相同"
            ),
            Self::EmptyAnswer(test, CaseName { singular, chinese, .. }) => tr!(
                "test {test} has no {singular}, so its answer is an empty file",
                "测试点 {test} 没有{chinese}，所以它的答案是空文件"
            ),
            Self::NotNamedZip(path) => tr!(
                "{} is a zip; add .zip to its name to upload it",
                "{} 是 zip；上传前请给文件名加上 .zip",
                Shown(path)
            ),
            Self::PaddedForQingdao => tr!(
                "QingdaoU looks for 1.in, so it cannot load padded names",
                "青岛大学 OJ 找的是 1.in，无法载入补零的文件名"
            ),
            Self::TooLargeForLuogu => tr!(
                "Luogu refuses data of more than 100 MB unpacked",
                "洛谷不接受解压后超过 100 MB 的数据"
            ),
            Self::RefusedByOne(refusal) => refusal.to_string(),
            Self::FpsTooLargeForHydro => {
                tr!("Hydro refuses FPS files above 64 MiB", "Hydro 不接受超过 64 MiB 的 FPS 文件")
            }
            Self::HydroRefusesJava { most } => tr!(
                "Hydro doubles Java's time, which takes these tests past its {} s in all, so it \
                 would refuse every Java submission; use --format hydro, fewer files or a lower \
                 limit",
                "Hydro 给 Java 双倍时间，这些测试点的总时限会因此超过 {} 秒，\
                 所有 Java 提交都会被拒绝；请改用 --format hydro、减少文件或调低时限",
                most.as_secs()
            ),
            Self::CappedByHydro { runtime, wanted, given } => tr!(
                "{runtime} gets only {given}, not {wanted}: past 60 s for all files or 512 MiB, \
                 Hydro would refuse every {runtime} submission. Right solutions may fail; use \
                 fewer files or lower limits",
                "{runtime} 的限制只有 {given}，而不是 {wanted}：\
                 总时限超过 60 秒或内存超过 512 MiB 时，Hydro 会拒绝所有 {runtime} 提交。\
                 正确的解法可能无法通过；请减少文件或调低限制"
            ),
            Self::NeedsHydroAdministrator { most_tests, most_mib } => tr!(
                "Hydro's test-data page takes more than {most_tests} tests or {most_mib} MiB only \
                 from an administrator",
                "在 Hydro 的测试数据页面，只有管理员能上传超过 {most_tests} 个测试点或 {most_mib} \
                 MiB 的数据"
            ),
            Self::FirstSubtaskBelowHustojsSample => tr!(
                "HUSTOJ gives the sample 10 points, so there the first subtask is worth 10",
                "HUSTOJ 给样例计 10 分，所以第一个子任务在那里是 10 分"
            ),
            Self::NoStatement => tr!(
                "there is no statement; give one with --statement, or write it on the site",
                "没有题面；可以用 --statement 提供，或在 OJ 上填写"
            ),
            Self::NoValidator => tr!(
                "the package has no input validator, and problemtools wants one that exits with 42",
                "题目包中没有输入校验器；problemtools 需要一个以 42 退出的校验器"
            ),
            Self::CheckerNotPacked => tr!(
                "the checker is not in the package, since each judge calls one in its own way; add it on the site",
                "各 OJ 调用 checker 的方式不同，所以题目包中没有放入；请在 OJ 上添加"
            ),
            Self::PointsAddUpTo(total) => tr!(
                "the points add up to {total}, and most judges do not scale them to 100",
                "各子任务的分值之和为 {total}，而多数 OJ 不会折算为百分制"
            ),
            Self::FolderName(name) => tr!(
                "verifyproblem takes only a-z and 0-9 in a folder's name; rename {} to run it",
                "verifyproblem 要求文件夹名只含 a-z 和 0-9；要运行它，请给 {} 改名",
                Shown(name)
            ),
            Self::NameLikeTex => tr!(
                "verifyproblem warns that a name with \\ or $ looks like TeX",
                "名称中有 \\ 或 $ 时，verifyproblem 会警告它像是 TeX"
            ),
        })
    }
}

/// What `--force` did to the files that were there. Each is named, however many there are.
pub fn old_files(old: &OldFiles) -> Vec<String> {
    let files = |count: usize| counted(count, Noun::File);
    let mut lines = Vec::new();
    if !old.removed.is_empty() {
        let (count, names) = (files(old.removed.len()), listed(&old.removed));
        lines.push(tr!(
            "removed {count} that tempter wrote earlier: {names}",
            "删除了 tempter 之前写入的 {count}：{names}"
        ));
    }
    if !old.backups.is_empty() {
        let (count, names) = (files(old.backups.len()), listed(&old.backups));
        lines.push(tr!(
            "replaced {count} of yours, now kept as: {names}",
            "替换了你的 {count}，原文件保存为：{names}"
        ));
    }
    if !old.mixed_in.is_empty() {
        let names = listed(&old.mixed_in);
        lines.push(tr!(
            "other tests are left among the new ones; move them away: {names}",
            "新数据中还留有其他测试点，请把它们移走：{names}"
        ));
    }
    if let Some(error) = &old.unsearched {
        lines.push(tr!(
            "other tests may be left among the new ones: {error}",
            "新数据中可能还留有其他测试点：{error}"
        ));
    }
    lines
}

/// A sentence on the limits of each language, and perhaps one on scoring.
pub fn setup_advice(
    format: Option<Format>,
    limits: &[(Runtime, Limits)],
    has_subtasks: bool,
) -> Vec<String> {
    let limits: Vec<String> =
        limits.iter().map(|(runtime, it)| format!("{runtime} {it}")).collect();
    let (limits, advice) =
        (limits.join(&tr!(", ", "，")), where_limits_are_set(format, has_subtasks));
    let mut sentences = vec![tr!("Limits: {limits}. {advice}", "限制：{limits}。{advice}")];
    sentences.extend(how_scoring_is_set(format, has_subtasks));
    sentences
}

fn where_limits_are_set(format: Option<Format>, has_subtasks: bool) -> String {
    match (format, has_subtasks) {
        (Some(Format::Hydro), _) => tr!(
            "The package sets them all. HOJ refuses it for that, and takes --format fps.",
            "题目包已全部设好。HOJ 不接受这种题目包，请改用 --format fps。"
        ),
        (Some(Format::Luogu), _) | (Some(Format::Zip), true) => tr!(
            "The package sets the first, and Luogu gives every language the same. For a longer \
             limit, make the data again with --time-limit, or slow searches will pass.",
            "题目包设置了第一项，洛谷对各种语言一视同仁。要放宽时限，请用 --time-limit 重新造数据，\
             否则该超时的搜索也会通过。"
        ),
        (None | Some(Format::Zip | Format::Dmoj), _) => {
            tr!("Set them on the site.", "请在 OJ 上设置。")
        }
        (Some(Format::Fps), _) => tr!(
            "The package sets only the first; set the others on the site, for each language.",
            "题目包只设置了第一项；其余请在 OJ 上按语言设置。",
        ),
        (Some(Format::Icpc), _) => tr!(
            "The package sets only the first. On DOMjudge, give the others a time factor, and raise \
             the memory to 512 MiB before anyone submits Java, or the site turns Java off. \
             problemtools derives its own time limit.",
            "题目包只设置了第一项。在 DOMjudge 上请给其他语言设置时间倍数，并在有人提交 Java \
             之前把内存调到 512 MiB，否则全站的 Java 会被停用。problemtools 会自行推算时限。",
        ),
    }
}

fn how_scoring_is_set(format: Option<Format>, has_subtasks: bool) -> Option<String> {
    match (format?, has_subtasks) {
        (Format::Zip, true) | (Format::Luogu, _) => Some(tr!(
            "On Luogu, set each subtask to take the minimum of its tests. No other judge takes \
             config.yml; for HUSTOJ, use --format fps.",
            "在洛谷上，请把每个子任务的计分方式设为取最小值。其他 OJ 不读取 config.yml；\
             HUSTOJ 请用 --format fps。",
        )),
        (Format::Dmoj, true) => Some(tr!(
            "On DMOJ, allow partial points for the problem.",
            "在 DMOJ 上，请允许这道题给部分分。",
        )),
        (Format::Icpc, true) => Some(tr!(
            "DOMjudge takes scores only from version 10, and then not in a pass-fail contest.",
            "DOMjudge 从第 10 版起才支持部分分，且不能用于只判对错的比赛。",
        )),
        (Format::Fps, true) => Some(tr!(
            "HUSTOJ gets the subtasks and their points. Hydro shares the points evenly, and \
             QingdaoU gives none: set them on the site.",
            "HUSTOJ 会得到子任务及其分值。Hydro 按子任务平分，青岛大学 OJ 按 ACM 赛制导入，\
             没有分值：请在 OJ 上设置。",
        )),
        _ => None,
    }
}
