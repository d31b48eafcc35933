//! Measures a program's peak heap and peak stack from outside its code.
//!
//! The dynamic loader puts this library ahead of glibc (`LD_PRELOAD`), so the program calls the
//! allocation functions below. The top of each stack is painted with a pattern before use. The
//! deepest word that no longer holds the pattern is the peak. Below the paint, the peak is the
//! deepest page in use. At exit, the two figures go to the file `peaks` in the current folder.
//!
//! A program may have a function of its own named `write`, and the loader would then give us that
//! one. So the probe calls glibc through the module `glibc`. It also avoids the parts of `std` that
//! call glibc by name: files, processes and waiting for a lock.
//!
//! SAFETY of the attributes: `no_mangle` and `export_name` replace a library's function by one with
//! the same signature. `link_section` adds a function to the lists that the loader calls before and
//! after `main`.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::alloc::{GlobalAlloc, Layout};
use std::ffi::{c_char, c_int, c_uint, c_void};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock};
use std::{hint::black_box, mem};

type Pointer = *mut c_void;
type Routine = extern "C" fn(Pointer) -> Pointer;
/// Room for a `pthread_attr_t`.
type Attributes = [usize; 16];

// Only these are linked by name. C reserves the names that start with two underscores, and
// `malloc_usable_size` is a part of the allocator. `dlsym` finds all the others.
// SAFETY: these declarations follow glibc's headers. An address may be passed as a `usize`.
unsafe extern "C" {
    static __libc_stack_end: usize;
    fn __libc_malloc(size: usize) -> Pointer;
    fn __libc_calloc(count: usize, size: usize) -> Pointer;
    fn __libc_realloc(block: Pointer, size: usize) -> Pointer;
    fn __libc_memalign(alignment: usize, size: usize) -> Pointer;
    fn __libc_free(block: Pointer);
    fn malloc_usable_size(block: Pointer) -> usize;
    fn dlsym(handle: isize, name: *const c_char) -> Pointer;
    fn __cxa_at_quick_exit(routine: extern "C" fn(), library: usize) -> c_int;
}

/// Finds a function in the libraries that come after the probe. The program comes before it.
///
/// # Safety
/// `name` must be a C string. One of those libraries must have the function, with this type.
unsafe fn from_a_library<Function>(name: *const c_char) -> Function {
    const NEXT_LIBRARY: isize = -1;
    // SAFETY: the caller gives a C string and the right type.
    unsafe { mem::transmute_copy(&dlsym(NEXT_LIBRARY, name)) }
}

/// Makes the module `glibc`, with a pointer to each of these functions.
macro_rules! glibc_functions {
    ($($name:ident: $function:ty,)*) => {
        #[allow(non_upper_case_globals)]
        mod glibc {
            use super::*;

            $(pub static $name: LazyLock<$function> = LazyLock::new(|| {
                let name = concat!(stringify!($name), "\0");
                // SAFETY: glibc has this function, and the type follows its header.
                unsafe { from_a_library(name.as_ptr().cast()) }
            });)*

            /// Runs before any stack is painted, so that the search is not measured.
            pub fn find_all() {
                $(LazyLock::force(&$name);)*
            }
        }
    };
}

glibc_functions! {
    abort: extern "C" fn() -> !,
    _exit: extern "C" fn(c_int) -> !,
    getpid: extern "C" fn() -> c_int,
    getpagesize: extern "C" fn() -> c_int,
    sched_yield: extern "C" fn() -> c_int,
    unsetenv: unsafe extern "C" fn(*const c_char) -> c_int,
    creat: unsafe extern "C" fn(*const c_char, c_uint) -> c_int,
    fcntl: unsafe extern "C" fn(c_int, c_int, ...) -> c_int,
    snprintf: unsafe extern "C" fn(*mut c_char, usize, *const c_char, ...) -> c_int,
    write: unsafe extern "C" fn(c_int, *const c_char, usize) -> isize,
    mincore: unsafe extern "C" fn(usize, usize, *mut u8) -> c_int,
    madvise: unsafe extern "C" fn(usize, usize, c_int) -> c_int,
    pthread_create: unsafe extern "C" fn(Pointer, Pointer, Routine, Pointer) -> c_int,
    pthread_self: extern "C" fn() -> usize,
    pthread_getattr_np: unsafe extern "C" fn(usize, *mut Attributes) -> c_int,
    pthread_attr_getstack: unsafe extern "C" fn(*const Attributes, *mut usize, *mut usize) -> c_int,
    pthread_attr_destroy: unsafe extern "C" fn(*mut Attributes) -> c_int,
}

/// The probe's own blocks come straight from glibc, even if the program has its own `malloc`.
struct Uncounted;

#[global_allocator]
static ALLOCATOR: Uncounted = Uncounted;

// SAFETY: glibc's allocator keeps this contract. The probe's types are aligned to one word, as
// every block is.
unsafe impl GlobalAlloc for Uncounted {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: any size may be asked for.
        unsafe { __libc_malloc(layout.size()).cast() }
    }

    unsafe fn realloc(&self, block: *mut u8, _: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller gives a live block.
        unsafe { __libc_realloc(block.cast(), size).cast() }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the caller gives a live block.
        unsafe { __libc_free(block.cast()) }
    }
}

