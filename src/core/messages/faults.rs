//! What each known mistake is, and how to mend it.

use tempter_support::tr;

use crate::solve::faults::Fault;

pub struct FaultWords {
    pub explanation: String,
    pub fix: String,
}

fn search_properly() -> String {
    tr!(
        "search depth first with backtracking: only trying walks can tell whether one has exactly T \
     steps",
        "改用带回溯的 DFS：是否存在恰好 T 步的路径，只有逐条尝试才能知道"
    )
}

#[rustfmt::skip]
pub fn fault_words(fault: Fault) -> FaultWords {
    use Fault::*;
    let [explanation, fix] = match fault {
        FreeCellsOffByOne => [
            tr!("the free-cell cut rejects a walk that uses every cell",
                "空地数剪枝把走遍所有格子的路径也剪掉了"),
            tr!("T steps need T + 1 cells, S and D included: cut only when T >= the cells \
                 that are not walls",
                "走 T 步需要 T + 1 个格子（含 S 和 D）：仅当 T >= 非墙格子数时才剪枝"),
        ],
        DistanceOffByOne => [
            tr!("the distance cut has <= for <, and rejects a shortest walk",
                "距离剪枝把 < 写成了 <=，最短路径被剪掉了"),
            tr!("cut only when the steps left are fewer than the distance to the door",
                "仅当剩余步数小于到门的距离时才剪枝"),
        ],
        DistanceReversed => [
            tr!("the distance cut is reversed, so every detour is NO",
                "距离剪枝的方向写反了，凡是要绕路的都输出 NO"),
            tr!("cut when the steps left are fewer than the distance, not when they are more",
                "应在剩余步数小于距离时剪枝，而不是大于时"),
        ],
        ParityOfRows => [
            tr!("the parity cut leaves the columns out of the distance",
                "奇偶剪枝算距离时漏掉了列"),
            tr!("compare T with |row difference| + |column difference|",
                "用 T 和 |行差| + |列差| 比较奇偶"),
        ],
        ParityNegativeRemainder => [
            tr!("the parity cut compares remainders of signed differences, and -1 is not 1",
                "奇偶剪枝对带符号的差取余，而 -1 不等于 1"),
            tr!("take absolute differences before the remainder",
                "先取绝对值，再取余"),
        ],
        WallsForFreeCells => [
            tr!("the free-cell cut counts the walls instead",
                "空地数剪枝数的是墙"),
            tr!("compare T with the cells that are not walls",
                "用 T 和非墙格子数比较"),
        ],
        PerimeterBound => [
            tr!("takes no walk to be longer than the way round the board",
                "认为路径不会比绕迷宫一圈更长"),
            tr!("a walk can wind through every cell: the only bound is the number of free \
                 cells",
                "路径可以蜿蜒走遍每个格子：唯一的上界是空地数"),
        ],
        Depth32 => [
            tr!("gives up on walks of 32 steps or more, the size of an array or a mask",
                "受数组或掩码大小的限制，放弃了 32 步及以上的路径"),
            tr!("make room for 36 cells and 35 steps",
                "按 36 个格子、35 步来开空间"),
        ],
        ColoursSwapped => [
            tr!("the colour count asks more of the dog's own colour than of the other",
                "黑白染色计数时，对小狗所在颜色的要求比另一种颜色还多"),
            tr!("of n steps, (n + 1) / 2 land on the other colour and n / 2 on the dog's own",
                "n 步中有 (n + 1) / 2 步落在另一种颜色上，n / 2 步落在小狗所在的颜色上"),
        ],
        ColoursRoundedUp => [
            tr!("the colour count wants a spare cell of the other colour when the steps left \
                 are even",
                "剩余步数为偶数时，黑白染色计数多要了一个另一种颜色的格子"),
            tr!("of n steps, (n + 1) / 2 land on the other colour, not n / 2 + 1",
                "n 步中落在另一种颜色上的是 (n + 1) / 2 步，而不是 n / 2 + 1 步"),
        ],
        DoorPeeled => [
            tr!("dead-end removal removes the door, which needs only one neighbour",
                "删除死胡同时把门也删了，而门只需要一个相邻的空地"),
            tr!("never count the door as a dead end",
                "不要把门当作死胡同"),
        ],
        DeadEndFatal => [
            tr!("gives up when any cell is a dead end, as if the walk had to visit them all",
                "只要有死胡同就放弃，好像必须走遍所有格子"),
            tr!("a dead end is only a cell less: count what is left",
                "死胡同只是少一个可用的格子：数一数还剩多少"),
        ],
        SplitFatal => [
            tr!("gives up when any free cell is cut off, as if the walk had to visit them all",
                "只要有空地被隔开就放弃，好像必须走遍所有格子"),
            tr!("cut only when the door is cut off or too few cells can be reached",
                "仅当门被隔开，或能到达的格子不够时才剪枝"),
        ],
        DoorForced => [
            tr!("steps into the door as soon as it is next to it",
                "一走到门旁边就进门"),
            tr!("a walk may pass by the door and come back",
                "路径可以先从门边经过，之后再回来"),
        ],
        FloodColumnMask => [
            tr!("flood fill has a wrong column mask and never spreads left from the sixth \
                 column",
                "连通性剪枝的列掩码有误，第六列不会向左扩展"),
            tr!("mask a shift to the left with every column but the first",
                "左移时，掩码应包含除第一列以外的所有列"),
        ],
        WithinTime => [
            tr!("accepts arriving within T steps, not at step T",
                "T 步以内到达就算成功，而题目要求恰好第 T 步"),
            tr!("accept only when the dog is on the door and the step count equals T",
                "仅当小狗在门上且步数等于 T 时才算成功"),
        ],
        AtLeastTime => [
            tr!("accepts arriving after T steps or more",
                "T 步或更多步到达都算成功"),
            tr!("accept only when the step count equals T, and stop searching there",
                "仅当步数等于 T 时才算成功，并且到此不再往下搜"),
        ],
        ShortestOnly => [
            tr!("compares T with the shortest walk",
                "拿 T 和最短路比较"),
            search_properly(),
        ],
        ShortestAndParity => [
            tr!("checks the shortest walk and parity, with no search",
                "只判断了最短路和奇偶性，没有搜索"),
            search_properly(),
        ],
        ShortestAndReachable => [
            tr!("checks the shortest walk, parity and the reachable cells, with no search",
                "只判断了最短路、奇偶性和可达格子数，没有搜索"),
            search_properly(),
        ],
        QueueInRecursion => [
            tr!("takes cells from a queue, so the marks belong to no one walk",
                "从队列中取格子，访问标记不属于同一条路径"),
            search_properly(),
        ],
        StartNotMarked => [
            tr!("the start is not marked as visited",
                "起点没有标记为已访问"),
            tr!("mark S before the search begins",
                "搜索开始前先标记 S"),
        ],
        DoorCrossed => [
            tr!("the door can be crossed and entered again",
                "可以穿过门，之后再次进门"),
            tr!("turn back on meeting the door before step T",
                "第 T 步之前遇到门就回溯"),
        ],
        DoorErased => [
            tr!("backtracking writes over the door, so it is found only once",
                "回溯时把门覆盖掉了，门只能被找到一次"),
            tr!("put back the character that was there, or test the door by its coordinates",
                "回溯时还原原来的字符，或者用坐标判断门"),
        ],
        StopAtDoor => [
            tr!("the first arrival at the door ends the whole search",
                "第一次到门就结束了整个搜索"),
            tr!("an early arrival ends only that branch: backtrack and go on",
                "提前到门只结束这一条分支：应回溯并继续搜索"),
        ],
        NoMarks => [
            tr!("cells are never marked, so the dog can go back",
                "没有标记走过的格子，小狗可以走回头路"),
            tr!("mark a cell on entering it and unmark it on the way back",
                "进入格子时标记，回溯时取消标记"),
        ],
        NoUnmark => [
            tr!("a cell is not unmarked on the way back",
                "回溯时没有取消标记"),
            tr!("clear the mark after the recursive call returns",
                "递归返回后清除标记"),
        ],
        CellTimeMemo => [
            tr!("remembers (cell, time) as tried, whatever the walk so far",
                "按（格子，时间）做了记忆化，没有考虑已经走过的路径"),
            tr!("drop the memo: what can follow depends on every cell used so far",
                "去掉记忆化：之后能怎么走，取决于已经走过的每个格子"),
        ],
        Mask32 => [
            tr!("visited cells are kept in a 32-bit mask",
                "用 32 位掩码记录走过的格子"),
            tr!("a board has up to 36 cells: use a 64-bit mask, and shift a 64-bit 1",
                "迷宫最多有 36 格：请用 64 位掩码，移位时也要用 64 位的 1"),
        ],
        FirstBranchOnly => [
            tr!("returns the result of the first direction that is open",
                "直接返回了第一个可走方向的结果"),
            tr!("return early only on success; otherwise try the next direction",
                "只在成功时提前返回，否则继续尝试下一个方向"),
        ],
        ResultOverwritten => [
            tr!("a later direction overwrites the success of an earlier one",
                "后面方向的结果覆盖了前面方向的成功"),
            tr!("return as soon as a direction succeeds",
                "某个方向一成功就立即返回"),
        ],
        WrapRight => [
            tr!("a step right from the last column wraps into the next row",
                "从最后一列向右走，绕到了下一行"),
            tr!("check the column before adding 1 to a flat index",
                "给一维下标加 1 之前先检查列号"),
        ],
        SwappedBounds => [
            tr!("rows and columns are swapped in the bounds check",
                "边界判断中行和列写反了"),
            tr!("compare the row with N and the column with M",
                "行号与 N 比较，列号与 M 比较"),
        ],
        LastRowExcluded => [
            tr!("the bounds check leaves out the last row",
                "边界判断漏掉了最后一行"),
            tr!("rows run from 0 to N - 1, or from 1 to N: use one range throughout",
                "行号是 0 到 N - 1，或 1 到 N：全程只用一种"),
        ],
        FirstColumnExcluded => [
            tr!("the bounds check has > 0 for >= 0 on the column",
                "列的边界判断把 >= 0 写成了 > 0"),
            tr!("columns run from 0 to M - 1, or from 1 to M: use one range throughout",
                "列号是 0 到 M - 1，或 1 到 M：全程只用一种"),
        ],
        MissingDirection => [
            tr!("one of the four directions is never tried",
                "四个方向中有一个从未尝试"),
            tr!("check the direction table and the bound of its loop",
                "检查方向数组及其循环的范围"),
        ],
        DiagonalStep => [
            tr!("a typo in the direction table makes one step diagonal",
                "方向数组有笔误，有一步是斜着走的"),
            tr!("in each direction exactly one of the two offsets is 0",
                "每个方向的两个偏移量中恰有一个是 0"),
        ],
        MarkBeforeBounds => [
            tr!("marks a cell before the bounds check, and writes outside the grid",
                "先标记格子再判断边界，写到了数组之外"),
            tr!("check the bounds before touching the grid",
                "先判断边界，再访问数组"),
        ],
        FoundNotReset => [
            tr!("the \"found\" flag is not reset between cases",
                "多组数据之间没有清空找到路径的标志"),
            tr!("clear the flag at the start of each case",
                "每组数据开始时清空该标志"),
        ],
        WallsNotReset => [
            tr!("the wall count is not reset between cases",
                "多组数据之间没有把墙的数量清零"),
            tr!("set the count to 0 at the start of each case",
                "每组数据开始时把计数清零"),
        ],
        MarksNotReset => [
            tr!("visited marks stay after an early return",
                "提前返回后，访问标记留到了下一组数据"),
            tr!("clear the marks at the start of each case",
                "每组数据开始时清空访问标记"),
        ],
        StaleBorder => [
            tr!("the bounds are one too wide, and a larger maze left cells there",
                "边界多算了一格，而之前更大的迷宫在那里留下了格子"),
            tr!("make the bounds exact: the array keeps the cells of earlier mazes",
                "把边界写准确：数组里还留着之前迷宫的内容"),
        ],
        MixedCase => [
            tr!("prints Yes and No",
                "输出的是 Yes 和 No"),
            tr!("print YES and NO in capitals",
                "输出全大写的 YES 和 NO"),
        ],
        DebugLine => [
            tr!("prints a debug line",
                "输出了调试信息"),
            tr!("print nothing but the answers; debug on standard error",
                "只输出答案；调试信息请输出到标准错误"),
        ],
        FirstCaseOnly => [
            tr!("answers only the first case",
                "只处理了第一组数据"),
            tr!("read cases in a loop until 0 0 0",
                "循环读入，直到 0 0 0"),
        ],
        AnswersTerminator => [
            tr!("prints an answer for 0 0 0",
                "对 0 0 0 也输出了答案"),
            tr!("leave the loop on 0 0 0, before solving",
                "读到 0 0 0 就退出循环，不要求解"),
        ],
        RowsNotRead => [
            tr!("an early NO leaves the rows unread, so the next case starts among them",
                "提前输出 NO 时没有读完迷宫，下一组数据从迷宫中间读起"),
            tr!("read the whole maze before deciding anything",
                "先读完整个迷宫，再做任何判断"),
        ],
        SkippedHeader => [
            tr!("an early NO skips reading the next header, and the program loops",
                "提前输出 NO 时跳过了读入下一组 N M T，程序陷入死循环"),
            tr!("read the header in the loop's condition, so that `continue` cannot skip it",
                "把读入写在循环条件里，这样 `continue` 就不会跳过它"),
        ],
        NoRoomForTerminator => [
            tr!("a row of six cells is read into six characters, so its terminator lands on \
                 something else",
                "一行 6 格读进了长度为 6 的数组，字符串结束符写到了别处"),
            tr!("make each row of the array at least 7 characters long",
                "数组的每一行至少开 7 个字符"),
        ],
        NewlineAsCell => [
            tr!("reads cells with %c or getchar and takes the line ends for cells",
                "用 %c 或 getchar 读格子，把换行符也当成了格子"),
            tr!("read each row with %s, or each cell with \" %c\"",
                "用 %s 读一整行，或用 \" %c\" 读每个格子"),
        ],
        NoParity => [
            tr!("has no parity cut, so an open board with the wrong parity is searched to the \
                 end",
                "没有奇偶剪枝，奇偶性不对的空旷迷宫会被搜到底"),
            tr!("say NO at once when T and the Manhattan distance differ in parity",
                "T 与曼哈顿距离的奇偶性不同时，直接输出 NO"),
        ],
        NoEarlyExit => [
            tr!("the search goes on after the first walk is found",
                "找到一条路径后还在继续搜索"),
            tr!("return from every level as soon as a walk is found",
                "一找到路径，就从每一层递归返回"),
        ],
        NoDepthStop => [
            tr!("the search goes on past step T",
                "超过第 T 步后还在继续搜索"),
            tr!("turn back when the step count reaches T",
                "步数达到 T 就回溯"),
        ],
        TextbookOnly => [
            tr!("has only the textbook cuts, which cannot see that the door is out of reach",
                "只有常规的三种剪枝，看不出门已经走不到了"),
            tr!("flood fill the free cells at each step, and turn back if the door or too few \
                 cells are reached",
                "每一步都求一次空地的连通块，到不了门或格子不够就回溯"),
        ],
    };
    FaultWords { explanation, fix }
}
