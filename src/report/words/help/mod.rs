//! The text of `--help`: one module for each command, and one for the flags that they share.

mod data;
mod mazes;
mod programs;

pub use data::{export, grade, package, suite};
pub use mazes::{completions, cuts, faults, fmt, fuzz, generate, prove, slowest, solve, validate};
pub use programs::{fix, judge, stress};

use super::{Words, either};
use crate::data::export::{Format, Licence};
use crate::generate::climb::CountedSolver;
use crate::generate::timing::Profile;
use crate::solve::chosen::SolverKind;

pub const ABOUT: Words = Words(
    "\
Test generator and differential fuzzer for \"Tempter of the Bone\" (HDU 1010)

  tempter gen --cases 20                     generate mazes as judge input
  tempter fuzz                               compare the pruned solver with the unpruned reference
  tempter fuzz --fault door-peeled           watch a planted pruning bug get caught
  cargo fuzz run -s none differential        the same under libFuzzer, in a clone; for CI, fuzz/ci

For students:
  tempter stress my.cpp                      find the smallest input that breaks a solution
  tempter fix my.cpp                         find the line at fault, and an edit that passes
  tempter cuts                               see what each cut saves

For teachers and setters:
  tempter suite --format hydro -o data.zip   build judge data, ready to upload
  tempter grade data/                        see which wrong solutions your data lets through
  tempter judge data/ class/                 mark a folder of submissions",
    "\
“Tempter of the Bone”（HDU 1010）的数据生成器和对拍工具

  tempter gen --cases 20                     生成迷宫作为输入数据
  tempter fuzz                               让剪枝解法与不剪枝的暴力解法对拍
  tempter fuzz --fault door-peeled           看一个故意写错的剪枝如何被抓到
  cargo fuzz run -s none differential        在仓库里用 libFuzzer 对拍；CI 里用 fuzz/ci

学生：
  tempter stress my.cpp                      对拍，找出让程序出错的最小输入
  tempter fix my.cpp                         找出出错的那一行，给出改法
  tempter cuts                               看每种剪枝能省下多少

老师和出题人：
  tempter suite --format hydro -o data.zip   造数据，可直接上传到 OJ
  tempter grade data/                        检查数据会漏过哪些错解
  tempter judge data/ class/                 批量评测全班的提交",
);

pub const EXIT_STATUS: Words = Words(
    "Exit status: 0 if nothing is wrong, 1 if the thing under test is wrong, 2 if the job could \
     not be done.",
    "退出码：0 表示没有问题，1 表示被测对象有错，2 表示任务无法完成。",
);

pub mod shared {
    use super::Words;

    pub const LANG: Words = Words(
        "The language of help, reports and errors [default: the system's]",
        "帮助、报告和错误信息的语言 [默认：跟随系统]",
    );
    pub const SEED: Words = Words(
        "The same seed gives the same result everywhere [default: a fresh one, which is reported]",
        "随机种子；同一个种子在任何机器上结果都相同 [默认：随机选取，并显示出来]",
    );
    pub const STREAM: Words = Words(
        "The version of the generator: 1, or the stronger 2 [default: 2, but 1 for gen and suite \
         with --seed]",
        "生成器版本：1，或数据更强的 2 [默认：2；gen 和 suite 带 --seed 时为 1]",
    );
    pub const JOBS: Words = Words(
        "Threads to use, up to two for each core [default: all cores]",
        "线程数，每个核心最多两个 [默认：全部核心]",
    );
    pub const JSON: Words =
        Words("Print one JSON document instead of the report", "不输出报告，改为输出一份 JSON");
    pub const VERBOSE: Words =
        Words("Show all of the report, however long it is", "显示完整的报告，不论多长");
    pub const FAILING_INPUT: Words = Words(
        "Save the smallest failing input here; nothing is written if nothing fails",
        "把最小的出错输入保存到这里；没有出错则不写入",
    );
    pub const TIME_LIMIT: Words = Words(
        "CPU time for one input; Java gets twice as much and 250 ms, and Python five times",
        "每份输入的 CPU 时间；Java 为 2 倍再加 250 ms，Python 为 5 倍",
    );
    pub const MEMORY_LIMIT: Words = Words(
        "Memory for one input; Python gets twice as much, and Java twice as much and 96 MiB",
        "每份输入的内存；Python 为 2 倍，Java 为 2 倍再加 96 MiB",
    );
    pub const SHARD: Words = Words(
        "Do only part I of N, counted from 1; the N parts have no gap and no overlap",
        "只做 N 份中的第 I 份（从 1 数起）；N 份不重不漏",
    );
    pub const INPUT: Words = Words(
        "Judge input, in any readable form; - is standard input",
        "输入数据，格式不限；- 表示标准输入",
    );
    pub const SECONDS: Words = Words("Search for this long", "搜索多长时间");
    pub const FLAGS: Words = Words(
        "More flags for the compiler, such as \"-std=c++17 -O0\"; CC and CXX choose the compiler",
        "额外的编译选项，如 \"-std=c++17 -O0\"；编译器由 CC 和 CXX 指定",
    );
    pub const SANITIZE: Words = Words(
        "Build C and C++ with the address and undefined-behaviour sanitizers",
        "编译 C 和 C++ 时开启越界和未定义行为检查（sanitizer）",
    );
}

