//! Self-contained pages. The templates escape all text; only our own SVG goes in as it is.

use askama::Template;

use super::{data, stress, text};
use crate::maze::text::judge_input;
use crate::maze::{MAX_SIDE, MAX_TIME, MIN_SIDE, Maze};
use crate::solve::solve;

/// A page draws at most this many mazes of a file.
const DRAWN: usize = 250;

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "stress.html")]
struct StressPage<'a> {
    summary: &'a stress::Summary,
}

#[derive(Template)]
#[template(config = "src/report/askama.toml", path = "data.html")]
struct DataPage<'a> {
    summary: &'a data::Summary<'a>,
}

pub(crate) fn stress(summary: &stress::Summary) -> askama::Result<String> {
    StressPage { summary }.render().map(|page| text::harmless(&page))
}

pub(crate) fn data(summary: &data::Summary) -> askama::Result<String> {
    DataPage { summary }.render().map(|page| text::harmless(&page))
}

/// A maze with its walk and answer, ten units to a cell. Only a large one has room for the seconds.
fn figure(maze: &Maze, is_large: bool) -> String {
    let ((rows, cols), walk) = (maze.shape(), solve(maze));
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let centre = |(row, col): (usize, usize)| (col * 10 + 5, row * 10 + 5);
    let square = |(row, col): (usize, usize)| format!("M{} {}h10v10h-10z", col * 10, row * 10);
    let [walls, floor] = [false, true].map(|open| {
        cells().filter(|&cell| maze.is_open(cell) == open).map(square).collect::<String>()
    });
    let (width, height, scale) = (cols * 10, rows * 10, if is_large { 6 } else { 2 });
    let mut svg = format!(
        "<svg role='img' aria-label='{}' viewBox='0 0 {width} {height}' width='{}' height='{}'><path class='wall' d='{walls}'/><path class='floor' d='{floor}'/>",
        text::one_line(maze),
        width * scale,
        height * scale
    );
    let steps: Vec<_> = walk.iter().flat_map(|walk| walk.cells()).collect();
    let points: String =
        steps.iter().map(|&cell| centre(cell)).map(|(x, y)| format!("{x},{y} ")).collect();
    svg.extend(walk.map(|_| format!("<polyline points='{points}'/>")));
    let seconds =
        steps.iter().enumerate().filter(|&(_, &cell)| is_large && maze.symbol(cell) == '.');
    let ends = [(maze.start(), "start", "S".into()), (maze.door(), "door", "D".into())];
    for (cell, class, label) in
        seconds.map(|(second, &cell)| (cell, "step", second.to_string())).chain(ends)
    {
        let (x, y) = centre(cell);
        svg += &format!(
            "<g class='{class}'><circle cx='{x}' cy='{y}' r='3.6'/><text x='{x}' y='{y}'>{label}</text></g>"
        );
    }
    let (time, answer) = (maze.time(), text::answer(walk.is_some()));
    format!("<figure>{svg}</svg><figcaption>T = {time}: <b>{answer}</b></figcaption></figure>")
}