static HEAP: AtomicUsize = AtomicUsize::new(0);
/// What the libraries have allocated for themselves. This is not counted.
static LIBRARIES_HEAP: AtomicUsize = AtomicUsize::new(0);
static PEAK_HEAP: AtomicUsize = AtomicUsize::new(0);
static PEAK_STACKS: AtomicUsize = AtomicUsize::new(0);
/// The stacks of the threads that have not ended.
static STACKS: Mutex<Vec<Stack>> = Mutex::new(Vec::new());

static START: OnceLock<Start> = OnceLock::new();

/// What the probe notes before `main`.
struct Start {
    /// A child process has a copy of the probe, and must not report.
    process: c_int,
    /// It is opened early, because the program may move to another folder.
    peaks: c_int,
}

// The functions from here to `free` stand in for glibc's, and have the same contracts.

/// # Safety
/// `block` must be null, or a live block of glibc's allocator.
unsafe fn counted(block: Pointer) -> Pointer {
    // SAFETY: the caller gives a live block or null, and glibc accepts both.
    let size = unsafe { malloc_usable_size(block) };
    let heap = HEAP.fetch_add(size, Relaxed).wrapping_add(size);
    PEAK_HEAP.fetch_max(heap.saturating_sub(LIBRARIES_HEAP.load(Relaxed)), Relaxed);
    block
}

