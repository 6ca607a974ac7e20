//! The supervisor process: starts one program at a time, watches it and leaves nothing of it.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Instant;

use super::{receive, send, sys, tree};
use crate::program::limits::{TICK, Watch};
use crate::program::{End, FOLDER_PREFIX, Job, Run};

/// The first argument of a supervisor. The socket's descriptor and the folder follow.
pub(super) const FLAG: &str = "--internal-supervisor";

/// If this process was started as a supervisor, serves as one and returns its exit code.
pub(crate) fn supervise_if_asked() -> Option<u8> {
    let mut args = std::env::args_os().skip(1);
    if args.next()? != FLAG {
        return None;
    }
    let socket = sys::inherited_socket(args.next()?.to_str()?.parse().ok()?)?;
    let folder = PathBuf::from(args.next()?);
    // It is removed at the end, so it had better be ours.
    if !folder.file_name()?.to_str()?.starts_with(FOLDER_PREFIX) {
        return None;
    }
    let served = Supervisor::new(socket).and_then(|supervisor| supervisor.serve(&folder));
    Some(if served.is_ok() { 0 } else { 2 })
}

struct Supervisor {
    socket: UnixStream,
    /// Readable when a child has exited.
    exits: PipeReader,
    output: File,
}

impl Supervisor {
    fn new(socket: UnixStream) -> io::Result<Supervisor> {
        let output = io::stdout().as_fd().try_clone_to_owned()?.into();
        let exits = sys::become_supervisor(&socket)?;
        Ok(Supervisor { socket, exits, output })
    }

    fn serve(&self, folder: &Path) -> io::Result<()> {
        while let Ok(job) = receive::<Job>(&self.socket) {
            let reply = self.run(&job, folder).map_err(|error| error.to_string());
            if send(&self.socket, &reply).is_err() {
                break;
            }
        }
        // If tempter was killed, nobody else will.
        std::fs::remove_dir_all(folder)
    }

    fn run(&self, job: &Job, folder: &Path) -> io::Result<Run> {
        let (pipe, writer) = io::pipe()?;
        sys::set_nonblocking(&pipe)?;
        let mut stderr = Stderr { pipe, kept: Vec::new(), cap: job.stderr_cap };
        // With no `pre_exec` this is `posix_spawn`, which copies no page tables. The command keeps
        // the pipe's writing end open, so `poll` never spins on end of file.
        let mut command = job.command(folder);
        let child = command.stderr(writer).process_group(0).spawn();
        let pid = child.map_err(|error| io::Error::other(job.cannot_start(&error)))?.id() as i32;

        let mut watch = Watch::new(job);
        let stopped = self.wait(pid, &mut watch, &mut stderr);
        // The leader is not reaped yet, so its id cannot have passed to a stranger.
        sys::kill(-pid);
        sys::kill(pid);
        let reaped = sys::reap(pid);
        kill_orphans();
        let (stopped, (status, usage)) = (stopped?, reaped?);
        stderr.drain();

        let broken = watch.record(usage, self.output.metadata()?.len());
        Ok(Run {
            end: stopped.or(broken).unwrap_or_else(|| end_of(job, status)),
            stdout: Vec::new(),
            stderr: String::from_utf8_lossy(&stderr.kept).into_owned(),
            cpu: watch.cpu,
            memory: watch.memory,
        })
    }

    /// Waits until the program exits (`None`) or breaks a limit.
    fn wait(&self, pid: i32, watch: &mut Watch, stderr: &mut Stderr) -> io::Result<Option<End>> {
        let mut next_tick = Instant::now() + TICK;
        loop {
            let [hung_up, exited, wrote] = sys::poll(
                [self.socket.as_fd(), self.exits.as_fd(), stderr.pipe.as_fd()],
                next_tick.saturating_duration_since(Instant::now()),
            )?;
            if hung_up {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if wrote {
                stderr.drain();
            }
            if exited {
                let _ = (&self.exits).read(&mut [0; 256]);
                if sys::has_exited(pid)? {
                    return Ok(None);
                }
            }
            if Instant::now() >= next_tick {
                if let Some(end) = watch.tick(tree::usage(pid), self.output.metadata()?.len()) {
                    return Ok(Some(end));
                }
                next_tick = Instant::now() + TICK;
            }
        }
    }
}

/// Kills descendants that left the program's process group. On Linux they become our children as
/// their parents die; elsewhere they are out of reach.
fn kill_orphans() {
    while sys::reap_dead_children() {
        let orphans = tree::children(std::process::id() as i32);
        let killed: Vec<i32> = orphans.into_iter().filter(|&pid| sys::kill(pid)).collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = sys::reap(pid);
        }
    }
}

fn end_of(job: &Job, status: ExitStatus) -> End {
    let Some(signal) = status.signal() else {
        return job.end_of_status(status.code().unwrap_or(0));
    };
    let name = match signal {
        libc::SIGXFSZ => return End::Output,
        libc::SIGSEGV => " (SIGSEGV)",
        libc::SIGABRT => " (SIGABRT)",
        libc::SIGFPE => " (SIGFPE)",
        libc::SIGBUS => " (SIGBUS)",
        libc::SIGILL => " (SIGILL)",
        libc::SIGTRAP => " (SIGTRAP)",
        libc::SIGKILL => " (SIGKILL)",
        libc::SIGTERM => " (SIGTERM)",
        _ => "",
    };
    End::Crashed(format!("signal {signal}{name}"))
}

/// The start of a program's standard error. The rest is read and dropped, so it never blocks.
struct Stderr {
    pipe: PipeReader,
    kept: Vec<u8>,
    cap: usize,
}

impl Stderr {
    fn drain(&mut self) {
        let mut buffer = [0; 1 << 16];
        let read = self.pipe.read(&mut buffer).unwrap_or(0);
        self.kept.extend_from_slice(&buffer[..read.min(self.cap - self.kept.len())]);
    }
}
