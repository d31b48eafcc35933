//! Runs a program on Windows, in a job object. The job holds every process that the program starts.

use super::control::{Exit, Guard, Launcher, Process, Snapshot};
use super::streams::Handle;
use anyhow::{Result, bail};
use std::collections::{HashMap, hash_map::Entry};
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{io, ptr, time::Duration};
use windows_sys::Win32::Foundation::{ERROR_MORE_DATA, FALSE, HANDLE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, OpenThread, PROCESS_QUERY_INFORMATION, PROCESS_SYNCHRONIZE,
    PROCESS_VM_READ, ResumeThread, THREAD_SUSPEND_RESUME, WaitForSingleObject,
};
use windows_sys::core::BOOL;

/// How long a process that was stopped may take to let go of its files.
const ENDING_MS: u32 = 2000;

pub(super) struct JobLauncher;

impl Launcher for JobLauncher {
    fn start(
        &mut self,
        mut command: Command,
        [stdin, stdout, stderr]: [Handle; 3],
        guard: Guard,
    ) -> Result<Box<dyn Process + '_>> {
        let job = new_job(largest_commit_kb(guard))?;
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        // The program must be in the job before it can start a child.
        let program = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let mut running = JobObject {
            job,
            program,
            members: HashMap::new(),
            peak_bytes: 0,
            cpu_at_the_last_snapshot: Duration::ZERO,
        };
        running.enter()?;
        Ok(Box::new(running))
    }
}

/// Windows sets memory aside when a program asks for it, even if the program never uses it. So a
/// program could exhaust the machine while its resident size stays small. Above this size, its
/// requests fail. There is room for an array that doubles, and for one that is mostly unused.
fn largest_commit_kb(guard: Guard) -> u64 {
    guard.resident_kb.saturating_mul(3).saturating_add(1 << 20)
}

/// The job ends its processes when its handle closes, so they end even if the runner is killed.
fn new_job(commit_kb: u64) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null. The result is a new handle or null.
    let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
        JobMemoryLimit: usize::try_from(commit_kb.saturating_mul(1024)).unwrap_or(usize::MAX),
        ..Default::default()
    };
    // Without the last flag, a program that crashes would wait for a dialog to be closed.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_JOB_MEMORY
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the pointer and the size are those of the structure that this class takes.
    checked(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        )
    })?;
    Ok(job)
}

struct JobObject {
    job: OwnedHandle,
    program: Child,
    /// Each process that was seen in the job, by its id. A handle keeps the figures of a process
    /// that has ended. Children matter, because `py.exe` starts Python as its child.
    members: HashMap<u32, OwnedHandle>,
    /// The highest peak that any member has shown. It is read at every turn, because Wine may
    /// forget the figures of a process that has ended.
    peak_bytes: usize,
    cpu_at_the_last_snapshot: Duration,
}

impl Process for JobObject {
    fn try_wait(&mut self, _outputs_ended: bool) -> Result<Option<Exit>> {
        let status = self.program.try_wait()?;
        self.find_new_members()?;
        let peaks = self.memories().map(|memory| memory.PeakWorkingSetSize);
        self.peak_bytes = peaks.fold(self.peak_bytes, usize::max);
        let Some(status) = status else {
            return Ok(None);
        };
        Ok(Some(Exit {
            status,
            cpu: self.cpu_time()?,
            resident_kb: self.peak_bytes as u64 / 1024,
        }))
    }

    fn snapshot(&mut self) -> Result<Snapshot> {
        let bytes: usize = self.memories().map(|memory| memory.WorkingSetSize).sum();
        let cpu = self.cpu_time()?;
        let awake = cpu > self.cpu_at_the_last_snapshot;
        self.cpu_at_the_last_snapshot = cpu;
        Ok(Snapshot {
            awake,
            cpu,
            resident_kb: bytes as u64 / 1024,
        })
    }

    fn stop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }
}

