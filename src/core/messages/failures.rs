//! What is said when a solver, an oracle or a reader fails a check.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;
use tempter_support::words::{Noun, counted};

use crate::check::Counterexample;
use crate::check::blame::{Blame, Deed};
use crate::check::failure::Failure;
use crate::check::mismatch::{Got, Part};
use crate::check::reading::{Misreading, ReaderKind, ReaderMistake};
use crate::check::user::SolverMistake;
use crate::maze::text::{answer_word, drawing, judge_input};
use crate::maze::{Maze, Walk};

/// No more of a misread text is shown.
const BYTES_SHOWN: usize = 300;

impl Failure {
    /// What went wrong, and what is known of why.
    pub fn sentences(&self) -> Vec<String> {
        let (number, expected) = (self.index + 1, answer_word(self.case().is_yes()));
        let (part, got) = (self.part, &self.got);
        let mut sentences = vec![match (part, got) {
            (_, Got::OraclesDisagree { .. }) => tr!(
                "The oracles disagree on case {number}: {got}.",
                "各标程对第 {number} 组的答案不一致：{got}。"
            ),
            (Part::Text(trial), Got::Panic(_) | Got::Hang) => tr!(
                "The round trip fails in the form `{}`: it {got}.",
                "以 `{}` 形式写出再读回时{got}。",
                trial.form.name()
            ),
            (Part::Text(trial), _) => tr!(
                "The round trip fails in the form `{}`: {got}",
                "以 `{}` 形式写出后无法原样读回：{got}",
                trial.form.name()
            ),
            (_, Got::Panic(_) | Got::Hang) => tr!(
                "Case {number} is {expected}, but {part} {got}.",
                "第 {number} 组的答案是 {expected}，但{part}{got}。"
            ),
            _ => tr!(
                "Case {number} is {expected}, but {part} says {got}.",
                "第 {number} 组的答案是 {expected}，但{part}的结果是 {got}。"
            ),
        }];
        sentences.extend(self.blame.map(|blame| blame.to_string()));
        if !self.is_repeatable {
            let caveat = tr!(
                "It did not fail again on this input alone, so it may keep state from earlier ones.",
                "单独运行这份输入时没有再出错，可能是保留了之前输入的状态。",
            );
            sentences.push(caveat);
        }
        sentences
    }
}

/// The whole explanation, for a fuzz target. `fuzz/ci` finds it by its first word.
impl Display for Failure {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!("Mismatch. {}\n", "结果不一致。{}\n", self.sentences().join("\n")))?;
        f.write_str(&tr!("Smallest failing input:\n", "最小的出错输入：\n"))?;
        f.write_str(&judge_input(&self.mazes()))?;
        match self.part {
            Part::Text(_) => Ok(()),
            _ => write_walk(f, &self.case().maze, self.case().walk),
        }
    }
}

fn write_walk(f: &mut Formatter, maze: &Maze, walk: Option<Walk>) -> fmt::Result {
    if walk.is_none() {
        return Ok(());
    }
    let steps = counted(maze.time(), Noun::Step);
    f.write_str(&tr!("A walk of {steps}:\n{}", "一条 {steps}的路径：\n{}", drawing(maze, walk)))
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Pruned => tr!("the pruned solver", "剪枝解法"),
            Self::Thorough => {
                tr!("the pruned solver with its shortcut off", "关闭捷径的剪枝解法")
            }
            Self::Reference => tr!("the reference", "暴力搜索"),
            Self::FastReference => tr!("the fast reference", "位运算暴力搜索"),
            Self::Frontier => tr!("the frontier oracle", "轮廓线动态规划"),
            Self::Text(_) => tr!("the readers", "读入器"),
            Self::Fault(fault) => tr!("{}", "错解 {} ", fault.name()),
        })
    }
}

impl Display for Got {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Reply(reply) => reply.to_string(),
            Self::BadWalk(walk, breach) => {
                tr!("YES, by a walk that {breach}: {walk:?}", "YES，但路径{breach}：{walk:?}")
            }
            Self::ValidWalk(walk) => tr!(
                "YES, by a valid walk, so the oracles are at fault: {walk:?}",
                "YES，且路径合法，所以是标程有误：{walk:?}"
            ),
            Self::OraclesDisagree { answers, .. } => {
                let mut said = Vec::new();
                for &(oracle, is_yes) in answers {
                    said.push(tr!("{oracle} says {}", "{oracle}得出 {}", answer_word(is_yes)));
                }
                said.join(&tr!(", ", "，")).to_string()
            }
            Self::Misread(misreading) => misreading.to_string(),
            Self::Panic(message) => {
                tr!("panics at {message}", "发生了 panic，位于 {message}")
            }
            Self::Hang => tr!("hangs", "陷入了死循环"),
        })
    }
}

