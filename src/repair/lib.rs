//! Edits to a source, and the search among them, over tests given as text. It knows no maze.
