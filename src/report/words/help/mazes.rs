//! The help of the commands that work on mazes and on tempter's own solvers.

use super::Words;

pub mod generate {
    use super::Words;

    pub const ABOUT: Words =
        Words("Write valid mazes as judge input", "生成合法的迷宫作为输入数据");
    pub const EXAMPLE: Words = Words(
        "Example: tempter gen --cases 20 --rows 5..6 --answer yes -o mazes.txt",
        "示例：tempter gen --cases 20 --rows 5..6 --answer yes -o mazes.txt",
    );
    pub const CASES: Words = Words("How many mazes", "迷宫个数");
    pub const ROWS: Words =
        Words("N, as a number or a range with both ends included", "N，一个数或一个范围（含两端）");
    pub const COLS: Words = Words("M, likewise", "M，同上");
    pub const TIME: Words = Words("T, likewise", "T，同上");
    pub const FAMILY: Words = Words(
        "Draw from this family; may be repeated [default: a mix of all]",
        "只生成这一类迷宫；可以多次给出 [默认：各类混合]",
    );
    pub const ANSWER: Words = Words("Only mazes with this answer", "只生成答案为此的迷宫");
    pub const OUTPUT: Words =
        Words("Write here instead of to standard output", "写到这里，而不是标准输出");
}

pub mod solve {
    use super::Words;

    pub const ABOUT: Words = Words("Print YES or NO for each case", "对每组数据输出 YES 或 NO");
    pub const EXAMPLE: Words = Words(
        "Example: tempter solve mazes.txt --explain",
        "示例：tempter solve mazes.txt --explain",
    );
    pub const SOLVER: Words = Words("Who answers", "用哪种解法");
    pub const EXPLAIN: Words =
        Words("Draw the walk, or say why there is none", "画出路径，或说明为什么没有");
    pub const WITHOUT: Words = Words(
        "Switch off a cut of the pruned or the textbook solver, and the pruned solver's shortcut \
         with it; may be repeated",
        "关闭 pruned 或 textbook 解法的某种剪枝，pruned 的捷径也随之关闭；可以多次给出",
    );
    pub const STATS: Words = Words(
        "Report the nodes searched on standard error; for the pruned solver, with its shortcut \
         off, and the hits of each cut too",
        "在标准错误中报告结点数；对 pruned 解法会关闭捷径，并报告各剪枝的次数",
    );
}

pub mod validate {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Accept the strict form only, and list every departure",
        "校验输入是否为标准格式，并列出每一处不符",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter validate data/1.in data/2.in",
        "示例：tempter validate data/1.in data/2.in",
    );
    pub const FILES: Words = Words("Judge inputs; - is standard input", "输入文件；- 表示标准输入");
}

pub mod fmt {
    use super::Words;

    pub const ABOUT: Words =
        Words("Print any readable input in the strict form", "把任何能读懂的输入整理成标准格式");
    pub const EXAMPLE: Words =
        Words("Example: tempter fmt pasted.txt -o 1.in", "示例：tempter fmt pasted.txt -o 1.in");
    pub const OUTPUT: Words = Words(
        "Write here instead of to standard output; it may be the input itself",
        "写到这里，而不是标准输出；可以就是输入文件",
    );
}

pub mod fuzz {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Compare the pruned solver with the unpruned reference, and round-trip the parser",
        "让剪枝解法与暴力解法对拍，并检验数据写出后能否原样读回",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter fuzz --seconds 10\n         tempter fuzz --fault no-unmark",
        "示例：tempter fuzz --seconds 10\n      tempter fuzz --fault no-unmark",
    );
    pub const CASES: Words = Words("Compare this many mazes", "对拍多少个迷宫");
    pub const SECONDS: Words = Words("Run for this long", "运行多长时间");
    pub const EXHAUSTIVE: Words = Words(
        "Compare every valid input of at most this many cells (4 to 25)",
        "穷举不超过这么多格的所有合法输入（4 到 25）",
    );
    pub const REPLAY: Words = Words(
        "Compare the mazes of these files: artifacts or corpus files of the `differential` target, \
         or judge input. If none fails, -o saves them all as text",
        "对拍这些文件里的迷宫：可以是 `differential` 的崩溃文件、语料文件，或输入数据。\
         如果都没有出错，-o 会把它们全部存为文本",
    );
    pub const REFERENCE_ONLY: Words = Words(
        "Have the unpruned reference decide every maze, however long that takes",
        "每个迷宫都由不剪枝的暴力搜索判定，不论要花多久",
    );
    pub const FAULT: Words = Words(
        "Put a known mistake in the pruned solver's place; `tempter faults` lists them",
        "用一种已知错误代替剪枝解法；`tempter faults` 会列出它们",
    );
}

pub mod cuts {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Show what each cut saves a contestant's search",
        "展示每种剪枝能为 DFS 省下多少结点",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter cuts\n         tempter cuts mazes.txt --html cuts.html",
        "示例：tempter cuts\n      tempter cuts mazes.txt --html cuts.html",
    );
    pub const FILE: Words = Words(
        "Judge input; - is standard input [default: standard input, or on a terminal, mazes that \
         show each cut's worth]",
        "输入数据；- 表示标准输入 [默认：标准输入；在终端里则用几个能体现各剪枝作用的迷宫]",
    );
    pub const HTML: Words =
        Words("Also write a page with a bar chart here", "另外生成带条形图的网页，写到这里");
}

pub mod faults {
    use super::Words;

    pub const ABOUT: Words = Words("List the catalogue of known mistakes", "列出各种已知错误");
    pub const EXAMPLE: Words =
        Words("Example: tempter faults --verbose", "示例：tempter faults --verbose");
}

pub mod prove {
    use super::Words;

    pub const ABOUT: Words =
        Words("Check every cut against every walk", "用所有路径检验每一种剪枝");
    pub const EXAMPLE: Words = Words(
        "Example: tempter prove --max-cells 25\n         tempter prove --fault door-peeled",
        "示例：tempter prove --max-cells 25\n      tempter prove --fault door-peeled",
    );
    pub const MAX_CELLS: Words =
        Words("Cover the boards of at most this many cells", "检验不超过这么多格的迷宫");
    pub const FAULT: Words = Words(
        "Check an unsound cut from `tempter faults` instead of the shipped ones",
        "不检验自带的剪枝，改为检验 `tempter faults` 中的一种错误剪枝",
    );
}

pub mod slowest {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Search for the mazes that cost a solver most, and write them as judge input",
        "寻找让某种解法最费力的迷宫，并输出为输入数据",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter slowest --solver textbook --seconds 10 > slow.txt",
        "示例：tempter slowest --solver textbook --seconds 10 > slow.txt",
    );
    pub const SOLVER: Words = Words("Whose nodes to count", "统计哪种解法的结点数");
    pub const CASES: Words = Words("How many mazes to keep", "保留多少个迷宫");
}

pub mod completions {
    use super::Words;

    pub const ABOUT: Words = Words("Print a shell's completion script", "输出 shell 的补全脚本");
    pub const EXAMPLE: Words = Words(
        "Example: tempter completions bash > tempter.bash",
        "示例：tempter completions bash > tempter.bash",
    );
}
