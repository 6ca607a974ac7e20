//! Runs jobs on Windows, each in a job object, which takes in every descendant and kills them all
//! when its handle closes, even if tempter is killed.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject,
};

use super::meter::{Meter, TICK, Usage};
use super::{Job, check_interrupt};
use crate::program::{Crash, End, Run, RunError};

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// `Child` does not give out the thread handle that `ResumeThread` needs.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Windows needs no supervisor.
pub(crate) fn supervise_if_asked() -> Option<u8> {
    None
}

/// Runs jobs that share a temporary folder.
pub(crate) struct Launcher {
    folder: TempDir,
}

impl Launcher {
    pub fn new(folder: TempDir) -> Launcher {
        Launcher { folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn run(&self, job: &Job, input: &[u8]) -> Result<Run, RunError> {
        check_interrupt()?;
        let (mut stdin, stdout) = (tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input)?;
        stdin.rewind()?;
        let (mut errors, stderr) = io::pipe()?;
        let mut meter = Meter::new(job);

        std::thread::scope(|scope| {
            let kept = scope.spawn(|| {
                let mut kept = Vec::new();
                let _ = errors.by_ref().take(job.stderr_cap as u64).read_to_end(&mut kept);
                let _ = io::copy(&mut errors, &mut io::sink());
                kept
            });
            let mut command = job.command(self.folder());
            command.env("TMP", self.folder()).env("TEMP", self.folder());
            command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr);
            // Suspended, so that it starts no child before it is in the job object.
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
            let child = command.spawn().map_err(|error| job.cannot_start(error.to_string()));
            // The pipe ends only when our copy of it is closed as well.
            drop(command);
            let end = Running::start(child?)?.wait(job, &mut meter, &stdout)?;

            let mut printed = Vec::new();
            (&stdout).rewind()?;
            (&stdout).take(job.output_cap).read_to_end(&mut printed)?;
            let stderr = String::from_utf8_lossy(&kept.join().unwrap_or_default()).into_owned();
            Ok(Run { end, stdout: printed, stderr, cpu: meter.cpu, memory: meter.memory })
        })
    }
}

/// A program in its job object. Dropping it kills all that is in there.
struct Running {
    child: Child,
    object: OwnedHandle,
}

impl Running {
    fn start(mut child: Child) -> io::Result<Running> {
        // SAFETY: both arguments may be null.
        let handle = unsafe { CreateJobObjectW(null(), null()) };
        if handle.is_null() {
            let error = io::Error::last_os_error();
            let _ = child.kill();
            return Err(error);
        }
        // SAFETY: the handle is open and has no other owner.
        let running = Running { child, object: unsafe { OwnedHandle::from_raw_handle(handle) } };
        let mut info = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from opening a dialog.
        info.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&info) as u32);
        let process = running.child.as_raw_handle();
        // SAFETY: both handles are open, and `info` is the structure for `class`.
        let started = unsafe {
            SetInformationJobObject(handle, class, (&raw const info).cast(), size) != 0
                && AssignProcessToJobObject(handle, process) != 0
                && NtResumeProcess(process) >= 0
        };
        if started { Ok(running) } else { Err(io::Error::last_os_error()) }
    }

    fn wait(mut self, job: &Job, meter: &mut Meter, stdout: &File) -> Result<End, RunError> {
        let millis = TICK.as_millis() as u32;
        let mut ticks = 0u32;
        // SAFETY: the handle is open while `self` lives.
        while unsafe { WaitForSingleObject(self.child.as_raw_handle(), millis) } == WAIT_TIMEOUT {
            check_interrupt()?;
            // A starved program cannot be told from a sleeping one here, so only one idle tick
            // in four counts as waiting.
            ticks = ticks.wrapping_add(1);
            let usage = Usage { busy: !ticks.is_multiple_of(4), ..self.usage() };
            if let Some(end) = meter.tick(usage, stdout.metadata()?.len()) {
                return Ok(end);
            }
        }
        let broken = meter.record(self.usage(), stdout.metadata()?.len());
        Ok(broken.unwrap_or(end_of(job, self.child.wait()?)))
    }

    fn usage(&self) -> Usage {
        let (account, limits) = (self.account(), self.limits());
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and the size given is the structure's.
        unsafe { K32GetProcessMemoryInfo(self.child.as_raw_handle(), &mut counters, size) };
        Usage {
            cpu: Duration::from_nanos(
                (account.TotalUserTime + account.TotalKernelTime) as u64 * 100,
            ),
            memory: counters.PeakWorkingSetSize as u64,
            // The job counts memory that is committed but never touched, so it is consulted only
            // when there are descendants to cover.
            total_memory: if account.ActiveProcesses > 1 {
                limits.PeakJobMemoryUsed as u64
            } else {
                0
            },
            busy: false,
        }
    }

    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        // SAFETY: this is the structure for the class.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    fn limits(&self) -> JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
        // SAFETY: this is the structure for the class.
        unsafe { self.query(JobObjectExtendedLimitInformation) }
    }

    /// # Safety
    ///
    /// `T` must be the structure that Windows documents for `class`.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut info, size) = (T::default(), size_of::<T>() as u32);
        let object = self.object.as_raw_handle();
        // SAFETY: the handle is open, and the size given is the structure's.
        unsafe {
            QueryInformationJobObject(object, class, (&raw mut info).cast(), size, null_mut())
        };
        info
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.object.as_raw_handle(), 1) };
        let _ = self.child.kill();
        let _ = self.child.wait();
        // The temporary folder cannot be removed while a dying process still stands in it.
        let deadline = Instant::now() + Duration::from_secs(2);
        while self.account().ActiveProcesses > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn end_of(job: &Job, status: ExitStatus) -> End {
    let code = status.code().unwrap_or(0);
    // The system's own error codes, such as that of an access violation.
    match code as u32 {
        exception @ 0xC000_0000..=0xC000_FFFF => End::Crashed(Crash::Exception(exception)),
        _ => job.end_of_status(code),
    }
}
