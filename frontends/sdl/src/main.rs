//! Snake in a window.

fn main() -> std::process::ExitCode {
    snake_app::native::run("snake-sdl", snake_sdl::play)
}
