//! The system calls that the standard library lacks.

use std::fs::File;
use std::io::{self, PipeReader};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fs::OFlags;
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

use crate::MIB;

/// No program may fill the disk.
const LARGEST_FILE: u64 = 1024 * MIB;

/// A file that has no name and so cannot be left behind; in memory where that is possible.
pub fn unnamed_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(file) = rustix::fs::memfd_create("tempter", rustix::fs::MemfdFlags::CLOEXEC) {
        return Ok(file.into());
    }
    tempfile::tempfile()
}

/// Whether whoever started this process set `signal` to be ignored.
#[allow(unsafe_code)] // No safe crate reads a signal's disposition.
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// A pipe that gets a byte whenever one of `signals` arrives.
pub fn signal_pipe(signals: impl IntoIterator<Item = i32>) -> io::Result<PipeReader> {
    let (reader, writer) = io::pipe()?;
    for signal in signals {
        signal_hook::low_level::pipe::register(signal, writer.try_clone()?)?;
    }
    // With no writer left, the reader would always be ready.
    std::mem::forget(writer);
    Ok(reader)
}

/// Sets this process up to supervise. A step that fails only leaves a protection out.
pub fn become_supervisor() {
    // A session of its own keeps the terminal's signals away.
    let _ = process::setsid();
    // Programs inherit these limits.
    for (resource, most) in [(Resource::Core, 0), (Resource::Fsize, LARGEST_FILE)] {
        let _ = process::setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
    #[cfg(target_os = "linux")]
    {
        let _ = process::set_child_subreaper(Some(process::getpid()));
        // Killing tempter by name must spare the process that cleans up after it.
        let _ = rustix::thread::set_name(c"run-supervisor");
    }
}

/// `None` if there is no limit.
pub fn stack_limit() -> Option<u64> {
    process::getrlimit(Resource::Stack).current
}

/// Sets the limit that programs inherit, as far as the system allows.
pub fn set_stack_limit(bytes: Option<u64>) {
    let maximum = process::getrlimit(Resource::Stack).maximum;
    let current = [bytes, maximum].into_iter().flatten().min();
    let _ = process::setrlimit(Resource::Stack, Rlimit { current, maximum });
}

pub fn set_nonblocking(pipe: impl AsFd) -> io::Result<()> {
    Ok(rustix::fs::fcntl_setfl(pipe, OFlags::NONBLOCK)?)
}

/// Which of `fds` are readable or closed. A signal ends the wait early, with none.
pub fn poll<const N: usize>(fds: [BorrowedFd; N], most: Option<Duration>) -> io::Result<[bool; N]> {
    let mut fds = fds.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
    let timeout = most.and_then(|time| Timespec::try_from(time).ok());
    match rustix::event::poll(&mut fds, timeout.as_ref()) {
        Ok(_) | Err(Errno::INTR) => Ok(fds.map(|fd| !fd.revents().is_empty())),
        Err(error) => Err(error.into()),
    }
}

/// Kills a child and its process group.
pub fn kill_group(leader: Pid) {
    let _ = process::kill_process_group(leader, Signal::KILL);
    let _ = process::kill_process(leader, Signal::KILL);
}

/// Kills a child and waits for it. Says whether that was allowed.
pub fn kill_and_reap(child: i32) -> bool {
    let Some(child) = Pid::from_raw(child) else { return false };
    let is_killed = process::kill_process(child, Signal::KILL).is_ok();
    if is_killed {
        let _ = process::waitpid(Some(child), WaitOptions::empty());
    }
    is_killed
}

/// Whether a child has exited. It is left unreaped.
pub fn has_exited(child: Pid) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let status = process::waitid(WaitId::Pid(child), options)?;
    Ok(status.is_some_and(|status| status.exited() || status.killed() || status.dumped()))
}

/// Reaps every child that has exited, and says whether others still live.
pub fn reap_dead_children() -> bool {
    loop {
        match process::wait(WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            Ok(None) => return true,
            Err(_) => return false,
        }
    }
}

/// A test binary has no `main` of ours to call `supervise_if_asked`, so the loader calls it.
#[cfg(test)]
#[allow(unsafe_code)]
#[used]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_os = "macos"), unsafe(link_section = ".init_array"))]
static SUPERVISE_IN_TESTS: extern "C" fn() = {
    extern "C" fn supervise() {
        if let Some(code) = super::supervise_if_asked() {
            std::process::exit(code.into());
        }
    }
    supervise
};
