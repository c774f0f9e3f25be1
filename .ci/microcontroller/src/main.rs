//! The LED toy on a Cortex-M0 with 2 KB of RAM. It prints its checksum, and how much RAM it used.
#![no_std]
#![no_main]

#[path = "../../../snake-core/examples/heap_free/firmware.rs"]
mod firmware;

use cortex_m as _;
use cortex_m_rt::{STACK_PAINT_VALUE, entry, heap_start};
use cortex_m_semihosting::{debug, hprintln};

const RAM_START: usize = 0x2000_0000;
const RAM_BYTES: usize = 2048;

#[panic_handler]
fn fail(_: &core::panic::PanicInfo) -> ! {
    loop {
        debug::exit(debug::EXIT_FAILURE);
    }
}

#[entry]
fn main() -> ! {
    let checksum = firmware::Toy::new(7).unwrap().self_test();
    // SAFETY: these words lie between the statics and the stack, and the first one that was written to ends the walk.
    let is_unused =
        |&word: &usize| unsafe { heap_start().add(word).read_volatile() } == STACK_PAINT_VALUE;
    let unused = 4 * (0..).take_while(is_unused).count();
    let statics = heap_start().addr() - RAM_START;
    hprintln!("checksum {:016x}", checksum);
    hprintln!(
        "statics {} bytes, stack {} bytes with the toy's {}",
        statics,
        RAM_BYTES - statics - unused,
        size_of::<firmware::Toy>()
    );
    assert!(unused > 0, "the stack reached the statics");
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
