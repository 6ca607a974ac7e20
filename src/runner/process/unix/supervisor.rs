//! The supervisor process: starts one program at a time, watches it and leaves nothing of it.

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Instant;

use rustix::process::Pid;
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use wait4::{ResUse, Wait4};

use super::socket::{receive, send};
use super::{sys, tree};
use crate::process::job::{FOLDER_PREFIX, Job};
use crate::process::meter::{Meter, TICK, Usage};
use crate::{Crash, End, Run};

/// The first argument of a supervisor. The folder follows.
pub(super) const FLAG: &str = "--internal-supervisor";

/// If this process was started as a supervisor, serves as one and returns its exit code.
pub fn supervise_if_asked() -> Option<u8> {
    let mut args = std::env::args_os().skip(1);
    if args.next()? != FLAG {
        return None;
    }
    let folder = PathBuf::from(args.next()?);
    let socket = UnixStream::from(io::stderr().as_fd().try_clone_to_owned().ok()?);
    // The folder is removed at the end, so check that it was tempter that started this process.
    if socket.local_addr().is_err() || !folder.file_name()?.to_str()?.starts_with(FOLDER_PREFIX) {
        return None;
    }
    let served = Supervisor::new(socket).and_then(|supervisor| supervisor.serve(&folder));
    Some(u8::from(served.is_err()))
}

struct Supervisor {
    socket: UnixStream,
    /// Readable when a child has exited.
    exits: PipeReader,
    /// Readable once this process has been asked to end, which also ends in a clean-up.
    told_to_end: PipeReader,
    output: File,
    /// The limit on the stack with which tempter was started.
    users_stack: Option<u64>,
}

impl Supervisor {
    fn new(socket: UnixStream) -> io::Result<Supervisor> {
        sys::become_supervisor();
        let endings = [SIGTERM, SIGINT, SIGHUP].into_iter().filter(|&s| !sys::is_ignored(s));
        Ok(Supervisor {
            socket,
            exits: sys::signal_pipe([SIGCHLD])?,
            told_to_end: sys::signal_pipe(endings)?,
            output: io::stdout().as_fd().try_clone_to_owned()?.into(),
            users_stack: sys::stack_limit(),
        })
    }

    fn serve(&self, folder: &Path) -> io::Result<()> {
        while let Some(job) = self.next_job() {
            let reply = match self.run(&job) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => break,
                run => run.map_err(|error| error.to_string()),
            };
            if send(&self.socket, &reply).is_err() {
                break;
            }
        }
        // If tempter was killed, nobody else will remove the folder.
        std::fs::remove_dir_all(folder)
    }

    fn next_job(&self) -> Option<Job> {
        loop {
            match sys::poll([self.told_to_end.as_fd(), self.socket.as_fd()], None).ok()? {
                [true, _] => return None,
                [false, true] => return receive(&self.socket).ok(),
                [false, false] => {}
            }
        }
    }

    fn run(&self, job: &Job) -> io::Result<Run> {
        let (pipe, writer) = io::pipe()?;
        sys::set_nonblocking(&pipe)?;
        let mut stderr = Stderr { pipe, kept: Vec::new(), cap: job.stderr_cap };
        // With no `pre_exec` this is `posix_spawn`, which copies no page tables. The command keeps
        // the pipe's writing end open, so `poll` never spins on end of file.
        let mut command = job.command();
        sys::set_stack_limit(job.stack.or(self.users_stack));
        let child = command.stderr(writer).process_group(0).spawn()?;
        let pid = Pid::from_child(&child);

        let mut meter = Meter::new(job);
        let stopped = self.wait(pid, &mut meter, &mut stderr);
        // The leader is not reaped yet, so its id cannot belong to another process.
        sys::kill_group(pid);
        let reaped = child.wait4();
        kill_orphans();
        let (stopped, ResUse { status, rusage }) = (stopped?, reaped?);
        stderr.drain();

        let cpu = rusage.utime + rusage.stime;
        let usage = Usage { cpu, memory: rusage.maxrss, ..Usage::default() };
        let end = meter.finish(usage, self.output.metadata()?.len(), end_of(job, status));
        Ok(Run {
            end: stopped.unwrap_or(end),
            stdout: Vec::new(),
            stderr: String::from_utf8_lossy(&stderr.kept).into_owned(),
            cpu: meter.cpu,
            memory: meter.memory,
        })
    }

    /// Waits until the program exits (`None`) or breaks a limit.
    fn wait(&self, pid: Pid, meter: &mut Meter, stderr: &mut Stderr) -> io::Result<Option<End>> {
        let mut next_tick = Instant::now() + TICK;
        loop {
            let [hung_up, told_to_end, exited, wrote] = sys::poll(
                [
                    self.socket.as_fd(),
                    self.told_to_end.as_fd(),
                    self.exits.as_fd(),
                    stderr.pipe.as_fd(),
                ],
                Some(next_tick.saturating_duration_since(Instant::now())),
            )?;
            if hung_up || told_to_end {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if wrote {
                stderr.drain();
            }
            if exited {
                let _ = (&self.exits).read(&mut [0; 256]);
            }
            // SIGCHLD may have been blocked by whoever started tempter, so each tick checks too.
            let is_tick = Instant::now() >= next_tick;
            if (exited || is_tick) && sys::has_exited(pid)? {
                return Ok(None);
            }
            if is_tick {
                let usage = tree::usage(pid.as_raw_pid());
                if let Some(end) = meter.tick(usage, self.output.metadata()?.len()) {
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
        let mut killed_any = false;
        for orphan in tree::children(std::process::id() as i32) {
            killed_any |= sys::kill_and_reap(orphan);
        }
        if !killed_any {
            return;
        }
    }
}

fn end_of(job: &Job, status: ExitStatus) -> End {
    match status.signal() {
        None => job.end_of_status(status.code().unwrap_or(0)),
        Some(SIGXFSZ) => End::TooMuchOutput,
        Some(signal) => End::Crashed(Crash::Signal(signal)),
    }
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
