//! What `--help` says about each value that a flag can take. A flag's own help is beside the flag.

mod clap_phrases;

pub(crate) use clap_phrases::translate_clap;

use tempter_core::generate::climb::CountedSolver;
use tempter_core::generate::timing::Profile;
use tempter_core::solve::chosen::SolverKind;
use tempter_packages::export::{Format, Licence};
use tempter_packages::marking::Keep;
use tempter_support::tr;

pub fn profile(profile: Profile) -> String {
    match profile {
        Profile::Classic => tr!(
            "Any depth-first search passes that checks parity, stops at step T and stops at the \
             first walk",
            "只要有奇偶剪枝、到第 T 步就回溯、找到路径就停止，任何 DFS 都能通过",
        ),
        Profile::Hard => tr!(
            "The three textbook cuts are not enough; a search with flood fill is",
            "常规的三种剪枝不够，需要连通性剪枝",
        ),
    }
}

pub fn format(format: Format) -> String {
    match format {
        Format::Zip => tr!(
            "A flat zip of 1.in, 1.out, ... for QingdaoU, HUSTOJ and Luogu",
            "1.in、1.out 等文件直接打成的 zip，用于青岛大学 OJ、HUSTOJ 和洛谷",
        ),
        Format::Icpc => tr!(
            "An ICPC problem package for DOMjudge and Kattis; a folder unless the path ends in \
             .zip",
            "ICPC 题目包，用于 DOMjudge 和 Kattis；路径不以 .zip 结尾时写成文件夹",
        ),
        Format::Hydro => tr!("A problem zip for Hydro", "Hydro 的题目 zip"),
        Format::Dmoj => tr!(
            "init.yml and data.zip for DMOJ; a folder unless the path ends in .zip",
            "DMOJ 的 init.yml 和 data.zip；路径不以 .zip 结尾时写成文件夹",
        ),
        Format::Fps => tr!(
            "One FPS XML file for HUSTOJ, QingdaoU and Hydro",
            "一个 FPS XML 文件，用于 HUSTOJ、青岛大学 OJ 和 Hydro",
        ),
        Format::Luogu => tr!(
            "The flat zip with Luogu's config.yml, which has the limits and the points",
            "带有洛谷 config.yml 的 zip，其中写明限制和分值",
        ),
    }
}

pub fn licence(licence: Licence) -> String {
    match licence {
        Licence::Permission => tr!(
            "Grants nothing: every further use needs the owner's permission",
            "不授予任何权利：其他用途都须经权利人许可",
        ),
        Licence::Educational => tr!("Free to use for education", "可免费用于教学"),
        Licence::CcBySa => {
            tr!("Creative Commons Attribution-ShareAlike", "知识共享：署名、相同方式共享")
        }
        Licence::CcBy => tr!("Creative Commons Attribution", "知识共享：署名"),
        Licence::Cc0 => tr!("Creative Commons Zero", "知识共享：放弃权利（CC0）"),
        Licence::PublicDomain => tr!("Has no owner", "公有领域，没有权利人"),
        Licence::Unknown => {
            tr!("Not known; verifyproblem warns of this", "不明；verifyproblem 会就此给出警告")
        }
    }
}

pub fn solver(solver: SolverKind) -> String {
    match solver {
        SolverKind::Pruned => tr!("Bitboard search with every cut", "带全部剪枝的位运算搜索"),
        SolverKind::Reference => tr!("Brute force with no cut", "不剪枝的暴力搜索"),
        SolverKind::Frontier => {
            tr!("Dynamic programme that finds every feasible T", "求出所有可行 T 的轮廓线 DP")
        }
        SolverKind::Textbook => {
            tr!("Depth-first search with the three textbook cuts", "带常规三种剪枝的 DFS")
        }
    }
}

pub fn counted_solver(counted: CountedSolver) -> String {
    solver(match counted {
        CountedSolver::Pruned => SolverKind::Pruned,
        CountedSolver::Textbook => SolverKind::Textbook,
    })
}

pub fn keep(keep: Keep) -> String {
    match keep {
        Keep::Best => tr!("the one with the highest score", "得分最高的一次"),
        Keep::Latest => tr!("the one that was saved or uploaded last", "最后保存或上传的一次"),
    }
}
