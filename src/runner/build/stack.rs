//! Lets the stack of a program grow to the memory limit, on the systems that fix its size when the
//! program is linked. Elsewhere the launcher sets it for each run.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::executor::MIB;

/// The most that macOS, and a 32-bit program on Windows, can set aside.
const LARGEST: u64 = 512 * MIB;

/// Where a Windows executable says where its header is.
const HEADER_POINTER: u64 = 0x3c;
/// The place of `SizeOfStackReserve` in that header, for both 32 and 64 bits.
const STACK_SIZE_FIELD: u64 = 96;

fn size_for(memory_limit: u64) -> u64 {
    memory_limit.next_multiple_of(MIB).min(LARGEST)
}

pub(super) fn flag_for_macos(memory_limit: u64) -> String {
    format!("-Wl,-stack_size,{:#x}", size_for(memory_limit))
}

/// Each linker for Windows has a flag of its own for this, but the field is the same after all.
pub(super) fn set_in_windows_executable(path: &Path, memory_limit: u64) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let mut header = [0; 4];
    file.seek(SeekFrom::Start(HEADER_POINTER))?;
    file.read_exact(&mut header)?;
    file.seek(SeekFrom::Start(u64::from(u32::from_le_bytes(header)) + STACK_SIZE_FIELD))?;
    file.write_all(&(size_for(memory_limit) as u32).to_le_bytes())
}
