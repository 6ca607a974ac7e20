//! Safe wrappers for the system calls that the standard library lacks.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, PipeReader};
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, IntoRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::Duration;

use crate::program::limits::{MIB, Usage};

fn check(result: i32) -> io::Result<i32> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// A file that has no name and so cannot be left behind; in memory where that is possible.
pub fn unnamed_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    // SAFETY: the name is a C string, and the new descriptor has no other owner.
    unsafe {
        if let Ok(fd) = check(libc::memfd_create(c"tempter".as_ptr(), libc::MFD_CLOEXEC)) {
            return Ok(File::from_raw_fd(fd));
        }
    }
    tempfile::tempfile()
}

/// Starts `command` out of reach of the terminal's signals, and lets it inherit `socket`.
pub fn spawn_detached(mut command: Command, socket: &UnixStream) -> io::Result<Child> {
    let fd = socket.as_raw_fd();
    // SAFETY: both calls are async-signal-safe, and `socket` outlives the spawn.
    unsafe {
        command.pre_exec(move || {
            check(libc::setsid())?;
            check(libc::fcntl(fd, libc::F_SETFD, 0)).map(drop)
        });
    }
    command.spawn()
}

/// Takes the socket that [`spawn_detached`] passed, and keeps it from our own children.
pub fn inherited_socket(fd: RawFd) -> Option<UnixStream> {
    // SAFETY: `fcntl` shows that the descriptor is open, and this early in the process nothing
    // owns one above standard error.
    unsafe {
        (fd > 2 && libc::fcntl(fd, libc::F_SETFD, libc::FD_CLOEXEC) == 0)
            .then(|| UnixStream::from_raw_fd(fd))
    }
}

static EXITS: AtomicI32 = AtomicI32::new(-1);
static SOCKET: AtomicI32 = AtomicI32::new(-1);

extern "C" fn on_signal(signal: i32) {
    // SAFETY: both calls are async-signal-safe, and the buffer holds the one byte written.
    unsafe {
        if signal == libc::SIGCHLD {
            libc::write(EXITS.load(Relaxed), [0u8].as_ptr().cast(), 1);
        } else {
            libc::shutdown(SOCKET.load(Relaxed), libc::SHUT_RD);
        }
    }
}

/// Whether whoever started this process set `signal` to be ignored.
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Sets this process up to supervise. The pipe gets a byte whenever a child exits, and a request
/// to terminate looks like a closed `socket`, so that it too ends in a clean-up.
pub fn become_supervisor(socket: &UnixStream) -> io::Result<PipeReader> {
    let (reader, writer) = io::pipe()?;
    set_nonblocking(&writer)?;
    EXITS.store(writer.into_raw_fd(), Relaxed);
    SOCKET.store(socket.as_raw_fd(), Relaxed);
    // SAFETY: the handler has the right signature, a zeroed signal set is valid, and every pointer
    // is to a live value.
    unsafe {
        let mut handled: libc::sigset_t = std::mem::zeroed();
        for signal in [libc::SIGCHLD, libc::SIGTERM, libc::SIGINT, libc::SIGHUP] {
            if signal != libc::SIGCHLD && is_ignored(signal) {
                continue;
            }
            libc::signal(signal, on_signal as extern "C" fn(i32) as libc::sighandler_t);
            libc::sigaddset(&mut handled, signal);
        }
        libc::sigprocmask(libc::SIG_UNBLOCK, &handled, std::ptr::null_mut());
        // Programs inherit these: no core dumps, and no file that fills the disk.
        for (resource, most) in [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_FSIZE, 1024 * MIB)] {
            libc::setrlimit(resource, &libc::rlimit { rlim_cur: most as _, rlim_max: most as _ });
        }
        #[cfg(target_os = "linux")]
        {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
            // Killing tempter by name must spare the process that cleans up after it.
            libc::prctl(libc::PR_SET_NAME, c"run-supervisor".as_ptr());
        }
    }
    Ok(reader)
}

pub fn set_nonblocking(pipe: &impl AsRawFd) -> io::Result<()> {
    // SAFETY: the call takes no pointers.
    check(unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) }).map(drop)
}

/// Which of `fds` are readable or closed. A signal ends the wait early, with none.
pub fn poll<const N: usize>(fds: [BorrowedFd; N], timeout: Duration) -> io::Result<[bool; N]> {
    let mut fds =
        fds.map(|fd| libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 });
    let millis = timeout.as_micros().div_ceil(1000) as i32;
    // SAFETY: the array holds `N` entries.
    match check(unsafe { libc::poll(fds.as_mut_ptr(), N as _, millis) }) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
        _ => Ok(fds.map(|fd| fd.revents != 0)),
    }
}

/// Kills a process, or a group if `pid` is negative, and says whether that was allowed.
pub fn kill(pid: i32) -> bool {
    // SAFETY: the call takes no pointers.
    unsafe { libc::kill(pid, libc::SIGKILL) == 0 }
}

/// Whether a child has exited. It is left unreaped.
pub fn has_exited(pid: i32) -> io::Result<bool> {
    // SAFETY: zeroes are a valid `siginfo_t`, which the call fills in or leaves alone.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        check(libc::waitid(libc::P_PID, pid as _, &mut info, flags))?;
        Ok(matches!(info.si_code, libc::CLD_EXITED | libc::CLD_KILLED | libc::CLD_DUMPED))
    }
}

/// Waits for a child and returns what it, and the children that it waited for, used.
pub fn reap(pid: i32) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: zeroes are a valid `rusage`, and both pointers are to live values. Our handlers
    // restart the call.
    let used = unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        check(libc::wait4(pid, &mut status, 0, &mut used))?;
        used
    };
    let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
    let cpu = time(used.ru_utime) + time(used.ru_stime);
    let memory = used.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory, ..Usage::default() }))
}

/// Reaps every child that has exited, and says whether others still live.
pub fn reap_dead_children() -> bool {
    loop {
        // SAFETY: the status pointer may be null.
        let reaped = unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) };
        if reaped <= 0 {
            return reaped == 0;
        }
    }
}

/// The units of `/proc`: clock ticks in a second, and bytes in a page.
#[cfg(not(target_os = "macos"))]
pub fn proc_units() -> (u64, u64) {
    // SAFETY: the calls take no pointers.
    unsafe { (libc::sysconf(libc::_SC_CLK_TCK) as u64, libc::sysconf(libc::_SC_PAGESIZE) as u64) }
}

/// A test binary has no `main` of ours to call `supervise_if_asked`, so the loader calls it.
#[cfg(test)]
#[used]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_os = "macos"), unsafe(link_section = ".init_array"))]
static SUPERVISE_IN_TESTS: extern "C" fn() = {
    extern "C" fn supervise() {
        if let Some(code) = crate::program::supervise_if_asked() {
            std::process::exit(code.into());
        }
    }
    supervise
};
