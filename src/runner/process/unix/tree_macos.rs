//! Finds and measures a running program's processes through macOS's `libproc`.
#![allow(unsafe_code)]

use std::time::Duration;

use crate::process::meter::Usage;

unsafe extern "C" {
    /// Fills in the numerator and denominator that turn Mach time into nanoseconds.
    fn mach_timebase_info(ratio: *mut [u32; 2]) -> i32;
}

/// What the program and its descendants use.
pub fn usage(program: i32) -> Usage {
    let mut ratio = [1, 1];
    // SAFETY: the C structure is two `u32`s.
    unsafe { mach_timebase_info(&mut ratio) };
    let mut usage = Usage::default();
    let mut pending = vec![program];
    while let Some(pid) = pending.pop() {
        let Some(task) = task_info(pid) else { continue };
        let time = task.pti_total_user + task.pti_total_system;
        usage.cpu += Duration::from_nanos(time * u64::from(ratio[0]) / u64::from(ratio[1]));
        usage.memory = usage.memory.max(task.pti_resident_size);
        usage.total_memory += task.pti_resident_size;
        usage.busy |= task.pti_numrunning > 0;
        pending.extend(children(pid));
    }
    usage
}

pub fn children(pid: i32) -> Vec<i32> {
    let mut pids = [0; 1024];
    // SAFETY: the size given is the buffer's, in bytes.
    unsafe { libc::proc_listchildpids(pid, pids.as_mut_ptr().cast(), size_of_val(&pids) as i32) };
    pids.into_iter().take_while(|&child| child > 0).collect()
}

fn task_info(pid: i32) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as i32;
    // SAFETY: zeroes are a valid `proc_taskinfo`, and the size given is its own.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        let filled =
            libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), size);
        (filled == size).then_some(info)
    }
}
