//! The text of `--help`: one module for each command, and one for the flags that they share.

use crate::data::export::{Format, Licence};
use crate::generate::climb::CountedSolver;
use crate::generate::timing::Profile;
use crate::solve::chosen::SolverKind;

pub const ABOUT: &str = "\
Test generator and differential fuzzer for \"Tempter of the Bone\" (HDU 1010)

  tempter stress my.cpp                      find the smallest input that breaks a solution
  tempter fix my.cpp                         find the line at fault, and an edit that passes
  tempter suite --format hydro -o data.zip   build judge data, ready to upload
  tempter judge data/ class/                 mark a folder of submissions
  tempter grade data/                        see which wrong solutions your data lets through
  tempter fuzz                               compare the pruned solver with the reference";

pub const EXIT_STATUS: &str = "Exit status: 0 if nothing is wrong, 1 if the thing under test is \
    wrong, 2 if the job could not be done.";

pub mod shared {
    pub const SEED: &str =
        "The same seed gives the same result everywhere [default: a fresh one, which is reported]";
    pub const STREAM: &str = "The version of the generator: 1, or the stronger 2 [default: 2, but 1 \
        for gen and suite with --seed]";
    pub const JOBS: &str = "Threads to use, up to two for each core [default: all cores]";
    pub const JSON: &str = "Print one JSON document instead of the report";
    pub const VERBOSE: &str = "Show all of the report, however long it is";
    pub const FAILING_INPUT: &str =
        "Save the smallest failing input here; nothing is written if nothing fails";
    pub const TIME_LIMIT: &str =
        "CPU time for one input; Java gets twice as much and 250 ms, and Python five times";
    pub const MEMORY_LIMIT: &str =
        "Memory for one input; Python gets twice as much, and Java twice as much and 96 MiB";
    pub const SHARD: &str =
        "Do only part I of N, counted from 1; the N parts have no gap and no overlap";
    pub const INPUT: &str = "Judge input, in any readable form; - is standard input";
    pub const SECONDS: &str = "Search for this long";
    pub const FLAGS: &str =
        "More flags for the compiler, such as \"-std=c++17 -O0\"; CC and CXX choose the compiler";
    pub const SANITIZE: &str =
        "Build C and C++ with the address and undefined-behaviour sanitizers";
}

pub mod package {
    pub const OUTPUT: &str = "The folder or file to write";
    pub const FORCE: &str = "Write there although it exists; in a folder, files of yours are kept";
    pub const NAME: &str = "The problem's name in the package";
    pub const LICENCE: &str = "The licence that the package declares";
    pub const OWNER: &str = "The rights owner that the package names";
    pub const PAD: &str = "Name flat files 01.in, 02.in, ..., which keeps their order on HUSTOJ";
}

pub mod stress {
    pub const ABOUT: &str = "Find the smallest input on which someone's program fails";
    pub const LONG_ABOUT: &str = "Find the smallest input on which someone's program fails\n\n\
        The program runs with all your rights: this is no sandbox.";
    pub const EXAMPLE: &str =
        "Example: tempter stress my.cpp\n         tempter stress --seconds 10 -- ./a.out";
    pub const SECONDS: &str = "Search for this long, or until the fixed core of mazes is done";
    pub const SOURCE: &str = "A C, C++, Java, Python or Rust source";
    pub const COMMAND: &str = "Or any command, after --";
    pub const PROFILE: &str = "Which searches count as too slow";
    pub const JUNIT: &str = "Also write a JUnit report, for CI";
    pub const HTML: &str = "Also write the report as one self-contained page";
}

pub mod fix {
    pub const ABOUT: &str = "Find the line at fault, and the smallest edit that passes `stress`";
    pub const LONG_ABOUT: &str = "Find the line at fault, and the smallest edit that passes \
        `stress`\n\nYour file is never changed. The program and its edited copies run with all your \
        rights: this is no sandbox.";
    pub const EXAMPLE: &str = "Example: tempter fix my.cpp\n         tempter fix my.py -o fixed.py";
    pub const SOURCE: &str = "A C, C++, Java or Python source";
    pub const OUTPUT: &str =
        "Save the repaired source here; nothing is written if there is no repair";
    pub const SECONDS: &str = "Try edits for at most this long";
    pub const HTML: &str = "Also write the source and the walk side by side, as one page";
}

