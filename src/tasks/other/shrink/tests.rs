use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;

type Rows = Vec<Vec<i64>>;

fn shrunk(
    input: &str,
    is_valid: &(dyn Fn(&str) -> bool + Sync),
    fails: fn(&str) -> bool,
) -> String {
    assert!(is_valid(input) && fails(input));
    let mut shrinker = Shrinker {
        text: Text::of(input.into()),
        best: None,
        is_valid,
        fails: &|text| (is_valid(text) && fails(text)).then_some(()),
        must_stop: &|| false,
        passed: Mutex::default(),
        pool: Pool { jobs: 1, progress: &Unwatched },
    };
    shrinker.run();
    shrinker.text.whole
}

/// Empty unless the text is strictly lines of numbers.
fn rows(text: &str) -> Rows {
    let row = |line: &str| line.split(' ').map(|word| word.parse().ok()).collect();
    text.lines().map(row).collect::<Option<_>>().unwrap_or_default()
}

fn is_array(rows: &[Vec<i64>]) -> bool {
    matches!(rows, [count, items] if count[..] == [items.len() as i64])
}

#[test]
fn items_go_with_their_count_and_equal_numbers_are_lowered_together() {
    let has_twins =
        |text: &str| HashSet::<&i64>::from_iter(&rows(text)[1]).len() < rows(text)[1].len();
    let input = "7\n90 -812 33 5 -812 64 7\n";
    assert_eq!(shrunk(input, &|text| is_array(&rows(text)), has_twins), "2\n0 0\n");
}

#[test]
fn a_permutation_stays_one() {
    let is_valid = |text: &str| {
        let rows = rows(text);
        is_array(&rows) && (1..=rows[0][0]).all(|value| rows[1].contains(&value))
    };
    let falls_twice =
        |text: &str| rows(text)[1].windows(3).any(|it| it[0] > it[1] && it[1] > it[2]);
    assert_eq!(shrunk("8\n1 7 5 2 8 3 4 6\n", &is_valid, falls_twice), "3\n3 2 1\n");
}

#[test]
fn cases_of_unlike_lengths_are_told_apart() {
    let is_valid = |text: &str| {
        let rows = rows(text);
        let mut at = 1;
        for _ in 0..rows.first().map_or(0, |row| row[0]) {
            let Some([count @ (1..)]) = rows.get(at).map(Vec::as_slice) else { return false };
            at += 1 + *count as usize;
        }
        at > 1 && at == rows.len() && rows.iter().all(|row| row.len() == 1)
    };
    let input = "3\n2\n5\n6\n4\n8\n77\n9\n3\n1\n4\n";
    assert_eq!(shrunk(input, &is_valid, |text| text.contains("77")), "1\n1\n77\n");
}

#[test]
fn a_tree_loses_vertices_and_stays_a_tree() {
    let is_tree = |text: &str| {
        let rows = rows(text);
        let Some((&[count], edges)) = rows.split_first().map(|(it, rest)| (&it[..], rest)) else {
            return false;
        };
        let mut reached = vec![1];
        for edge in edges.iter().cycle().take(edges.len().pow(2)).filter(|edge| edge.len() == 2) {
            if edge.iter().any(|end| reached.contains(end)) {
                reached.extend(edge);
            }
        }
        edges.len() as i64 == count - 1 && (1..=count).all(|vertex| reached.contains(&vertex))
    };
    let has_a_fork = |text: &str| {
        let ends = rows(text)[1..].concat();
        ends.iter().any(|vertex| ends.iter().filter(|end| *end == vertex).count() > 2)
    };
    let input = "8\n5 2\n8 1\n2 7\n3 7\n7 8\n6 4\n4 3\n";
    assert_eq!(shrunk(input, &is_tree, has_a_fork).len(), "4\n1 2\n1 3\n1 4\n".len());
}

#[test]
fn a_grid_loses_rows_and_columns_and_keeps_its_line_ends() {
    let is_grid = |text: &str| {
        let lines: Vec<&str> = text.split_terminator("\r\n").collect();
        let Some((head, grid @ [first, ..])) = lines.split_first() else { return false };
        *head == format!("{} {}", grid.len(), first.len())
            && grid.iter().all(|it| it.len() == first.len())
    };
    let input = "3 4\r\n....\r\n.##.\r\n....\r\n";
    assert_eq!(shrunk(input, &is_grid, |text| text.contains("##")), "1 2\r\n##\r\n");
}

#[test]
fn no_text_makes_an_edit_panic() {
    let words = [
        "0", "1", "2", "3", "7", "-4", "1.50", "007", "ab", "骨头", "-", " ", " ", " ", "\n", "\n",
        "\r\n",
    ];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..1500 {
        let length = random.random_range(1..24);
        let text: String =
            (0..length).map(|_| words[random.random_range(0..words.len())]).collect();
        let (input, passed) = (Text::of(text.clone()), Mutex::default());
        let (is_valid, must_stop) = (&|_: &str| true, &|| false);
        let fails = &|edited: &str| (Blob::from(edited).fingerprint() % 16 == 0).then_some(());
        let pool = Pool { jobs: 1, progress: &Unwatched };
        let mut shrinker =
            Shrinker { text: input, best: None, is_valid, fails, must_stop, passed, pool };
        shrinker.run();
        assert!(shrinker.text.whole.len() <= text.len());
    }
}
