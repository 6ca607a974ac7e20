//! Undoes the names that course sites give to their downloads, so that each student has a folder in
//! which the files have their own names again. Chaoxing needs nothing: it has a zip for each student.

use std::collections::{HashMap, HashSet};

use super::files::{HandedFile, Kind};

/// What a site's name for a file says.
struct SiteName {
    /// Tells the student from others of the same name.
    folder: String,
    /// The part that a roster may have.
    student: String,
    /// The file's own name. It is empty for a folder.
    file: String,
    /// It grows with the time of the upload.
    upload: Option<u64>,
}

/// Moves the files into their students' folders. Returns, for the name of each such folder, the part
/// of it that says who the student is.
pub(super) fn regroup(files: &mut [HandedFile]) -> HashMap<String, String> {
    let canvas_folders = canvas_folders(files);
    let mut students = HashMap::new();
    for file in files {
        for at in 0..file.place.len() {
            let is_canvas = canvas_folders.contains(&file.place[..at]);
            let parse = if is_canvas { of_canvas } else { of_moodle };
            let Some(name) = parse(&file.place[at]) else { continue };
            file.place[at] = name.folder.clone();
            if !name.file.is_empty() {
                file.place.insert(at + 1, name.file);
            }
            if let Some(upload) = name.upload {
                file.times = vec![upload];
            }
            students.insert(name.folder, name.student);
            break;
        }
    }
    students
}

/// Other people's names may look like those of Canvas, so all files in the folder must have such
/// names, and be of several students.
fn canvas_folders(files: &[HandedFile]) -> HashSet<Vec<String>> {
    let mut students_by_folder: HashMap<&[String], HashSet<Option<String>>> = HashMap::new();
    for file in files.iter().filter(|file| !matches!(file.kind, Kind::Ignored | Kind::Teachers)) {
        if let Some((name, folder)) = file.place.split_last() {
            students_by_folder
                .entry(folder)
                .or_default()
                .insert(of_canvas(name).map(|it| it.folder));
        }
    }
    students_by_folder.retain(|_, students| students.len() > 1 && !students.contains(&None));
    students_by_folder.into_keys().map(Vec::from).collect()
}

/// `doejohn_LATE_1234_98765_main.c`, or `doejohn_1234_text.html` for text that was typed in.
fn of_canvas(name: &str) -> Option<SiteName> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (number, rest) = rest.split_once('_')?;
    number.parse::<u64>().ok()?;
    let (upload, file) = match rest.split_once('_') {
        Some((upload, file)) => (Some(upload.parse().ok()?), file),
        None if ["text.html", "link.html"].contains(&rest) => (None, rest),
        None => return None,
    };
    let folder = format!("{student}_{number}");
    Some(SiteName { student: folder.clone(), folder, file: file.into(), upload })
}

/// `John Doe_1234_assignsubmission_file_`, perhaps followed by the name of a file. The number is
/// Moodle's own, and not the student's.
fn of_moodle(name: &str) -> Option<SiteName> {
    let (folder, rest) = name.split_once("_assignsubmission_")?;
    let student = folder.rsplit_once('_')?.0.into();
    let file = rest.split_once('_').unwrap_or_default().1.into();
    Some(SiteName { folder: folder.into(), student, file, upload: None })
}

/// The name that a file had before Canvas numbered a new upload of it, as in `maze-1.h`.
pub(super) fn without_upload_number(name: &str) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;
    let (stem, number) = stem.rsplit_once('-')?;
    number.parse::<u8>().is_ok().then(|| format!("{stem}.{extension}"))
}
