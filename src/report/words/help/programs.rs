//! The help of the commands that test somebody's program.

use super::Words;

pub mod stress {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Find the smallest input on which someone's program fails",
        "对拍：找出让程序出错的最小输入",
    );
    pub const LONG_ABOUT: Words = Words(
        "Find the smallest input on which someone's program fails\n\nThe program runs with all \
         your rights: this is no sandbox.",
        "对拍：找出让程序出错的最小输入\n\n程序以你的全部权限运行，没有沙箱。",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter stress my.cpp\n         tempter stress --seconds 10 -- ./a.out",
        "示例：tempter stress my.cpp\n      tempter stress --seconds 10 -- ./a.out",
    );
    pub const SECONDS: Words = Words(
        "Search for this long, or until the fixed core of mazes is done",
        "对拍多长时间；固定的核心数据总会跑完",
    );
    pub const SOURCE: Words =
        Words("A C, C++, Java, Python or Rust source", "C、C++、Java、Python 或 Rust 源文件");
    pub const COMMAND: Words = Words("Or any command, after --", "或者任意命令，写在 -- 之后");
    pub const PROFILE: Words = Words("Which searches count as too slow", "哪些搜索算作超时");
    pub const JUNIT: Words =
        Words("Also write a JUnit report, for CI", "另外写出 JUnit 报告，供 CI 使用");
    pub const HTML: Words =
        Words("Also write the report as one self-contained page", "另外把报告写成一个独立的网页");
}

pub mod fix {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Find the line at fault, and the smallest edit that passes `stress`",
        "找出出错的那一行，以及能通过对拍的最小修改",
    );
    pub const LONG_ABOUT: Words = Words(
        "Find the line at fault, and the smallest edit that passes `stress`\n\nYour file is never \
         changed. The program and its edited copies run with all your rights: this is no sandbox.",
        "找出出错的那一行，以及能通过对拍的最小修改\n\n你的文件不会被改动。\
         程序及其修改后的副本以你的全部权限运行，没有沙箱。",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter fix my.cpp\n         tempter fix my.py -o fixed.py",
        "示例：tempter fix my.cpp\n      tempter fix my.py -o fixed.py",
    );
    pub const SOURCE: Words =
        Words("A C, C++, Java or Python source", "C、C++、Java 或 Python 源文件");
    pub const OUTPUT: Words = Words(
        "Save the repaired source here; nothing is written if there is no repair",
        "把改好的代码保存到这里；没有找到改法则不写入",
    );
    pub const SECONDS: Words = Words("Try edits for at most this long", "最多花多长时间尝试修改");
    pub const HTML: Words = Words(
        "Also write the source and the walk side by side, as one page",
        "另外把代码和路径并排写成一个网页",
    );
}

pub mod judge {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Mark programs on given data, and say why they fail",
        "用给定的数据批量评测，并说明错因",
    );
    pub const LONG_ABOUT: Words = Words(
        "Mark programs on given data, and say why they fail\n\nThe programs run with all your \
         rights: this is no sandbox.",
        "用给定的数据批量评测，并说明错因\n\n程序以你的全部权限运行，没有沙箱。",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter judge data/ class.zip --csv marks.csv --html marks.html\n         \
         tempter judge failing.txt my.cpp",
        "示例：tempter judge data/ class.zip --csv marks.csv --html marks.html\n      tempter \
         judge failing.txt my.cpp",
    );
    pub const SUBMISSIONS: Words = Words(
        "Sources, or folders or zips with a file, a folder or a zip for each student",
        "源文件；或者文件夹、zip，其中每个学生一个文件、文件夹或 zip",
    );
    pub const TIME_LIMIT: Words = Words(
        "CPU time for one input, before the allowance for Java and Python [default: the data's \
         own, or else 1s]",
        "每份输入的 CPU 时间，Java 和 Python 另有放宽 [默认：数据自带的限制，否则为 1s]",
    );
    pub const MEMORY_LIMIT: Words = Words(
        "Memory, likewise [default: the data's own, or else 32M]",
        "内存，同上 [默认：数据自带的限制，否则为 32M]",
    );
    pub const CSV: Words = Words("Also write the marks as a spreadsheet", "另外把成绩写成表格");
    pub const HTML: Words = Words(
        "Also write the marks, with each student's failing maze, as one self-contained page",
        "另外把成绩和每个学生出错的迷宫写成一个独立的网页",
    );
}
