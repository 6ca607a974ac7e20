//! What a test file is for, as it is shown. The stored form is in English.

use tempter_support::tr;

use crate::data::purposes::*;

const IN_CHINESE: [(&str, &str); FIXED.len()] = [
    (SAMPLE, "样例"),
    (SMALL_BOARDS, "不超过 12 格的小迷宫"),
    (NEAR_THE_DISTANCE, "T 等于或接近到门的距离"),
    (NEAR_THE_FREE_CELLS, "T 等于、接近或超过空地数"),
    (MIDDLE_BOARDS, "中等迷宫上的唯一路径和险些有解的情形"),
    (LARGE_BOARDS, "最大迷宫上的唯一路径和险些有解的情形"),
    (NEIGHBOURS, "卡多组数据之间没有清空"),
    (LONG_SEARCHES, "大迷宫上的长路径和长搜索"),
    (WRONG_PARITY, "卡时：奇偶性不对的空旷迷宫"),
    (NO_STOP, "卡时：超过第 T 步或找到路径后仍继续搜索"),
    (SEALED_DOORS, "卡时：常规剪枝看不出来的被封住的门"),
    (SHORT_SIDES, "边长较小的迷宫"),
    (FEW_OPEN_CELLS, "空地较少的大迷宫"),
    (MANY_OPEN_CELLS, "空地较多的迷宫"),
    (MUTANTS, "卡正解的变异程序"),
];

/// A person's own description stays as it is.
pub fn purpose_words(stored: &str) -> String {
    let parts: Vec<String> = stored.split(SEPARATOR).map(translated).collect();
    parts.join(&tr!("; ", "；"))
}

fn translated(purpose: &str) -> String {
    if let Some((_, chinese)) = IN_CHINESE.iter().find(|(english, _)| *english == purpose) {
        return tr!("{purpose}", "{chinese}");
    }
    match NamedPurpose::of(purpose) {
        Some(NamedPurpose::Killing(name)) => tr!("makes {name} fail", "卡 {name}"),
        Some(NamedPurpose::Exported(name)) => tr!("from {name}", "来自 {name}"),
        None => purpose.into(),
    }
}
