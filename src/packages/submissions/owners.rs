//! Finds the student whose number or name is in the path of a file.
//!
//! A short number, or a name of a letter or two, may be there by chance, as in `lab1/a.c`. So those
//! count only if the path has nothing surer, and with a note unless they are the whole name of the
//! student's entry in the class. A file that fits two students is given to neither.

use std::collections::{BTreeSet, HashMap};

use super::files::{HandedFile, Kind};
use super::roles::Role;
use super::roster::Student;
use super::rows::Sorter;
use super::{Enrolled, Note, Roll, shared_depth};

/// A number or a name with this many characters is not there by chance. A Chinese name always counts.
const SURE_NUMBER: usize = 5;
const SURE_NAME: usize = 3;

/// No longer number or name is looked for.
const LONGEST_KEY: usize = 64;

/// What a path says of its owner. Each `usize` is the index of a student.
#[derive(Clone, Debug, PartialEq)]
enum Owner {
    Sure(usize),
    /// See [`Note::MatchedLoosely`].
    Likely(usize),
    /// Empty if it fits nobody.
    Unknown(BTreeSet<usize>),
}

/// A number or a name that was found in a part of a path.
struct Hit<'a> {
    students: &'a BTreeSet<usize>,
    is_number: bool,
    is_sure: bool,
    /// Whether it is only a part of a longer Chinese word.
    is_loose: bool,
    /// In letters and digits.
    length: usize,
}

#[derive(Default)]
struct Index {
    numbers: HashMap<String, BTreeSet<usize>>,
    names: HashMap<String, BTreeSet<usize>>,
    /// The lengths of the numbers that are not there by chance.
    number_lengths: BTreeSet<usize>,
}

/// The letters and digits of a text in lower case, each with whether a word begins at it. Two numbers
/// keep a mark between them.
fn letters_of(text: &str) -> Vec<(char, bool)> {
    let class_of = |c: char| (c.is_numeric(), is_chinese(c));
    let (mut letters, mut last, mut is_after_gap) = (Vec::new(), ' ', true);
    for c in text.chars() {
        if !c.is_alphanumeric() {
            is_after_gap = true;
            continue;
        }
        if is_after_gap && c.is_numeric() && last.is_numeric() {
            letters.push(('-', true));
        }
        let begins_word = is_after_gap || class_of(c) != class_of(last);
        letters.push((c.to_lowercase().next().unwrap_or(c), begins_word));
        (last, is_after_gap) = (c, false);
    }
    letters
}

fn is_chinese(c: char) -> bool {
    c >= '\u{3400}'
}

fn key_of(text: &str) -> String {
    letters_of(text).into_iter().map(|(letter, _)| letter).collect()
}

impl Index {
    fn of(students: &[Student]) -> Index {
        let mut index = Index::default();
        for (number, Student { id, name }) in students.iter().enumerate() {
            index.numbers.entry(key_of(id)).or_default().insert(number);
            index.number_lengths.extend(Some(id.len()).filter(|&length| length >= SURE_NUMBER));
            // The surname may come first or last.
            let mut words: Vec<&str> = name.split_whitespace().collect();
            for _ in 0..words.len().min(LONGEST_KEY) {
                index.names.entry(key_of(&words.join(" "))).or_default().insert(number);
                words.rotate_left(1);
            }
        }
        index
    }

