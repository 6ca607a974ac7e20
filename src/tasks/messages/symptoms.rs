//! What is said of a failure that has no named cause.

use std::fmt::{self, Display, Formatter};

use tempter_core::maze::text::answer_word;
use tempter_runner::{Limits, MIB};
use tempter_support::tr;
use tempter_support::words::{Noun, counted, grouped};

use crate::stress::Symptom;

impl Display for Symptom {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::OneAnswer { is_yes, mazes } => {
                let (never, mazes) = (answer_word(!is_yes), counted(mazes, Noun::Maze));
                let advice = if is_yes {
                    tr!(
                        "look at where the result is set and tested",
                        "请检查结果在哪里赋值、在哪里判断",
                    )
                } else {
                    tr!(
                        "see whether the search starts, can enter D, and hands its result back",
                        "请检查搜索是否开始、能否走进 D、结果是否传了回来",
                    )
                };
                tr!(
                    "It never prints {never}, on {mazes}: {advice}.",
                    "在 {mazes}上从未输出 {never}：{advice}。"
                )
            }
            Self::AnswersForOtherTime { shift, mazes } => tr!(
                "On all {} it gives the answer for T {} {}: look at how the steps are counted.",
                "在全部 {}上，它输出的都是 T {} {} 的答案：请检查步数是怎么数的。",
                counted(mazes, Noun::Maze),
                if shift < 0 { '-' } else { '+' },
                shift.abs()
            ),
            Self::Inverted { mazes } => tr!(
                "On all {} it gives the opposite answer.",
                "在全部 {}上，它的答案都恰好相反。",
                counted(mazes, Noun::Maze)
            ),
            Self::RightOnSquares { squares } => tr!(
                "It is right whenever N = M, on {}: look for rows and columns mixed up.",
                "在 N = M 的 {}上全部正确：请检查行和列是否写反了。",
                counted(squares, Noun::Maze)
            ),
            Self::OnlyAfterLargerMaze => tr!(
                "It fails only after a larger maze: look for cells that it left behind, and at \
                 the bounds check.",
                "只在更大的迷宫之后才出错：请检查它留在数组里的格子，以及边界判断。"
            ),
            Self::OnlyLosesWalks { wrong } => tr!(
                "It only ever loses walks ({} times NO for YES): look at the cuts, the marks and \
                 the steps.",
                "只会漏掉路径（{} 次把 YES 答成 NO）：请检查剪枝、访问标记和方向。",
                grouped(wrong)
            ),
            Self::OnlyInventsWalks { wrong } => tr!(
                "It only ever invents walks ({} times YES for NO): look at the marks, the bounds \
                 and the test at the door.",
                "只会多出路径（{} 次把 NO 答成 YES）：请检查访问标记、边界和到门时的判断。",
                grouped(wrong)
            ),
            Self::LinesForOneCase(lines) => {
                tr!("It prints {} for one case.", "一组数据输出了 {}。", counted(lines, Noun::Line))
            }
            Self::DiesWithNoCase => tr!(
                "It fails even on `0 0 0` alone: look at how it starts, reads and ends.",
                "输入只有 `0 0 0` 时也出错：请检查程序的开头、读入和结尾。"
            ),
            Self::TooLargeToStart(bytes) => tr!(
                "It needs {0} MiB before it reads any maze. If that is its runtime's doing, as \
                 with Node.js, allow for it: try --memory-limit {1}M.",
                "还没读入迷宫就用了 {0} MiB。如果这是运行环境（如 Node.js）占用的，请放宽限制：\
                 试试 --memory-limit {1}M。",
                bytes.div_ceil(MIB),
                (bytes + Limits::DEFAULT.memory).div_ceil(MIB).next_power_of_two()
            ),
            Self::NoBacktracking => tr!(
                "It has no recursion. If it searches breadth first, fills a table or walks greedily, \
                 the method is wrong: search depth first, with backtracking.",
                "程序没有递归。如果用的是 BFS、动态规划或贪心，那么方法本身就不对：应改用带回溯的 DFS。"
            ),
            Self::OnlyOnUntidyInput => tr!(
                "It passes the same mazes in the strict form: it trips over the file's CRLF line \
                 ends, trailing blanks or blank lines.",
                "同样的迷宫换成标准格式就能通过：它处理不了文件中的 CRLF 换行、行末空白或空行。"
            ),
            Self::DiesOnEveryMaze => tr!(
                "It fails so on every maze tried, even on one that needs no search.",
                "试过的每个迷宫都这样出错，连不需要搜索的也是。"
            ),
        })
    }
}
