//! Snake on an 8x8 LED matrix, with no heap. Only `main`, which stands in for the hardware, uses
//! `std`: the `firmware` module also builds with no `std` and no allocator.

mod firmware;

use snake_core::{BoardError, Direction};

fn main() -> Result<(), BoardError> {
    let mut toy = firmware::Toy::new(7)?;
    toy.button(Direction::Up);
    for _ in 0..2 {
        let (leds, wait) = toy.timer();
        for row in leds {
            println!(
                "{}",
                format!("{:08b}", row.reverse_bits()).replace('0', ". ").replace('1', "# ")
            );
        }
        println!("next tick in {wait:?}\n");
    }
    println!("The whole toy takes {} bytes.", size_of_val(&toy));
    Ok(())
}
