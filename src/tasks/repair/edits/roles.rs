//! Guesses which variables of a program hold N, M, T, the start, the door and the grid.

use tempter_repair::syntax::{Kind, Node, Roles, Tree};

/// A case starts with N, M and T.
pub const HEADER_LENGTH: usize = 3;

/// A row and a column, as the program writes them.
pub(super) type Coordinates<'a> = [&'a str; 2];

pub(super) struct MazeRoles<'a> {
    /// N, M and T, at the place where they are read.
    pub header: Option<[Node<'a>; HEADER_LENGTH]>,
    pub start: Option<Coordinates<'a>>,
    pub door: Option<Coordinates<'a>>,
    /// The array whose cells are compared with characters.
    pub grid: Option<&'a str>,
}

impl<'a> MazeRoles<'a> {
    pub fn of(tree: &'a Tree, roles: &Roles<'a>) -> MazeRoles<'a> {
        let root = tree.root();
        MazeRoles {
            header: roles.header.first_chunk().copied(),
            start: place_of(root, "S"),
            door: place_of(root, "D"),
            grid: grid(root),
        }
    }
}

/// The first `if` that compares a cell with this letter and stores something, and the letter in it.
pub(super) fn test_for<'a>(root: Node<'a>, letter: &str) -> Option<(Node<'a>, Node<'a>)> {
    root.all(Kind::If).into_iter().find_map(|test| {
        let literal = test.condition()?.subtree().find(|node| node.quoted() == Some(letter))?;
        (!test.body()?.all(Kind::Assignment).is_empty()).then_some((test, literal))
    })
}

/// The two variables that the program sets when it finds this letter.
fn place_of<'a>(root: Node<'a>, letter: &str) -> Option<Coordinates<'a>> {
    for test in root.all(Kind::If) {
        let (Some(condition), Some(body)) = (test.condition(), test.body()) else { continue };
        if !condition.subtree().any(|node| node.quoted() == Some(letter)) {
            continue;
        }
        let mut targets = Vec::new();
        for left in body.all(Kind::Assignment).into_iter().filter_map(|it| it.field("left")) {
            match left.kind() {
                Kind::Index => {}
                Kind::Name | Kind::Member => targets.push(left.text()),
                _ => targets.extend(left.parts().into_iter().map(Node::text)),
            }
        }
        if let Some(&pair) = targets.first_chunk() {
            return Some(pair);
        }
    }
    None
}

fn grid(root: Node<'_>) -> Option<&str> {
    root.all(Kind::Binary).into_iter().find_map(|comparison| {
        let (cell, letter) = comparison.operands()?;
        let (array, indices) = cell.indexed();
        (letter.quoted().is_some() && indices.len() == 2).then(|| array.text())
    })
}