    /// The numbers and names in one part of a path. Where several begin at one place, the longest is
    /// taken, so that 张三丰 is not also 张三.
    fn hits_in(&self, part: &str) -> Vec<Hit<'_>> {
        let letters = letters_of(part);
        let (mut hits, mut start) = (Vec::new(), 0);
        while start < letters.len() {
            let mut ends = (start + 1..=letters.len().min(start + LONGEST_KEY)).rev();
            match ends.find_map(|end| Some((self.hit_at(&letters, start, end)?, end))) {
                Some((hit, end)) => {
                    hits.push(hit);
                    start = end;
                }
                None => start += 1,
            }
        }
        hits
    }

    fn hit_at(&self, letters: &[(char, bool)], start: usize, end: usize) -> Option<Hit<'_>> {
        let is_whole_word = letters[start].1 && letters.get(end).is_none_or(|next| next.1);
        let is_chinese_name = end - start > 1 && is_chinese(letters[start].0);
        if !is_whole_word && !is_chinese_name {
            return None;
        }
        let length = end - start;
        let key: String = letters[start..end].iter().map(|(letter, _)| letter).collect();
        if let Some(students) = self.numbers.get(&key).filter(|_| is_whole_word) {
            let is_sure = length >= SURE_NUMBER;
            return Some(Hit { students, is_number: true, is_sure, is_loose: false, length });
        }
        let is_sure = is_chinese_name || length >= SURE_NAME;
        Some(Hit {
            students: self.names.get(&key)?,
            is_number: false,
            is_sure,
            is_loose: !is_whole_word,
            length,
        })
    }

    fn has_number(&self, part: &str) -> bool {
        self.hits_in(part).iter().any(|hit| hit.is_number)
    }

    /// Whether it has a number that is as long as those of the students, but is nobody's.
    fn has_other_number(&self, part: &str) -> bool {
        let mut numbers = part.split(|c: char| !c.is_ascii_digit());
        numbers.any(|number| self.number_lengths.contains(&number.len())) && !self.has_number(part)
    }

    /// Whether it has no letters but those of one number or name.
    fn is_only_a_key(&self, part: &str) -> bool {
        self.hits_in(part).iter().any(|hit| hit.length == letters_of(part).len())
    }

    /// `entry` is the first of the `parts` that the whole class does not share.
    fn owner_of(&self, parts: &[&str], entry: &str) -> Owner {
        let (mut sure, mut unsure) = (Vec::new(), Vec::new());
        for part in parts {
            let hits = self.hits_in(part);
            let has_both =
                hits.iter().any(|it| it.is_number) && hits.iter().any(|it| !it.is_number);
            // A sure number needs no short one, which is then likely that of a task or a version.
            let has_sure_number = hits.iter().any(|it| it.is_sure && it.is_number);
            if has_both || hits.iter().any(|it| it.is_sure) {
                sure.extend(hits.into_iter().filter(|it| it.is_sure || !has_sure_number));
            } else {
                unsure.extend(hits);
            }
        }
        let may_be_chance = sure.is_empty() && !self.is_only_a_key(entry.trim_end_matches(".zip"));
        let hits = if sure.is_empty() { unsure } else { sure };
        let all: BTreeSet<usize> = hits.iter().flat_map(|hit| hit.students).copied().collect();
        let mut fitting = all.iter().filter(|it| hits.iter().all(|hit| hit.students.contains(it)));
        let (Some(&student), None) = (fitting.next(), fitting.next()) else {
            return Owner::Unknown(all);
        };
        let is_in_doubt = if hits.iter().any(|hit| hit.is_number) {
            self.has_other_number(entry)
        } else {
            parts.iter().any(|it| self.has_other_number(it)) || hits.iter().all(|it| it.is_loose)
        };
        if may_be_chance || is_in_doubt { Owner::Likely(student) } else { Owner::Sure(student) }
    }
}

/// Adds the submissions of each student, and then those that are nobody's.
pub(super) fn add_by_student(sorter: &mut Sorter, students: Vec<Student>) {
    let mut owners = owners_of_files(sorter, &students);
    // A loose match is enough only for a student who would be absent without it.
    let mut has_sure_work = vec![false; students.len()];
    for (owner, analysis) in owners.iter().zip(&sorter.analyses) {
        if let Owner::Sure(student) = owner {
            has_sure_work[*student] |=
                matches!(analysis.role, Role::Program | Role::PossibleAttempt);
        }
    }
    let (mut files_of_students, mut unowned) = (vec![Vec::new(); students.len()], Vec::new());
    for (index, owner) in owners.iter_mut().enumerate() {
        let (file, next) = (&sorter.files[index], sorter.files.get(index + 1));
        let has_files = next.is_some_and(|next| next.place.starts_with(&file.place));
        match *owner {
            // Its files say more about their owner than it does.
            _ if matches!(file.kind, Kind::Folder) && has_files => {}
            Owner::Likely(student) if has_sure_work[student] => {
                *owner = Owner::Unknown([student].into());
                unowned.push(index);
            }
            Owner::Sure(student) | Owner::Likely(student) => files_of_students[student].push(index),
            Owner::Unknown(_) => unowned.push(index),
        }
    }
    let paths = sorter.files.iter().map(|file| file.path.clone());
    let owners: HashMap<_, _> = paths.zip(owners).collect();

    let mut roll = Roll::default();
    for (student, files) in students.iter().cloned().zip(files_of_students) {
        let first = sorter.class.submissions.len();
        if let Some(&file) = files.first() {
            sorter.add_student(&files, sorter.files[file].path.clone());
        }
        let attempts = (first..sorter.class.submissions.len()).collect();
        roll.students.push(Enrolled { student, attempts, candidates: Vec::new() });
    }
    let first_unmatched = sorter.class.submissions.len();
    sorter.add_folder(&unowned, 0, true);

    for (index, submission) in sorter.class.submissions.iter_mut().enumerate() {
        let owner = submission.files.first().and_then(|file| owners.get(file));
        match owner {
            Some(Owner::Likely(_)) => submission.notes.push(Note::MatchedLoosely),
            _ if index < first_unmatched => {}
            Some(Owner::Unknown(candidates)) if !candidates.is_empty() => {
                let named = candidates.iter().map(|&student| students[student].clone());
                submission.notes.push(Note::MayBelongTo(named.collect()));
                for &student in candidates {
                    roll.students[student].candidates.push(index);
                }
            }
            _ => submission.notes.push(Note::FitsNobody),
        }
    }
    roll.unmatched = (first_unmatched..sorter.class.submissions.len()).collect();
    sorter.class.roll = Some(roll);
}

