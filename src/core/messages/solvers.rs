//! What is said about cuts, families and the checks of a solver.

use std::fmt::{self, Display, Formatter};

use tempter_support::tr;

use crate::check::campaign::NothingCompared;
use crate::check::prove::ProveError;
use crate::generate::{Family, NoSuchMazes, PROBE_DRAWS, Refusal, Unsatisfiable};
use crate::maze::text::answer_word;
use crate::maze::{Breach, InvalidWalk};
use crate::solve::faults::Reply;
use crate::solve::{Cut, SolverBug};

/// What it means when the cut fires.
pub fn cut_meaning(cut: Cut) -> String {
    match cut {
        Cut::FreeCells => tr!("there are fewer free cells than steps", "空地数少于步数"),
        Cut::Distance => tr!("the door is too far even with no walls", "即使没有墙，门也太远"),
        Cut::Parity => tr!(
            "each step changes the chessboard colour, and T ends on the wrong one",
            "每走一步格子的黑白颜色就变一次，第 T 步的颜色与门不同",
        ),
        Cut::Reach => tr!(
            "the door cannot be reached in time, or too few cells can",
            "无法按时到达门，或能到达的格子不够",
        ),
        Cut::DeadEnds => {
            tr!("too few cells are left without the dead ends", "去掉死胡同后，剩下的格子不够")
        }
        Cut::Colours => tr!(
            "too few usable cells have one of the chessboard colours",
            "黑白染色后，某种颜色的可用格子不够",
        ),
        Cut::Pockets => tr!(
            "too few cells are left without those behind a one-cell gap",
            "去掉只有一格入口的区域后，剩下的格子不够",
        ),
    }
}

pub fn family_purpose(family: Family) -> String {
    match family {
        Family::Uniform => tr!("size, walls and T drawn uniformly", "尺寸、墙和 T 都均匀随机"),
        Family::Planted => tr!(
            "a planted walk with walls around it, so always YES",
            "先定一条路径，再在周围放墙，必为 YES",
        ),
        Family::Full => tr!(
            "a walk that fills the board, up to T = 35, so always YES",
            "路径铺满迷宫，T 最大 35，必为 YES",
        ),
        Family::Shortest => tr!("T on or next to the shortest walk", "T 等于或接近最短路径"),
        Family::Longest => tr!("T on or next to the longest walk", "T 等于或接近最长路径"),
        Family::FreeCells => {
            tr!("T on or next to the number of free cells", "T 等于或接近空地数")
        }
        Family::Gaps => tr!(
            "T in a gap between feasible lengths, so always NO",
            "T 落在可行长度之间的空档里，必为 NO",
        ),
        Family::DeadEnds => tr!("corridors with dead ends", "带死胡同的走廊"),
        Family::Bottleneck => tr!("two regions joined by a narrow gap", "两块区域由窄口相连"),
        Family::Split => tr!("two regions with no way between them", "两块互不连通的区域"),
        Family::Sealed => {
            tr!("a door or a start walled in, so always NO", "门或起点被墙围住，必为 NO")
        }
        Family::Colours => {
            tr!("walls on one chessboard colour, and a long T", "墙集中在一种颜色的格子上，T 较大",)
        }
        Family::Parity => tr!("T of the wrong parity, so always NO", "T 的奇偶性不对，必为 NO"),
        Family::Corners => tr!("S and D in corners and on edges", "S 和 D 在角上或边上"),
        Family::Narrow => tr!("boards two cells wide", "只有两格宽的迷宫"),
        Family::Adjacent => {
            tr!("S beside D, so that a walk must go round", "S 与 D 相邻，必须绕路")
        }
        Family::Snakes => tr!("one winding corridor, or a spiral", "一条蜿蜒的走廊，或螺旋形"),
        Family::Combs => tr!("a spine with teeth", "梳子形"),
        Family::Trees => {
            tr!("branching corridors with one walk only", "分叉的走廊，只有一条路径")
        }
        Family::Scattered => tr!("many open cells that touch no other", "许多互不相邻的空地"),
        Family::Pillars => tr!("walls that touch no other", "互不相邻的墙"),
        Family::Extreme => {
            tr!("at or near the end of some measure of a board", "某项指标达到或接近极值的迷宫")
        }
    }
}

