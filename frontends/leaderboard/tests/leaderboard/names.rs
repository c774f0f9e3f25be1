use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_leaderboard::{Name, NameError};

fn name(typed: &str) -> Name {
    Name::new(typed).unwrap()
}

fn stored(text: &str) -> serde_json::Result<Name> {
    serde_json::from_value(text.into())
}

#[test]
fn look_alikes_are_one_player() {
    for (one, other) in [
        ("Zoë", "Zoe\u{308}"),
        ("ΟΔΟΣ", "Οδος"),
        ("Ann Lee", "Ann  Lee"),
        ("Ann Lee", " ann\u{a0}\u{3000}LEE\n"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann", "A\u{200d}nn\u{fe0f}"),
        ("Richard IV", "Richard \u{2163}"),
        ("한", "\u{1112}\u{1161}\u{11ab}"),
    ] {
        assert!(name(one).is_same(&name(other)), "{one:?} and {other:?}");
    }
}

#[test]
fn different_names_are_different_players() {
    for (one, other) in [("Zoë", "Zoe"), ("Ann Lee", "AnnLee"), ("🐍", "🐢"), ("कि", "की")]
    {
        assert!(!name(one).is_same(&name(other)), "{one:?} and {other:?}");
    }
}

#[test]
fn a_blank_name_is_refused() {
    for blank in
        ["", "  ", "\u{3164}", "\u{ffa0} \u{115f}", "\u{2800}", "\u{200b}", "\u{200d}\u{fe0f}"]
    {
        assert_eq!(Name::new(blank), Err(NameError::Blank), "{blank:?}");
    }
}

#[test]
fn a_hidden_character_is_named() {
    for hidden in ['\u{3164}', '\u{200b}', '\u{202e}', '\u{1b}', '\n', '\0'] {
        assert_eq!(Name::new(&format!("A{hidden}nn")), Err(NameError::Hidden(hidden)));
    }
    assert!(NameError::Hidden('\u{200b}').to_string().ends_with("U+200B"));
    assert_eq!(Name::new("Zo\u{fffd}"), Err(NameError::Garbled));
}

#[test]
fn a_long_name_is_refused_and_never_cut() {
    for long in ["Maria Fernanda Gonzalez", "Maria Fernanda Gonzaga", &"x".repeat(100_000)] {
        assert_eq!(Name::new(long), Err(NameError::TooLong));
    }
    assert_eq!(Name::new(&format!("a{}", "\u{301}".repeat(30))), Err(NameError::TooManyMarks));
}

#[test]
fn length_is_counted_in_graphemes() {
    for grapheme in ["x", "e\u{308}", "कि", "迪", "🇧🇷", "👨‍👩‍👧‍👦", "❤️"]
    {
        let longest = grapheme.repeat(Name::LONGEST);
        assert_eq!(name(&longest).as_str(), longest);
        assert_eq!(Name::new(&(longest + grapheme)), Err(NameError::TooLong));
    }
}

#[test]
fn a_name_stored_under_earlier_rules_loads_as_it_is() {
    for old in ["\u{3164}", "Ann  Lee", "A\u{200b}nn", &format!("a{}", "\u{301}".repeat(19))] {
        assert_eq!(stored(old).unwrap().as_str(), old);
    }
    assert!(stored("A\u{200b}nn  Lee").unwrap().is_same(&name("ann lee")));
    for harmful in ["", "\u{1b}[2J", "a\u{202e}b", &"x".repeat(1000)] {
        assert!(stored(harmful).is_err(), "{harmful:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_name_reads_back_and_its_key_is_settled(typed in r"[\PC ]{0,12}") {
        if let Ok(name) = Name::new(&typed) {
            prop_assert_eq!(&Name::new(name.as_str()).unwrap(), &name);
            prop_assert_eq!(&stored(name.as_str()).unwrap(), &name);
            prop_assert_eq!(stored(&name.key()).unwrap().key(), name.key());
        }
    }
}
