//! Self-contained pages. The templates escape all text; only our own SVG goes in as it is.

use askama::Template;
use tempter_core::maze::Maze;
use tempter_core::maze::text::answer_word;
use tempter_core::solve::Solved;
use tempter_core::solve::savings::Savings;
use tempter_support::text::harmless;
use tempter_support::tr;

use super::commands::cuts;
use super::drawing::one_line;

/// The side of a cell, in the SVG's own units.
const CELL: usize = 10;
const DISC_RADIUS: f32 = 3.6;

/// Only a large figure has space to number the steps of its walk.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FigureSize {
    Small,
    Large,
}

impl FigureSize {
    fn pixels_per_unit(self) -> usize {
        match self {
            FigureSize::Small => 2,
            FigureSize::Large => 6,
        }
    }
}

#[derive(Template)]
#[template(path = "cuts.html")]
struct CutsPage<'a> {
    savings: &'a Savings,
}

pub(crate) fn cuts(savings: &Savings) -> askama::Result<String> {
    render(CutsPage { savings })
}

/// Whether the text is one of these pages, from this release or an earlier one.
pub(crate) fn is_our_page(text: &str) -> bool {
    text.starts_with("<!doctype html>") && text.contains(".door circle { fill: var(--bad); }")
}

pub(super) fn render(page: impl Template) -> askama::Result<String> {
    Ok(harmless(&page.render()?))
}

/// Draws a maze with its walk and answer, as HTML.
pub(super) fn figure(solved: &Solved, size: FigureSize) -> String {
    let Solved { maze, walk, .. } = solved;
    let (width, height, scale) = (maze.cols() * CELL, maze.rows() * CELL, size.pixels_per_unit());
    let mut svg = format!(
        "<svg role='img' aria-label='{}' viewBox='0 0 {width} {height}' width='{}' height='{}'>",
        one_line(maze),
        width * scale,
        height * scale
    );
    svg += &format!("<path class='wall' d='{}'/>", squares(maze, |cell| !maze.is_open(cell)));
    svg += &format!("<path class='floor' d='{}'/>", squares(maze, |cell| maze.is_open(cell)));
    if let Some(walk) = walk {
        let points: String = walk.cells().map(centre).map(|(x, y)| format!("{x},{y} ")).collect();
        svg += &format!("<polyline points='{points}'/>");
        for (step, cell) in walk.cells().enumerate() {
            if size == FigureSize::Large && maze.symbol(cell) == '.' {
                svg += &disc(cell, "step", &step.to_string());
            }
        }
    }
    svg += &disc(maze.start(), "start", "S");
    svg += &disc(maze.door(), "door", "D");
    let (time, answer) = (maze.time(), answer_word(solved.is_yes()));
    format!("<figure>{svg}</svg><figcaption>T = {time}: <b>{answer}</b></figcaption></figure>")
}

/// An SVG path with a square for each wanted cell.
fn squares(maze: &Maze, is_wanted: impl Fn((usize, usize)) -> bool) -> String {
    let mut path = String::new();
    for row in 0..maze.rows() {
        for col in (0..maze.cols()).filter(|&col| is_wanted((row, col))) {
            path += &format!("M{} {}h{CELL}v{CELL}h-{CELL}z", col * CELL, row * CELL);
        }
    }
    path
}

fn centre((row, col): (usize, usize)) -> (usize, usize) {
    (col * CELL + CELL / 2, row * CELL + CELL / 2)
}

fn disc(cell: (usize, usize), class: &str, label: &str) -> String {
    let (x, y) = centre(cell);
    let circle = format!("<circle cx='{x}' cy='{y}' r='{DISC_RADIUS}'/>");
    format!("<g class='{class}'>{circle}<text x='{x}' y='{y}'>{label}</text></g>")
}
