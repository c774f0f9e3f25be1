//! The app survives any inputs, clock jumps, dates and storage failures, and never damages its save.
#![no_main]

use std::time::Duration;

use arbitrary::{Result, Unstructured};
use snake_app::{App, Colour, Command, Day, Direction, Input, Key, KeyCode, Point};
use snake_fuzz::Host;

const REPLAYS: &str = include_str!("../../snake-core/tests/fixtures/rules.jsonl");

fn direction(data: &mut Unstructured) -> Result<Direction> {
    data.choose(&Direction::ALL).copied()
}

fn key(data: &mut Unstructured) -> Result<Key> {
    use KeyCode::{Arrow, Backspace, Enter, Escape, Ijkl, Other, Space, Tab, Tfgh, Unknown, Wasd};
    let way = direction(data)?;
    let code = *data.choose(&[
        Arrow(way),
        Wasd(way),
        Ijkl(way),
        Tfgh(way),
        Tab,
        Enter,
        Space,
        Escape,
        Backspace,
        Other,
        Unknown,
    ])?;
    Ok(Key {
        code,
        text: data.arbitrary::<Option<u8>>()?.map(char::from),
        repeat: data.ratio(1, 8)?,
    })
}

fn replay(data: &mut Unstructured) -> Result<String> {
    let case: serde_json::Value =
        serde_json::from_str(data.choose_iter(REPLAYS.lines().take(40).collect::<Vec<_>>())?)
            .unwrap();
    Ok(case["replay"].to_string())
}

fn maze(data: &mut Unstructured) -> Result<String> {
    let (width, mut text) = (data.int_in_range(4..=12)?, String::new());
    for cell in 1..=width * data.int_in_range(4..=8)? {
        text.push(if data.ratio(1, 6)? { '#' } else { '.' });
        text.extend((cell % width == 0).then_some('\n'));
    }
    Ok(text)
}

fn input(data: &mut Unstructured) -> Result<Input> {
    use Command::*;
    const COMMANDS: [Command; 13] = [
        Confirm,
        Back,
        Step,
        Faster,
        Slower,
        StepBack,
        Rewind,
        Forward,
        ToStart,
        ToEnding,
        CopyPosition,
        Advice,
        More,
    ];
    let colour = *data.choose(&Colour::ALL[..5])?;
    let index = |data: &mut Unstructured| {
        Ok(if data.ratio(1, 32)? { usize::MAX } else { data.int_in_range(0..=15)? })
    };
    Ok(match data.int_in_range(0..=25)? {
        0..=3 => Input::Key(key(data)?),
        4..=6 => Input::Steer(colour, direction(data)?),
        7..=8 => Input::Command(*data.choose(&COMMANDS)?),
        9..=11 => Input::Activate(index(data)?),
        12 => Input::Select(index(data)?),
        13 => Input::Choose { item: index(data)?, option: index(data)? },
        14 => Input::Type(data.arbitrary()?),
        15 => Input::SetText(data.arbitrary()?),
        16 => data.choose(&[Input::FocusLost, Input::FocusGained, Input::Close])?.clone(),
        17 => Input::OpenFile { name: data.arbitrary()?, text: replay(data)? },
        18 => Input::OpenFile { name: data.arbitrary()?, text: data.arbitrary()? },
        19 => Input::OpenFile { name: data.arbitrary()?, text: maze(data)? },
        20 => Input::Seek(if data.ratio(1, 8)? {
            data.arbitrary()?
        } else {
            data.int_in_range(0..=40)?
        }),
        21 => Input::PadPress(colour, direction(data)?),
        22 => Input::PadSwipe(colour, direction(data)?),
        23 => Input::SetField { item: index(data)?, text: data.arbitrary()? },
        24 => Input::Activate(index(data)?).at(Point::new(data.arbitrary()?, data.arbitrary()?)),
        _ => Input::Notice(data.arbitrary()?),
    })
}

fn run(mut data: Unstructured) -> Result<()> {
    let (mut app, mut host) = (App::new(), Host::with_save(None));
    for _ in 0..100 {
        match data.int_in_range(0..=31)? {
            _ if data.is_empty() => break,
            0..=19 => host.inputs.push_back(input(&mut data)?),
            20..=27 => {
                for _ in 0..data.int_in_range(1..=8)? {
                    host.now = host.now.saturating_add(Duration::from_millis(110));
                    _ = app.frame(&mut host);
                }
            }
            28 => host.now = data.arbitrary()?,
            29 => {
                host.today = Day {
                    year: data.arbitrary()?,
                    month: data.int_in_range(0..=13)?,
                    day: data.int_in_range(0..=32)?,
                }
            }
            30 => host.is_read_only ^= true,
            _ => app = App::new(),
        }
        _ = app.frame(&mut host);
        assert_eq!(host.set_aside, [""; 0]);
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = run(Unstructured::new(data));
});
