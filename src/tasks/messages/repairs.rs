//! What is said about an edit in the words of the maze. Other edits keep the repair engine's words.

use tempter_repair::Change;
use tempter_repair::edits::EditKind;
use tempter_support::tr;

use crate::repair::edits::kinds;

/// What is wrong with the highlighted code.
pub fn complaint(change: &Change) -> String {
    match change.kind {
        kinds::DIRECTION => {
            tr!("with this step, a direction is missing", "这一步有误，少了一个方向")
        }
        kinds::STOP_AT_THE_END => tr!("it does not stop at `0 0 0`", "读到 `0 0 0` 时没有停止"),
        kinds::CHECK_BOUNDS => tr!("a bounds check is missing here", "这里缺少边界判断"),
        kinds::STOP_AT_DOOR => tr!("the search must not go through the door", "搜索不能穿过门"),
        kinds::STOP_AT_DEPTH => {
            tr!("a test of the step count is missing here", "这里缺少对步数的判断")
        }
        kinds::PARITY_CUT => tr!("the parity cut is missing here", "这里缺少奇偶剪枝"),
        kinds::READ_WHOLE_ROWS => {
            tr!("this reads a whole row, not one cell", "这里读入的是一整行，不是一个格子")
        }
        kinds::ANSWER_ONCE => tr!(
            "the search prints an answer for each walk, not for each case",
            "搜索中每条路径都输出了一次答案，而每组数据只能输出一次"
        ),
        EditKind::Mark => tr!("a cell is not marked here", "这里没有标记格子"),
        EditKind::StopWhenFound => {
            tr!("the search goes on after a walk is found", "找到路径后还在继续搜索")
        }
        EditKind::TryOtherWays => {
            tr!("this returns before the other directions are tried", "还没试完其他方向就返回了")
        }
        _ => change.complaint(),
    }
}

/// What the edit does.
pub fn edit_words(change: &Change) -> String {
    match change.kind {
        kinds::DIRECTION => tr!("another step in the table", "改动方向数组中的一步"),
        kinds::ANSWER_ONCE => {
            tr!("the answer printed after the search", "改为搜索结束后再输出答案")
        }
        _ => change.to_string(),
    }
}