/// The teacher's files are nobody's.
fn owners_of_files(sorter: &Sorter, students: &[Student]) -> Vec<Owner> {
    let index = Index::of(students);
    let is_work =
        |it: &&HandedFile| !matches!(it.kind, Kind::Ignored | Kind::Teachers | Kind::Folder);
    let places: Vec<_> = sorter.files.iter().filter(is_work).map(|it| &it.place).collect();
    let (mut owners, shared) = (Vec::new(), shared_depth(&places));
    for file in &sorter.files {
        let mut parts = Vec::new();
        for part in &file.place {
            parts.push(sorter.site_folders.get(part).unwrap_or(part).as_str());
        }
        // An extension such as `.c` is nobody's name.
        if let Some(last) = parts.last_mut().filter(|_| !matches!(file.kind, Kind::Folder)) {
            *last = last.rsplit_once('.').map_or(*last, |(stem, _)| stem);
        }
        let is_teachers = matches!(file.kind, Kind::Teachers);
        owners.push(if is_teachers {
            Owner::Unknown(BTreeSet::new())
        } else {
            index.owner_of(&parts, parts.get(shared).unwrap_or(&""))
        });
    }
    doubt_site_accounts(sorter, &index, &mut owners);
    owners
}

/// A course site gives whole names, and one account to each person. So an account without a student's
/// number may be somebody else's if its name is longer, or if another account fits that student too.
fn doubt_site_accounts(sorter: &Sorter, index: &Index, owners: &mut [Owner]) {
    let mut files_by_account: HashMap<usize, HashMap<&String, Vec<usize>>> = HashMap::new();
    for (number, (file, owner)) in sorter.files.iter().zip(&*owners).enumerate() {
        let account = file.place.iter().find(|part| sorter.site_folders.contains_key(*part));
        if let (Owner::Sure(student), Some(account)) = (owner, account) {
            files_by_account.entry(*student).or_default().entry(account).or_default().push(number);
        }
    }
    for (student, accounts) in files_by_account {
        let is_whole_name = |account: &String| {
            index.is_only_a_key(sorter.site_folders[account].trim_end_matches(char::is_numeric))
        };
        let namesakes = accounts.keys().filter(|account| is_whole_name(account)).count();
        for (&account, files) in &accounts {
            let hits = index.hits_in(&sorter.site_folders[account]);
            // An account that fits nobody has left it to the names of its files.
            let fits_by_name = !hits.is_empty() && hits.iter().all(|hit| !hit.is_number);
            if fits_by_name && (namesakes > 1 || !is_whole_name(account)) {
                for &file in files {
                    owners[file] = Owner::Likely(student);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_has_one_owner_or_says_why_not() {
        let roster =
            "2021001,张三\n2021002,张三丰\n2021003,Ann Lee\n2021004,李四\n2021005,李四\n7,b\n12,c";
        let index = Index::of(&crate::submissions::parse_roster(roster.as_bytes()).unwrap());
        let unknown = |students: &[usize]| Owner::Unknown(students.iter().copied().collect());
        for (path, owner) in [
            ("lab7/s2021001_v12/b", Owner::Sure(0)),
            ("张三丰/main", Owner::Sure(1)),
            ("LeeAnn_55/main", Owner::Sure(2)),
            ("2021005-李四", Owner::Sure(4)),
            ("7_b/c", Owner::Sure(5)),
            ("张三的作业", Owner::Likely(0)),
            ("2021099_张三", Owner::Likely(0)),
            ("2021099_赵六/2021001", Owner::Likely(0)),
            ("2021001/main_2021099", Owner::Sure(0)),
            ("7/main", Owner::Sure(5)),
            ("7.zip/main", Owner::Sure(5)),
            ("wangwu/bone7", Owner::Likely(5)),
            ("wangwu/7", Owner::Likely(5)),
            ("计科7班/赵六", Owner::Likely(5)),
            ("李四", unknown(&[3, 4])),
            ("2021001_Ann Lee", unknown(&[0, 2])),
            ("7/12", unknown(&[5, 6])),
            ("20210011", unknown(&[])),
            ("Joann Lee/1_2", unknown(&[])),
        ] {
            let parts = Vec::from_iter(path.split('/'));
            assert_eq!(index.owner_of(&parts, parts[0]), owner, "{path}");
        }
    }
}
