//! Copies the committed corpus to where `cargo fuzz run TARGET` looks for one. What the fuzzer adds
//! there stays out of the committed folder.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../corpus");
    for target in fs::read_dir("fuzz_targets")? {
        let name = target?.path().with_extension("");
        let name = name.file_name().expect("it is a file");
        let copies = Path::new("corpus").join(name).join("committed");
        println!("cargo::rerun-if-changed={}", copies.display());
        fs::create_dir_all(&copies)?;
        for file in fs::read_dir(Path::new("../corpus").join(name))? {
            let file = file?;
            let (bytes, copy) = (fs::read(file.path())?, copies.join(file.file_name()));
            // Writing a file again would make Cargo run this script again.
            if fs::read(&copy).ok().as_ref() != Some(&bytes) {
                fs::write(copy, bytes)?;
            }
        }
    }
    Ok(())
}