#[unsafe(no_mangle)]
unsafe extern "C" fn malloc(size: usize) -> Pointer {
    // SAFETY: glibc returns a live block or null.
    unsafe { counted(__libc_malloc(size)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn calloc(count: usize, size: usize) -> Pointer {
    // SAFETY: glibc returns a live block or null.
    unsafe { counted(__libc_calloc(count, size)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn posix_memalign(block: *mut Pointer, alignment: usize, size: usize) -> c_int {
    const OUT_OF_MEMORY: c_int = 12;
    // SAFETY: the caller gives a valid place for the pointer. glibc returns a live block or null.
    unsafe {
        *block = counted(__libc_memalign(alignment, size));
        if (*block).is_null() { OUT_OF_MEMORY } else { 0 }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn aligned_alloc(alignment: usize, size: usize) -> Pointer {
    // SAFETY: glibc returns a live block or null.
    unsafe { counted(__libc_memalign(alignment, size)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memalign(alignment: usize, size: usize) -> Pointer {
    // SAFETY: glibc returns a live block or null.
    unsafe { counted(__libc_memalign(alignment, size)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn valloc(size: usize) -> Pointer {
    // SAFETY: glibc returns a live block or null.
    unsafe { counted(__libc_memalign(page_size(), size)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(block: Pointer, size: usize) -> Pointer {
    // SAFETY: the caller gives a live block or null. Its size is read before it can move.
    unsafe {
        let before = malloc_usable_size(block);
        let moved = __libc_realloc(block, size);
        if !moved.is_null() || size == 0 {
            HEAP.fetch_sub(before, Relaxed);
        }
        counted(moved)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: Pointer) {
    // SAFETY: the caller gives a live block or null. Its size is read before it is freed.
    unsafe {
        HEAP.fetch_sub(malloc_usable_size(block), Relaxed);
        __libc_free(block);
    }
}

const PAINT: usize = usize::MAX / 255 * 0xA5;
const WORD: usize = size_of::<usize>();
const PAINTED: usize = 256 << 10;
/// Left unpainted at the top for the painting function's own frame.
const OWN_FRAME: usize = 512;
/// Left unpainted at the bottom, next to the guard page.
const MARGIN: usize = 16 << 10;

/// Addresses, from the lowest: the end of the stack, the end of the paint, and the start.
#[derive(Clone, Copy, PartialEq)]
struct Stack {
    floor: usize,
    painted: usize,
    top: usize,
}

impl Stack {
    /// Paints this thread's stack, and adds it to `STACKS`.
    #[inline(never)]
    fn watch(top: usize) -> Stack {
        const NO_HUGE_PAGES: c_int = 15;
        let mut attributes = [0; 16];
        let mut floor = 0;
        let mut size = 0;
        // SAFETY: each pointer is to a live local, and 16 words are more than a `pthread_attr_t`
        // takes. The advice changes no contents.
        unsafe {
            if glibc::pthread_getattr_np(glibc::pthread_self(), &mut attributes) != 0 {
                glibc::abort();
            }
            glibc::pthread_attr_getstack(&attributes, &mut floor, &mut size);
            glibc::pthread_attr_destroy(&mut attributes);
            glibc::madvise(floor, size, NO_HUGE_PAGES);
        }
        let unused = black_box(&raw const attributes) as usize - OWN_FRAME;
        let painted = (floor + MARGIN)
            .max(unused - PAINTED)
            .next_multiple_of(page_size());
        let stack = Stack {
            floor,
            painted,
            top,
        };
        lock_the_stacks().push(stack);
        let mut address = unused;
        while address > painted {
            address -= WORD;
            // SAFETY: the word is aligned, and in this thread's stack below every live frame.
            unsafe { (address as *mut usize).write_volatile(PAINT) };
        }
        stack
    }

    fn peak(&self) -> usize {
        // A program may leave a part of a large frame untouched, so the pages in use can have gaps.
        let page = page_size();
        let mut low = self.painted;
        for start in (self.floor.div_ceil(page)..self.painted / page).rev() {
            let mut in_use = 0;
            // SAFETY: `mincore` writes one byte for one page, and fails if that page is not mapped.
            if unsafe { glibc::mincore(start * page, page, &mut in_use) } != 0 {
                break;
            }
            if in_use & 1 == 1 {
                low = start * page;
            }
        }
        // SAFETY: from `low` up, the stack is mapped. Its thread stays alive while `STACKS` is
        // locked.
        let used = |&at: &usize| unsafe { (at as *const usize).read_volatile() != PAINT };
        self.top - (low..self.top).step_by(WORD).find(used).unwrap_or(self.top)
    }
}

fn page_size() -> usize {
    glibc::getpagesize() as usize
}

/// `Mutex::lock` would wait by calling the function named `syscall`.
fn lock_the_stacks() -> MutexGuard<'static, Vec<Stack>> {
    loop {
        if let Ok(stacks) = STACKS.try_lock() {
            return stacks;
        }
        glibc::sched_yield();
    }
}

/// Adds up the stacks that exist now. A program may exit while its other threads still run.
fn record_stacks(ending: Option<Stack>) {
    let mut stacks = lock_the_stacks();
    PEAK_STACKS.fetch_max(stacks.iter().map(Stack::peak).sum(), Relaxed);
    stacks.retain(|&stack| Some(stack) != ending);
}

/// Contest programs often recurse on a thread of their own, so its stack must count too.
#[unsafe(no_mangle)]
unsafe extern "C" fn pthread_create(
    thread: Pointer,
    attributes: Pointer,
    routine: Routine,
    argument: Pointer,
) -> c_int {
    extern "C" fn measured(task: Pointer) -> Pointer {
        // SAFETY: `task` comes from `Box::into_raw` below, and only this thread receives it.
        let (routine, argument) = *unsafe { Box::from_raw(task.cast::<(Routine, Pointer)>()) };
        let stack = Stack::watch(black_box(&raw const argument) as usize);
        let result = routine(argument);
        record_stacks(Some(stack));
        result
    }
    let task = Box::into_raw(Box::new((routine, argument)));
    // SAFETY: the caller keeps the contract of glibc's function.
    unsafe { glibc::pthread_create(thread, attributes, measured, task.cast()) }
}

extern "C" fn before_main() {
    const F_SETFD: c_int = 2;
    const FD_CLOEXEC: c_int = 1;
    glibc::find_all();
    // SAFETY: the name is a C string, and no other thread exists before `main`.
    unsafe { glibc::unsetenv(c"LD_PRELOAD".as_ptr()) };
    // SAFETY: the loader sets this static before it runs any library's code.
    Stack::watch(unsafe { __libc_stack_end });
    LIBRARIES_HEAP.store(HEAP.load(Relaxed), Relaxed);
    PEAK_HEAP.store(0, Relaxed);
    // If the file cannot be made or written, the runner finds no figures and says so.
    // SAFETY: the name is a C string, and `fcntl` takes only numbers.
    let peaks = unsafe {
        let peaks = glibc::creat(c"peaks".as_ptr(), 0o666);
        glibc::fcntl(peaks, F_SETFD, FD_CLOEXEC);
        peaks
    };
    let process = glibc::getpid();
    START.get_or_init(|| Start { process, peaks });
    // SAFETY: `after_main` may run at any time.
    unsafe { __cxa_at_quick_exit(after_main, 0) };
}

extern "C" fn after_main() {
    let Some(start) = START.get().filter(|start| start.process == glibc::getpid()) else {
        return;
    };
    record_stacks(None);
    let heap = PEAK_HEAP.load(Relaxed);
    let stacks = PEAK_STACKS.load(Relaxed);
    let mut line = [0; 48];
    // SAFETY: the line has room for two numbers of 20 digits, so `length` is within it.
    unsafe {
        let format = c"%zu %zu\n".as_ptr();
        let length = glibc::snprintf(line.as_mut_ptr(), line.len(), format, heap, stacks);
        glibc::write(start.peaks, line.as_ptr(), length as usize);
    }
}

/// A program that ends in this way skips `after_main`, unless we call that here.
#[unsafe(no_mangle)]
unsafe extern "C" fn _exit(status: c_int) -> ! {
    after_main();
    glibc::_exit(status)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn _Exit(status: c_int) -> ! {
    // SAFETY: the two functions have the same contract.
    unsafe { _exit(status) }
}

#[used]
#[unsafe(link_section = ".init_array")]
static BEFORE_MAIN: extern "C" fn() = before_main;

#[used]
#[unsafe(link_section = ".fini_array")]
static AFTER_MAIN: extern "C" fn() = after_main;