impl Display for Unsatisfiable {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooLongForYes { largest: (rows, cols), time } => tr!(
                "no maze can be YES: {time} steps need {} cells, but a {rows}x{cols} board has {}",
                "不可能有答案为 YES 的迷宫：走 {time} 步需要 {} 个格子，\
                 而 {rows}x{cols} 的迷宫只有 {} 个",
                time + 1,
                rows * cols
            ),
            Self::Family(family) => tr!(
                "the family `{}` ({}) gave no maze with these constraints in {PROBE_DRAWS} draws",
                "`{}` 类迷宫（{}）抽了 {PROBE_DRAWS} 次，没有一个满足这些条件",
                family.name(),
                family_purpose(family)
            ),
        })
    }
}

impl Display for NoSuchMazes {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match &self.0 {
            Refusal::OutOfBounds(number) => number.to_string(),
            Refusal::EmptyRange => {
                tr!("a range is empty: put the lower end first", "范围是空的：小的数应写在前面")
            }
            Refusal::Unsatisfiable(reason) => reason.to_string(),
        })
    }
}

impl Display for InvalidWalk {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!("the walk {}", "路径{}", self.0))
    }
}

/// Follows "a walk that".
impl Display for Breach {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::WrongLength => tr!("does not take exactly T steps", "不是恰好 T 步"),
            Self::WrongStart => tr!("does not begin at the start", "不从起点开始"),
            Self::OffTheFloor => tr!("enters a wall or leaves the board", "撞墙或出界"),
            Self::CellTwice => tr!("enters a cell twice", "重复经过格子"),
            Self::Jump => tr!("jumps", "不连续"),
            Self::WrongEnd => tr!("does not end at the door", "不在门上结束"),
        })
    }
}

impl Display for SolverBug {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Disagreement(maze) => {
                tr!(
                    "a bug in tempter: its solvers disagree on\n{maze:?}",
                    "tempter 自身有 bug：它的几种解法在这个迷宫上不一致\n{maze:?}"
                )
            }
            Self::BadWalk(maze, breach) => {
                tr!(
                    "a bug in tempter: its walk {breach} in\n{maze:?}",
                    "tempter 自身有 bug：它在这个迷宫上给出的路径{breach}\n{maze:?}"
                )
            }
        })
    }
}

/// Follows "the solver says".
impl Display for Reply {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Answer(yes) => answer_word(yes).into(),
            Self::Undecided => tr!("nothing within its node budget", "结点数用尽，没有答案"),
            Self::Miscased(true) => "Yes".into(),
            Self::Miscased(false) => "No".into(),
            Self::Noisy(_) => tr!("a debug line, then the answer", "一行调试信息，然后才是答案"),
            Self::Surplus(_) => tr!("one answer too many", "多输出一个答案"),
            Self::Missing => tr!("nothing", "没有输出"),
            Self::OutOfStep => {
                tr!("whatever it makes of the misread input", "读错输入后得出的任意答案")
            }
            Self::Crash => tr!("nothing: it crashes", "崩溃"),
            Self::Hang => tr!("nothing: it never ends", "死循环"),
        })
    }
}

impl Display for NothingCompared {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&tr!(
            "no maze was compared: ask for more cases, or for fewer shards",
            "没有对拍任何迷宫：请增加数量，或减少分片"
        ))
    }
}

impl Display for ProveError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotACut(fault) => tr!(
                "{0} is no cut, so it cannot be proved this way; try `tempter fuzz --fault {0}`",
                "{0} 不是剪枝，不能这样证明；可以试试 `tempter fuzz --fault {0}`",
                fault.name()
            ),
            Self::EmptyShard => {
                tr!(
                    "no walk was checked: ask for more cells, or for fewer shards",
                    "没有检查任何路径：请增加格数，或减少分片"
                )
            }
        })
    }
}
