//! A small stand-in for `<bits/stdc++.h>`. Reading the real one takes longer than all the rest of a
//! draft's build.

use tempter_runner::build::tokens;

pub(super) const EVERYTHING: &str = "bits/stdc++.h";

const ALWAYS: [&str; 9] = [
    "algorithm",
    "cassert",
    "cctype",
    "climits",
    "cmath",
    "cstdio",
    "cstdlib",
    "cstring",
    "utility",
];

/// Each other header, and the words that need it.
const BY_WORD: [(&str, &[&str]); 14] = [
    ("array", &["array"]),
    ("bitset", &["bitset"]),
    ("ctime", &["clock"]),
    ("deque", &["deque"]),
    ("functional", &["function", "greater"]),
    ("iomanip", &["setw", "setprecision"]),
    ("iostream", &["cin", "cout", "cerr", "ios", "istream", "ostream"]),
    ("map", &["map"]),
    ("queue", &["queue", "priority_queue"]),
    ("set", &["set", "multiset"]),
    ("stack", &["stack"]),
    ("string", &["string"]),
    ("tuple", &["tuple", "tie"]),
    ("vector", &["vector"]),
];

/// The text of the stand-in for this source. It may lack something, so it must be tried first.
pub(super) fn stand_in_for(code: &str) -> String {
    let words: Vec<&str> = tokens(code).into_iter().map(|(_, word)| word).collect();
    let mut headers = Vec::from(ALWAYS);
    for (header, signs) in BY_WORD {
        if signs.iter().any(|sign| words.contains(sign)) {
            headers.push(header);
        }
    }
    headers.iter().map(|header| format!("#include <{header}>\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_headers_that_are_used_are_included() {
        let text = stand_in_for("vector<int> maps; int main() { cin >> maps[0]; }");
        assert_eq!(
            ["<vector>", "<iostream>", "<map>"].map(|it| text.contains(it)),
            [true, true, false]
        );
    }
}