pub fn profile(profile: Profile) -> &'static str {
    match profile {
        Profile::Classic => either(
            "Any depth-first search passes that checks parity, stops at step T and stops at the \
             first walk",
            "只要有奇偶剪枝、到第 T 步就回溯、找到路径就停止，任何 DFS 都能通过",
        ),
        Profile::Hard => either(
            "The three textbook cuts are not enough; a search with flood fill is",
            "常规的三种剪枝不够，需要连通性剪枝",
        ),
    }
}

pub fn format(format: Format) -> &'static str {
    match format {
        Format::Zip => either(
            "A flat zip of 1.in, 1.out, ... for QingdaoU, HUSTOJ and Luogu",
            "1.in、1.out 等文件直接打成的 zip，用于青岛大学 OJ、HUSTOJ 和洛谷",
        ),
        Format::Icpc => either(
            "An ICPC problem package for DOMjudge and Kattis; a folder unless the path ends in \
             .zip",
            "ICPC 题目包，用于 DOMjudge 和 Kattis；路径不以 .zip 结尾时写成文件夹",
        ),
        Format::Hydro => either("A problem zip for Hydro", "Hydro 的题目 zip"),
        Format::Dmoj => either(
            "init.yml and data.zip for DMOJ; a folder unless the path ends in .zip",
            "DMOJ 的 init.yml 和 data.zip；路径不以 .zip 结尾时写成文件夹",
        ),
        Format::Fps => either(
            "One FPS XML file for HUSTOJ, QingdaoU and Hydro",
            "一个 FPS XML 文件，用于 HUSTOJ、青岛大学 OJ 和 Hydro",
        ),
        Format::Luogu => either(
            "The flat zip with Luogu's config.yml, which has the limits and the points",
            "带有洛谷 config.yml 的 zip，其中写明限制和分值",
        ),
    }
}

pub fn licence(licence: Licence) -> &'static str {
    match licence {
        Licence::Permission => either(
            "Grants nothing: every further use needs the owner's permission",
            "不授予任何权利：其他用途都须经权利人许可",
        ),
        Licence::Educational => either("Free to use for education", "可免费用于教学"),
        Licence::CcBySa => {
            either("Creative Commons Attribution-ShareAlike", "知识共享：署名、相同方式共享")
        }
        Licence::CcBy => either("Creative Commons Attribution", "知识共享：署名"),
        Licence::Cc0 => either("Creative Commons Zero", "知识共享：放弃权利（CC0）"),
        Licence::PublicDomain => either("Has no owner", "公有领域，没有权利人"),
        Licence::Unknown => {
            either("Not known; verifyproblem warns of this", "不明；verifyproblem 会就此给出警告")
        }
    }
}

pub fn solver(solver: SolverKind) -> &'static str {
    match solver {
        SolverKind::Pruned => either("Bitboard search with every cut", "带全部剪枝的位运算搜索"),
        SolverKind::Reference => either("Brute force with no cut", "不剪枝的暴力搜索"),
        SolverKind::Frontier => {
            either("Dynamic programme that finds every feasible T", "求出所有可行 T 的轮廓线 DP")
        }
        SolverKind::Textbook => {
            either("Depth-first search with the three textbook cuts", "带常规三种剪枝的 DFS")
        }
    }
}

pub fn counted_solver(counted: CountedSolver) -> &'static str {
    solver(match counted {
        CountedSolver::Pruned => SolverKind::Pruned,
        CountedSolver::Textbook => SolverKind::Textbook,
    })
}