pub mod suite {
    pub const ABOUT: &str = "Build judge data that passes right solutions and fails wrong ones";
    pub const EXAMPLE: &str = "Example: tempter suite --format hydro -o data.zip\n         \
        tempter suite -o data --kill wrong.cpp --accept mine.cpp";
    pub const FORMAT: &str = "Pack for this judge [default: a folder of NAME.in and NAME.out]";
    pub const PROFILE: &str = "Which searches must pass, and which be too slow";
    pub const FILES: &str = "How many files; --kill may add more";
    pub const SUBTASKS: &str = "Group the files for partial scores: small boards (30 points), few \
        open cells (30), and the rest, which needs pruning (40)";
    pub const KILL: &str = "Add cases until this program fails; may be repeated";
    pub const ACCEPT: &str =
        "Confirm that this program passes in half the time limit; may be repeated";
    pub const MUTANTS: &str =
        "Add cases that fail the wrong programs which one edit makes of this right one";
    pub const MANIFEST: &str = "Also write the manifest here; a plain folder always has one";
    pub const HTML: &str =
        "Also write the summary, with every maze drawn, as one self-contained page";
}

pub mod grade {
    pub const ABOUT: &str = "Say what existing judge data catches and misses";
    pub const EXAMPLE: &str = "Example: tempter grade data/ wrong.cpp right.cpp";
    pub const DATA: &str = "A folder, a zip, an FPS file or one input, with or without answers";
    pub const SOURCES: &str = "Programs to judge on each file";
    pub const MUTANTS: &str = "Judge the wrong programs that one edit makes of this right one";
    pub const PROFILE: &str = "Which searches the data should find too slow";
    pub const HTML: &str =
        "Also write the report, with the mazes drawn, as one self-contained page";
}

pub mod judge {
    pub const ABOUT: &str = "Mark programs on given data, and say why they fail";
    pub const LONG_ABOUT: &str = "Mark programs on given data, and say why they fail\n\n\
        The programs run with all your rights: this is no sandbox.";
    pub const EXAMPLE: &str = "Example: tempter judge data/ class.zip --csv marks.csv --html \
        marks.html\n         tempter judge failing.txt my.cpp";
    pub const SUBMISSIONS: &str =
        "Sources, or folders or zips with a file, a folder or a zip for each student";
    pub const TIME_LIMIT: &str = "CPU time for one input, before the allowance for Java and Python \
        [default: the data's own, or else 1s]";
    pub const MEMORY_LIMIT: &str = "Memory, likewise [default: the data's own, or else 32M]";
    pub const CSV: &str = "Also write the marks as a spreadsheet";
    pub const HTML: &str =
        "Also write the marks, with each student's failing maze, as one self-contained page";
}

pub mod export {
    pub const ABOUT: &str = "Pack judge data for upload";
    pub const EXAMPLE: &str = "Example: tempter export data/ --format icpc -o tempter.zip";
    pub const DATA: &str =
        "A folder, a zip, an FPS file or one input; missing answers are worked out";
    pub const FORMAT: &str = "The judge's format";
}

pub mod generate {
    pub const ABOUT: &str = "Write valid mazes as judge input";
    pub const EXAMPLE: &str =
        "Example: tempter gen --cases 20 --rows 5..6 --answer yes -o mazes.txt";
    pub const CASES: &str = "How many mazes";
    pub const ROWS: &str = "N, as a number or a range with both ends included";
    pub const COLS: &str = "M, likewise";
    pub const TIME: &str = "T, likewise";
    pub const FAMILY: &str = "Draw from this family; may be repeated [default: a mix of all]";
    pub const ANSWER: &str = "Only mazes with this answer";
    pub const OUTPUT: &str = "Write here instead of to standard output";
}

pub mod solve {
    pub const ABOUT: &str = "Print YES or NO for each case";
    pub const EXAMPLE: &str = "Example: tempter solve mazes.txt --explain";
    pub const SOLVER: &str = "Who answers";
    pub const EXPLAIN: &str = "Draw the walk, or say why there is none";
    pub const WITHOUT: &str = "Switch off a cut of the pruned solver; may be repeated";
    pub const STATS: &str = "Report nodes searched and hits per cut on standard error";
}

