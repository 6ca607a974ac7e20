//! What a test file is for, as it is shown. What is stored is in English.

use tempter_support::{Words, either, format_either};

use crate::tasks::data::purposes::*;

const PURPOSES: [Words; FIXED.len()] = [
    Words(SAMPLE, "样例"),
    Words(SMALL_BOARDS, "不超过 12 格的小迷宫"),
    Words(NEAR_THE_DISTANCE, "T 等于或接近到门的距离"),
    Words(NEAR_THE_FREE_CELLS, "T 等于、接近或超过空格数"),
    Words(MIDDLE_BOARDS, "中等迷宫上的唯一路径和险些有解的情形"),
    Words(LARGE_BOARDS, "最大迷宫上的唯一路径和险些有解的情形"),
    Words(NEIGHBOURS, "卡多组数据之间没有清空"),
    Words(LONG_SEARCHES, "大迷宫上的长路径和长搜索"),
    Words(WRONG_PARITY, "卡时：奇偶性不对的空旷迷宫"),
    Words(NO_STOP, "卡时：超过第 T 步或找到路径后仍继续搜索"),
    Words(SEALED_DOORS, "卡时：常规剪枝看不出来的被封住的门"),
    Words(SHORT_SIDES, "边长较小的迷宫"),
    Words(FEW_OPEN_CELLS, "空格较少的大迷宫"),
    Words(MANY_OPEN_CELLS, "空格较多的迷宫"),
    Words(MUTANTS, "卡正解的变异程序"),
];

/// A person's own description stays as it is.
pub(crate) fn purpose_words(stored: &str) -> String {
    let mut parts = Vec::new();
    for part in stored.split(SEPARATOR) {
        let known = PURPOSES.iter().find(|purpose| purpose.0 == part);
        parts.push(match (known, NamedPurpose::of(part)) {
            (Some(purpose), _) => purpose.get().to_owned(),
            (_, Some(NamedPurpose::Killing(name))) => {
                format_either!("makes {name} fail", "卡 {name}")
            }
            (_, Some(NamedPurpose::Exported(name))) => format_either!("from {name}", "来自 {name}"),
            (None, None) => part.to_owned(),
        });
    }
    parts.join(either("; ", "；"))
}
