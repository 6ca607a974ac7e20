//! Runs jobs on Windows, each in a job object, which holds every descendant and kills them all
//! when its handle closes, even if tempter is killed.
#![allow(unsafe_code)]

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use windows_sys::Win32::Foundation::{FILETIME, HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetThreadTimes, OpenProcess,
    PROCESS_QUERY_INFORMATION, PROCESS_VM_READ, THREAD_QUERY_LIMITED_INFORMATION,
    WaitForSingleObject,
};

use super::job::{Job, check_interrupt};
use super::meter::{Meter, TICK, Usage};
use crate::{Crash, End, Run, RunError};

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// `Child` does not give out the thread handle that `ResumeThread` needs.
    fn NtResumeProcess(process: HANDLE) -> i32;

    /// The documented way to list threads takes a snapshot of the whole system.
    fn NtGetNextThread(
        process: HANDLE,
        last: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        next: *mut HANDLE,
    ) -> i32;
}

/// Windows counts CPU time in ticks of this many nanoseconds.
const NANOS_PER_TICK: u64 = 100;

const MOST_PROCESSES_MEASURED: usize = 32;

/// Windows needs no supervisor.
pub fn supervise_if_asked() -> Option<u8> {
    None
}

/// Runs jobs that share a temporary folder.
pub struct Launcher {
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
            let mut command = job.command();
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
    /// The descendants seen so far, by their ids. A handle still gives the peak memory of one that
    /// has ended.
    descendants: HashMap<u32, OwnedHandle>,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, which is declared with room for one id only.
#[derive(Default)]
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES_MEASURED],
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
        let object = unsafe { OwnedHandle::from_raw_handle(handle) };
        let running = Running { child, object, descendants: HashMap::new() };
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
            // Windows does not show whether a program sleeps or waits for a core, so only one idle
            // tick in four counts as waiting.
            ticks = ticks.wrapping_add(1);
            let usage = Usage { busy: !ticks.is_multiple_of(4), ..self.usage() };
            if let Some(end) = meter.tick(usage, stdout.metadata()?.len()) {
                return Ok(end);
            }
        }
        let own_end = end_of(job, self.child.wait()?);
        Ok(meter.finish(self.usage(), stdout.metadata()?.len(), own_end))
    }

    fn usage(&mut self) -> Usage {
        let account = self.account();
        if account.TotalProcesses > 1 || account.ActiveProcesses > 1 {
            self.open_new_descendants();
        }
        let descendants = self.descendants.values().map(AsRawHandle::as_raw_handle);
        let processes: Vec<HANDLE> = descendants.chain([self.child.as_raw_handle()]).collect();

        let mut usage = Usage::default();
        for &process in &processes {
            let mut counters = PROCESS_MEMORY_COUNTERS::default();
            let size = size_of_val(&counters) as u32;
            // SAFETY: the handle is open, and the size given is the structure's.
            unsafe { K32GetProcessMemoryInfo(process, &mut counters, size) };
            usage.memory = usage.memory.max(counters.PeakWorkingSetSize as u64);
            usage.total_memory += counters.WorkingSetSize as u64;
        }
        let mut ticks = (account.TotalUserTime + account.TotalKernelTime) as u64;
        // Wine keeps no account of a job's time.
        if ticks == 0 {
            ticks = processes.into_iter().map(ticks_of_threads).sum();
        }
        Usage { cpu: Duration::from_nanos(ticks * NANOS_PER_TICK), ..usage }
    }

    fn open_new_descendants(&mut self) {
        // SAFETY: this is the structure for the class, with room for more ids.
        let list: ProcessList = unsafe { self.query(JobObjectBasicProcessIdList) };
        for &id in list.ids.iter().take(list.listed as usize) {
            let id = id as u32;
            if id == self.child.id() || self.descendants.contains_key(&id) {
                continue;
            }
            // SAFETY: any id may be asked for.
            let handle = unsafe { OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id) };
            if !handle.is_null() {
                // SAFETY: the handle is open and has no other owner.
                self.descendants.insert(id, unsafe { OwnedHandle::from_raw_handle(handle) });
            }
        }
    }

    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        // SAFETY: this is the structure for the class.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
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
        // The temporary folder cannot be removed while it is a dying process's current folder.
        let deadline = Instant::now() + Duration::from_secs(2);
        while self.account().ActiveProcesses > 0 && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// The CPU time of the threads that a process has now.
fn ticks_of_threads(process: HANDLE) -> u64 {
    let (mut ticks, mut thread): (u64, Option<OwnedHandle>) = (0, None);
    loop {
        let last = thread.as_ref().map_or(null_mut(), AsRawHandle::as_raw_handle);
        let mut next = null_mut();
        // SAFETY: `process` is open, and `last` is open or null.
        if unsafe {
            NtGetNextThread(process, last, THREAD_QUERY_LIMITED_INFORMATION, 0, 0, &mut next)
        } < 0
        {
            return ticks;
        }
        let [mut began, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: the handle is open and has no other owner.
        unsafe {
            GetThreadTimes(next, &mut began, &mut ended, &mut kernel, &mut user);
            thread = Some(OwnedHandle::from_raw_handle(next));
        }
        for time in [kernel, user] {
            ticks += u64::from(time.dwHighDateTime) << u32::BITS | u64::from(time.dwLowDateTime);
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
