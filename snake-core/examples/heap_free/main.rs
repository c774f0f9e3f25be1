//! Snake on an 8x8 LED matrix, with no heap. Only `main`, which stands in for the hardware, uses
//! `std`: the `firmware` module also builds with no `std` and no allocator.

mod firmware;

use snake_core::Direction;

fn main() -> Result<(), &'static str> {
    let mut toy = firmware::Toy::new(7).ok_or("the board does not fit")?;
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
    println!(
        "checksum {:016x}",
        firmware::Toy::new(7).ok_or("the board does not fit")?.self_test()
    );
    Ok(())
}
