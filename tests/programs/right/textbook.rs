// The textbook search: free-cell, distance and parity cuts.
use std::io::{self, Read};

type Cell = (usize, usize);

fn escapes(free: &mut [[bool; 8]; 8], (x, y): Cell, door: Cell, left: usize) -> bool {
    let distance = x.abs_diff(door.0) + y.abs_diff(door.1);
    if distance == 0 {
        return left == 0;
    }
    if distance > left || (left - distance) % 2 == 1 {
        return false;
    }
    free[x][y] = false;
    let found = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        .into_iter()
        .any(|(a, b)| free[a][b] && escapes(free, (a, b), door, left - 1));
    free[x][y] = true;
    found
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    loop {
        let header: Vec<usize> = words.by_ref().take(3).map(|w| w.parse().unwrap()).collect();
        let [n @ 1..=6, _, t] = header[..] else { break };
        let (mut free, mut start, mut door, mut cells) = ([[false; 8]; 8], (0, 0), (0, 0), 0);
        for (i, row) in (1..).zip(words.by_ref().take(n)) {
            for (j, c) in (1..).zip(row.chars()) {
                free[i][j] = c != 'X';
                cells += usize::from(c != 'X');
                match c {
                    'S' => start = (i, j),
                    'D' => door = (i, j),
                    _ => {}
                }
            }
        }
        println!("{}", if t < cells && escapes(&mut free, start, door, t) { "YES" } else { "NO" });
    }
}