impl Display for Blame {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Blame::Cut { name, step, deed, is_mended } = *self else {
            return f.write_str(&tr!(
                "No cut dropped a cell of the walk, so it is the search itself that lost it.",
                "没有哪种剪枝去掉过这条路径上的格子，所以是搜索本身漏掉了它。"
            ));
        };
        match deed {
            Deed::Fired => f.write_str(&tr!(
                "The cut `{name}` fired at step {step} of the walk.",
                "`{name}` 剪枝在路径的第 {step} 步把它剪掉了。"
            )),
            Deed::DroppedCellOf(later) => f.write_str(&tr!(
                "At step {step} of the walk, the cut `{name}` dropped the cell of step {later}.",
                "在路径的第 {step} 步，`{name}` 剪枝去掉了第 {later} 步要走的格子。"
            )),
            Deed::DidNotReturn => f.write_str(&tr!(
                "That is in the cut `{name}`, at step {step}.",
                "问题出在第 {step} 步的 `{name}` 剪枝里。"
            )),
        }?;
        if is_mended {
            f.write_str(&tr!(
                " With that cut off, the answer is right.",
                "关闭这种剪枝后，答案正确。"
            ))
        } else {
            f.write_str(&tr!(
                " Switching that cut off is not enough to mend it.",
                "只关闭这种剪枝，答案仍然不对。"
            ))
        }
    }
}

impl Display for Misreading {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let reader = match self.reader {
            ReaderKind::Strict => tr!("the strict reader", "严格的读入器"),
            ReaderKind::Forgiving => tr!("the forgiving reader", "宽松的读入器"),
        };
        match &self.mistake {
            ReaderMistake::OtherMaze(index, Some(maze)) => f.write_str(&tr!(
                "{reader} read case {} as {}.",
                "{reader}把第 {} 组读成了 {}。",
                index + 1,
                maze.to_string().trim_end().replace('\n', "/")
            )),
            ReaderMistake::OtherMaze(index, None) => {
                f.write_str(&tr!("{reader} lost case {}.", "{reader}漏掉了第 {} 组。", index + 1))
            }
            ReaderMistake::Refused(error) => {
                f.write_str(&tr!("{reader} refused it at {error}", "{reader}拒绝了它：{error}"))
            }
            ReaderMistake::AcceptedUntidyText => {
                f.write_str(&tr!("{reader} accepted untidy text.", "{reader}接受了不规范的文本。"))
            }
        }?;
        let (length, piece) = (self.text.len(), self.piece);
        f.write_str(&tr!(
            "\nIt was given {length} bytes in pieces of {piece}, which begin: \"{}\"",
            "\n输入共 {length} 字节，每次给 {piece} 字节，开头是：\"{}\"",
            self.text[..length.min(BYTES_SHOWN)].escape_ascii()
        ))
    }
}

impl Display for Counterexample {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.mistake {
            SolverMistake::WrongAnswer => f.write_str(&tr!(
                "wrong answer: the solver says {}",
                "答案错误：解法输出 {}",
                answer_word(!self.answer)
            )),
            SolverMistake::Panic(message) => f.write_str(&tr!(
                "panic at {message}\nThe solver panics",
                "panic，位于 {message}\n解法崩溃"
            )),
            SolverMistake::Hang(limit) => f.write_str(&tr!(
                "hang: the solver has not ended after {limit:?}",
                "死循环：解法运行 {limit:?} 后仍未结束"
            )),
        }?;
        f.write_str(&tr!(
            " on this maze, whose answer is {}",
            "；这个迷宫的正确答案是 {}",
            answer_word(self.answer)
        ))?;
        if !self.is_repeatable {
            f.write_str(&tr!(
                " (but not on every call: it may keep state from earlier mazes)",
                "（并非每次都出错：可能保留了之前迷宫的状态）"
            ))?;
        }
        f.write_str(&tr!(":\n{:?}", "：\n{:?}", self.maze))?;
        write_walk(f, &self.maze, self.path.as_deref().map(Walk::new))
    }
}
