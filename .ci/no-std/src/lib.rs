//! Links the libraries as firmware would. If `std` leaks in, its panic handler clashes with this
//! one. Without the `heap` feature there is no allocator, so `alloc` cannot leak in either.
#![no_std]

#[path = "../../../snake-core/examples/heap_free/firmware.rs"]
mod firmware;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

pub fn play(seed: u64) -> Option<u64> {
    Some(firmware::Toy::new(seed)?.self_test())
}

#[cfg(feature = "heap")]
pub mod heap {
    use core::alloc::{GlobalAlloc, Layout};

    pub use snake_ai::BotName;

    struct Exhausted;

    // SAFETY: an allocator may always answer with null.
    unsafe impl GlobalAlloc for Exhausted {
        unsafe fn alloc(&self, _: Layout) -> *mut u8 {
            core::ptr::null_mut()
        }

        unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
    }

    #[global_allocator]
    static ALLOCATOR: Exhausted = Exhausted;
}
