//! The help of the commands that make and check judge data.

use super::Words;

pub mod package {
    use super::Words;

    pub const OUTPUT: Words = Words("The folder or file to write", "要写入的文件夹或文件");
    pub const FORCE: Words = Words(
        "Write there although it exists; in a folder, files of yours are kept",
        "目标已存在也照样写入；文件夹中你自己的文件会保留",
    );
    pub const NAME: Words = Words("The problem's name in the package", "题目包中的题目名称");
    pub const LICENCE: Words =
        Words("The licence that the package declares", "题目包声明的许可协议");
    pub const OWNER: Words = Words("The rights owner that the package names", "题目包注明的权利人");
    pub const PAD: Words = Words(
        "Name flat files 01.in, 02.in, ..., which keeps their order on HUSTOJ",
        "把文件命名为 01.in、02.in 等，使其在 HUSTOJ 上保持顺序",
    );
}

pub mod suite {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Build judge data that passes right solutions and fails wrong ones",
        "造数据：让正确的解法通过，把错误的解法卡掉",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter suite --format hydro -o data.zip\n         tempter suite -o data --kill \
         wrong.cpp --accept mine.cpp",
        "示例：tempter suite --format hydro -o data.zip\n      tempter suite -o data --kill \
         wrong.cpp --accept mine.cpp",
    );
    pub const FORMAT: Words = Words(
        "Pack for this judge [default: a folder of NAME.in and NAME.out]",
        "按这种 OJ 的格式打包 [默认：由 .in 和 .out 文件组成的文件夹]",
    );
    pub const PROFILE: Words =
        Words("Which searches must pass, and which be too slow", "哪些搜索必须通过，哪些应当超时");
    pub const FILES: Words =
        Words("How many files; --kill may add more", "文件个数；--kill 可能会再增加");
    pub const SUBTASKS: Words = Words(
        "Group the files for partial scores: small boards (30 points), few open cells (30), and \
         the rest, which needs pruning (40)",
        "划分子任务，给部分分：小迷宫（30 分）、空格少的迷宫（30 分）、需要剪枝的其余数据（40 分）",
    );
    pub const KILL: Words = Words(
        "Add cases until this program fails; may be repeated",
        "补充数据，直到卡掉这个程序；可以多次给出",
    );
    pub const ACCEPT: Words = Words(
        "Confirm that this program passes in half the time limit; may be repeated",
        "确认这个程序能在时限的一半以内通过；可以多次给出",
    );
    pub const MUTANTS: Words = Words(
        "Add cases that fail the wrong programs which one edit makes of this right one",
        "把这份正解各改一处得到许多错解，补充能卡掉它们的数据",
    );
    pub const MANIFEST: Words = Words(
        "Also write the manifest here; a plain folder always has one",
        "另外把清单写到这里；普通文件夹中总会有一份",
    );
    pub const HTML: Words = Words(
        "Also write the summary, with every maze drawn, as one self-contained page",
        "另外把摘要和每个迷宫的图写成一个独立的网页",
    );
}

pub mod grade {
    use super::Words;

    pub const ABOUT: Words = Words(
        "Say what existing judge data catches and misses",
        "检查已有的数据能卡掉什么，会漏过什么",
    );
    pub const EXAMPLE: Words = Words(
        "Example: tempter grade data/ wrong.cpp right.cpp",
        "示例：tempter grade data/ wrong.cpp right.cpp",
    );
    pub const DATA: Words = Words(
        "A folder, a zip, an FPS file or one input, with or without answers",
        "文件夹、zip、FPS 文件或单个输入文件，有没有答案均可",
    );
    pub const SOURCES: Words = Words("Programs to judge on each file", "要在每个文件上评测的程序");
    pub const MUTANTS: Words = Words(
        "Judge the wrong programs that one edit makes of this right one",
        "把这份正解各改一处得到许多错解，逐个评测",
    );
    pub const PROFILE: Words =
        Words("Which searches the data should find too slow", "数据应当让哪些搜索超时");
    pub const HTML: Words = Words(
        "Also write the report, with the mazes drawn, as one self-contained page",
        "另外把报告和迷宫的图写成一个独立的网页",
    );
}

pub mod export {
    use super::Words;

    pub const ABOUT: Words = Words("Pack judge data for upload", "把数据打包，以便上传到 OJ");
    pub const EXAMPLE: Words = Words(
        "Example: tempter export data/ --format icpc -o tempter.zip",
        "示例：tempter export data/ --format icpc -o tempter.zip",
    );
    pub const DATA: Words = Words(
        "A folder, a zip, an FPS file or one input; missing answers are worked out",
        "文件夹、zip、FPS 文件或单个输入文件；缺少的答案会自动算出",
    );
    pub const FORMAT: Words = Words("The judge's format", "OJ 的格式");
}