pub mod validate {
    pub const ABOUT: &str = "Accept the strict form only, and list every departure";
    pub const EXAMPLE: &str = "Example: tempter validate data/1.in data/2.in";
    pub const FILES: &str = "Judge inputs; - is standard input";
}

pub mod fmt {
    pub const ABOUT: &str = "Print any readable input in the strict form";
    pub const EXAMPLE: &str = "Example: tempter fmt pasted.txt -o 1.in";
    pub const OUTPUT: &str = "Write here instead of to standard output; it may be the input itself";
}

pub mod fuzz {
    pub const ABOUT: &str =
        "Compare the pruned solver with the reference, and round-trip the parser";
    pub const EXAMPLE: &str =
        "Example: tempter fuzz --seconds 10\n         tempter fuzz --fault no-unmark";
    pub const CASES: &str = "Compare this many mazes";
    pub const SECONDS: &str = "Run for this long";
    pub const EXHAUSTIVE: &str = "Compare every valid input of at most this many cells (4 to 25)";
    pub const FAULT: &str =
        "Put a known mistake in the pruned solver's place; `tempter faults` lists them";
}

pub mod faults {
    pub const ABOUT: &str = "List the catalogue of known mistakes";
    pub const EXAMPLE: &str = "Example: tempter faults --verbose";
}

pub mod prove {
    pub const ABOUT: &str = "Check every cut against every walk";
    pub const EXAMPLE: &str =
        "Example: tempter prove --max-cells 25\n         tempter prove --fault door-peeled";
    pub const MAX_CELLS: &str = "Cover the boards of at most this many cells";
    pub const FAULT: &str =
        "Check an unsound cut from `tempter faults` instead of the shipped ones";
}

pub mod slowest {
    pub const ABOUT: &str =
        "Search for the mazes that cost a solver most, and write them as judge input";
    pub const EXAMPLE: &str = "Example: tempter slowest --solver textbook --seconds 10 > slow.txt";
    pub const SOLVER: &str = "Whose nodes to count";
    pub const CASES: &str = "How many mazes to keep";
}

pub mod completions {
    pub const ABOUT: &str = "Print a shell's completion script";
    pub const EXAMPLE: &str = "Example: tempter completions bash > tempter.bash";
}

pub fn profile(profile: Profile) -> &'static str {
    match profile {
        Profile::Classic => {
            "Any depth-first search passes that checks parity, stops at step T and stops at the \
             first walk"
        }
        Profile::Hard => "The three textbook cuts are not enough; a search with flood fill is",
    }
}

pub fn format(format: Format) -> &'static str {
    match format {
        Format::Zip => "A flat zip of 1.in, 1.out, ... for QingdaoU, HUSTOJ and Luogu",
        Format::Icpc => {
            "An ICPC problem package for DOMjudge and Kattis; a folder unless the path ends in .zip"
        }
        Format::Hydro => "A problem zip for Hydro",
        Format::Dmoj => "init.yml and data.zip for DMOJ; a folder unless the path ends in .zip",
        Format::Fps => "One FPS XML file for HUSTOJ, QingdaoU and Hydro",
        Format::Luogu => {
            "The flat zip with Luogu's config.yml, which has the limits and the points"
        }
    }
}

pub fn licence(licence: Licence) -> &'static str {
    match licence {
        Licence::Permission => "Grants nothing: every further use needs the owner's permission",
        Licence::Educational => "Free to use for education",
        Licence::CcBySa => "Creative Commons Attribution-ShareAlike",
        Licence::CcBy => "Creative Commons Attribution",
        Licence::Cc0 => "Creative Commons Zero",
        Licence::PublicDomain => "Has no owner",
        Licence::Unknown => "Not known; verifyproblem warns of this",
    }
}

pub fn solver(solver: SolverKind) -> &'static str {
    match solver {
        SolverKind::Pruned => "Bitboard search with every cut",
        SolverKind::Reference => "Brute force with no cut",
        SolverKind::Frontier => "Dynamic programme that finds every feasible T",
        SolverKind::Textbook => "Depth-first search with the three textbook cuts",
    }
}

pub fn counted_solver(counted: CountedSolver) -> &'static str {
    solver(match counted {
        CountedSolver::Pruned => SolverKind::Pruned,
        CountedSolver::Textbook => SolverKind::Textbook,
    })
}
