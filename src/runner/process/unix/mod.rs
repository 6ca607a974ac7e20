//! Runs jobs on Unix through supervisors: long-lived copies of this executable, one for each run
//! in progress.
//!
//! A supervisor is needed because a child inherits its parent's peak memory figure, and because
//! somebody must clean up if tempter is killed. It takes jobs as JSON lines on a socket, which it
//! gets as its standard error. Its standard input and output are unnamed files that each program
//! inherits, so the data never passes through it and no pipe can fill up. When the socket closes it
//! kills what is running, removes the temporary folder and exits.

mod socket;
mod supervisor;
mod sys;
#[cfg_attr(target_os = "macos", path = "tree_macos.rs")]
mod tree;

use std::fs::File;
use std::io::{self, Seek};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tempfile::TempDir;

use super::job::{Job, check_interrupt};
use crate::{Run, RunError};
use socket::{receive, send};
pub use supervisor::supervise_if_asked;
pub use sys::is_ignored;

/// The socket of every live supervisor, for [`hang_up`].
static SOCKETS: Mutex<Vec<Weak<UnixStream>>> = Mutex::new(Vec::new());

/// Tells every supervisor to kill its program and exit.
pub(super) fn hang_up() {
    for socket in lock(&SOCKETS).iter().filter_map(Weak::upgrade) {
        // Reading stays open, so a pending run returns only once its program is dead.
        let _ = socket.shutdown(Shutdown::Write);
    }
}

/// Runs jobs that share a temporary folder.
pub struct Launcher {
    idle: Mutex<Vec<Connection>>,
    folder: TempDir,
}

impl Launcher {
    pub fn new(folder: TempDir) -> Launcher {
        Launcher { idle: Mutex::default(), folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn run(&self, job: &Job, input: &[u8]) -> Result<Run, RunError> {
        check_interrupt()?;
        let idle = lock(&self.idle).pop();
        let mut supervisor = match idle {
            Some(supervisor) => supervisor,
            None => Connection::start(self.folder())?,
        };
        // An interrupt that came before the socket was listed did not close it.
        check_interrupt()?;
        let run = supervisor.run(job, input);
        lock(&self.idle).push(supervisor);
        check_interrupt()?;
        run
    }
}

/// Our end of a supervisor.
struct Connection {
    process: Child,
    socket: Arc<UnixStream>,
    input: File,
    output: File,
}

impl Connection {
    fn start(folder: &Path) -> io::Result<Connection> {
        let (socket, theirs) = UnixStream::pair()?;
        let (input, output) = (sys::unnamed_file()?, sys::unnamed_file()?);
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(supervisor::FLAG).arg(folder).env("TMPDIR", folder);
        command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(OwnedFd::from(theirs));
        let process = command.spawn()?;
        let socket = Arc::new(socket);
        let mut sockets = lock(&SOCKETS);
        sockets.retain(|socket| socket.strong_count() > 0);
        sockets.push(Arc::downgrade(&socket));
        Ok(Connection { process, socket, input, output })
    }

    fn run(&mut self, job: &Job, input: &[u8]) -> Result<Run, RunError> {
        // The program shares these files' positions with us.
        self.input.write_all_at(input, 0)?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;
        self.output.set_len(0)?;
        self.output.rewind()?;

        let reply: Result<Run, String> = send(&self.socket, job)
            .and_then(|()| receive(&self.socket))
            .map_err(|_| RunError::SupervisorDied)?;
        let mut run = reply.map_err(|reason| job.cannot_start(reason))?;
        run.stdout = vec![0; self.output.metadata()?.len().min(job.output_cap) as usize];
        self.output.read_exact_at(&mut run.stdout, 0)?;
        Ok(run)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.process.wait();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