impl Drop for JobObject {
    fn drop(&mut self) {
        self.stop();
        // The program is outside the job if `enter` failed.
        self.program.kill().ok();
        for member in self.members.values() {
            // SAFETY: the handle is open.
            unsafe { WaitForSingleObject(member.as_raw_handle(), ENDING_MS) };
        }
    }
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl JobObject {
    /// Puts the suspended program in the job, and lets it run.
    fn enter(&mut self) -> Result<()> {
        let id = self.program.id();
        // SAFETY: both handles are open.
        checked(unsafe {
            AssignProcessToJobObject(self.job.as_raw_handle(), self.program.as_raw_handle())
        })?;
        let program = open_process(id)?;
        self.peak_bytes = memory_of(&program)?.PeakWorkingSetSize;
        self.members.insert(id, program);
        // SAFETY: this call takes only numbers. The result is a new handle or null.
        let thread = unsafe { owned(OpenThread(THREAD_SUSPEND_RESUME, FALSE, first_thread(id)?)) }?;
        // SAFETY: the handle is open.
        match unsafe { ResumeThread(thread.as_raw_handle()) } {
            u32::MAX => Err(io::Error::last_os_error().into()),
            _ => Ok(()),
        }
    }

    fn find_new_members(&mut self) -> io::Result<()> {
        let mut list = IdList {
            assigned: 0,
            listed: 0,
            ids: [0; 256],
        };
        // SAFETY: the list has the layout that this class takes.
        match unsafe { self.query(JobObjectBasicProcessIdList, &mut list) } {
            // A list that is too short holds the first ids.
            Err(error) if error.raw_os_error() == Some(ERROR_MORE_DATA as i32) => {}
            other => other?,
        }
        for &id in list.ids.iter().take(list.listed as usize) {
            // A process that has just ended cannot be opened.
            if let Entry::Vacant(place) = self.members.entry(id as u32)
                && let Ok(member) = open_process(id as u32)
            {
                place.insert(member);
            }
        }
        Ok(())
    }

    /// The figures of each member that still has them.
    fn memories(&self) -> impl Iterator<Item = PROCESS_MEMORY_COUNTERS> {
        self.members.values().flat_map(memory_of)
    }

    /// This includes the processes that have ended.
    fn cpu_time(&self) -> io::Result<Duration> {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: this class takes that structure.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut account) }?;
        let ticks = account.TotalUserTime + account.TotalKernelTime;
        Ok(Duration::from_nanos(100 * ticks as u64))
    }

    /// # Safety
    /// `T` must be the structure that this class of information takes.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) -> io::Result<()> {
        // SAFETY: the handle is open, and the pointer and the size are those of a live `T`.
        checked(unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                ptr::from_mut(answer).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        })
    }
}

fn open_process(id: u32) -> io::Result<OwnedHandle> {
    let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
    // SAFETY: this call takes only numbers. The result is a new handle or null.
    unsafe { owned(OpenProcess(rights, FALSE, id)) }
}

fn memory_of(process: &OwnedHandle) -> io::Result<PROCESS_MEMORY_COUNTERS> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer and the size are those of a live local.
    checked(unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) })?;
    Ok(counters)
}

/// The id of a new process's one thread. `Child` does not give it, so we search all the threads.
fn first_thread(process: u32) -> Result<u32> {
    // SAFETY: this call takes only numbers. The result is a new handle or the invalid one.
    let threads =
        unsafe { HandleOrInvalid::from_raw_handle(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) };
    let threads = OwnedHandle::try_from(threads).map_err(|_| io::Error::last_os_error())?;
    let mut thread = THREADENTRY32 {
        dwSize: size_of::<THREADENTRY32>() as u32,
        ..Default::default()
    };
    // SAFETY: the handle is open, and the entry states its own size.
    let mut found = unsafe { Thread32First(threads.as_raw_handle(), &mut thread) };
    while found != FALSE {
        if thread.th32OwnerProcessID == process {
            return Ok(thread.th32ThreadID);
        }
        // SAFETY: as above.
        found = unsafe { Thread32Next(threads.as_raw_handle(), &mut thread) };
    }
    bail!("its process has no thread")
}

/// # Safety
/// The handle must be null after a failed call, or else open with no other owner.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller gives such a handle.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    OwnedHandle::try_from(handle).map_err(|_| io::Error::last_os_error())
}

fn checked(has_succeeded: BOOL) -> io::Result<()> {
    match has_succeeded {
        FALSE => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
