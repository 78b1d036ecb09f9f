//! Replacing part of a map by a copy of its bytes, while other threads go on reading them.
//!
//! The copy is made elsewhere, and Linux then moves its pages over the original ones in one step. So
//! a search that has borrowed a table gains by the copy without knowing of it.

#![expect(unsafe_code, reason = "memory maps")]

use std::ffi::c_void;
use std::ops::Range;
use std::{io, ptr};

use memmap2::Mmap;
use rustix::mm::{self, Advice, MapFlags, MprotectFlags, MremapFlags, ProtFlags};

use super::HUGE_PAGE;

/// Puts a copy in the place of `piece`, which must start and end at the addresses of huge pages.
/// Unless it `is_worth_it`, the copy is dropped instead, and the result is `false`.
pub(crate) fn replace(
    map: &Mmap,
    piece: Range<usize>,
    is_worth_it: impl FnOnce(&[u8]) -> bool,
) -> io::Result<bool> {
    let original = &map[piece];
    let (target, len) = (original.as_ptr().cast_mut().cast::<c_void>(), original.len());
    assert!(target.addr().is_multiple_of(HUGE_PAGE) && len.is_multiple_of(HUGE_PAGE));
    let copy = Pages::copy_of(original)?;
    if !is_worth_it(copy.bytes()) {
        return Ok(false);
    }
    // SAFETY: the target is whole pages of `map`, which is borrowed, and which unmaps whatever is
    // there in the end. The new pages are read-only and hold the same bytes, and the kernel keeps
    // any reader waiting while neither is in place. So no reference can tell the difference.
    let moved = unsafe { mm::mremap_fixed(copy.start, len, len, MremapFlags::MAYMOVE, target) };
    match moved {
        Ok(_) => std::mem::forget(copy),
        // A kernel that ran out of memory half way has left a hole, which advice then fails on.
        Err(_) if map.advise(memmap2::Advice::Normal).is_err() => std::process::abort(),
        Err(cause) => return Err(cause.into()),
    }
    Ok(true)
}

/// Anonymous pages that nothing else refers to. An `MmapMut` would not do: once they have moved, it
/// would unmap whatever had taken their old place.
struct Pages {
    start: *mut c_void,
    len: usize,
}

impl Pages {
    /// A read-only copy of `bytes`, at an address that suits huge pages.
    fn copy_of(bytes: &[u8]) -> io::Result<Self> {
        let (len, access) = (bytes.len() + HUGE_PAGE, ProtFlags::READ | ProtFlags::WRITE);
        // SAFETY: the kernel chooses addresses that are not in use.
        let start = unsafe { mm::mmap_anonymous(ptr::null_mut(), len, access, MapFlags::PRIVATE) }?;
        // Kernels before 6.7 do not align a map.
        let misalignment = start.addr().wrapping_neg() % HUGE_PAGE;
        let (_, aligned) = Self { start, len }.split_at(misalignment);
        let (copy, _) = aligned.split_at(bytes.len());
        // SAFETY: the pages are mapped for writing, are as long as `bytes`, and are not borrowed.
        unsafe {
            let _ = mm::madvise(copy.start, copy.len, Advice::LinuxHugepage);
            ptr::copy_nonoverlapping(bytes.as_ptr(), copy.start.cast(), copy.len);
            mm::mprotect(copy.start, copy.len, MprotectFlags::READ)?;
        }
        Ok(copy)
    }

    fn split_at(self, at: usize) -> (Self, Self) {
        let Self { start, len } = *std::mem::ManuallyDrop::new(self);
        (Self { start, len: at }, Self { start: start.wrapping_byte_add(at), len: len - at })
    }

    fn bytes(&self) -> &[u8] {
        // SAFETY: the pages are mapped for as long as `self` lives, and are no longer written.
        unsafe { std::slice::from_raw_parts(self.start.cast(), self.len) }
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: nothing else refers to the pages. If there are none, the call fails harmlessly.
        let _ = unsafe { mm::munmap(self.start, self.len) };
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::FileExt;
    use std::thread;

    use super::*;

    #[test]
    fn a_reader_sees_the_same_bytes_throughout_and_then_no_longer_the_file() {
        let bytes = Vec::from_iter((0..4 * HUGE_PAGE).map(|at| (at % 251) as u8));
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&bytes).unwrap();
        let map = crate::map::file(&file).unwrap();
        let start = map.as_ptr().align_offset(HUGE_PAGE);
        let [taken, refused] = [0, 1].map(|nth| start + nth * HUGE_PAGE);
        thread::scope(|scope| {
            let replacing = scope.spawn(|| {
                (0..50).all(|_| replace(&map, taken..taken + HUGE_PAGE, |_| true).unwrap())
            });
            while !replacing.is_finished() {
                assert!(map[..] == bytes);
            }
            assert!(replacing.join().unwrap());
        });
        assert!(!replace(&map, refused..refused + HUGE_PAGE, |_| false).unwrap());
        for at in [taken, refused] {
            file.write_all_at(&[255], at as u64).unwrap();
        }
        assert_eq!([map[taken], map[refused]], [bytes[taken], 255]);
    }
}
