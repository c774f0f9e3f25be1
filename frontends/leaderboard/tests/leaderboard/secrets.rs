use snake_leaderboard::api::{Credentials, Session};
use snake_leaderboard::{Password, Token};

#[test]
fn debug_output_has_no_secret() {
    let credentials: Credentials =
        serde_json::from_str(r#"{"name":"Ann","password":"hunter22"}"#).unwrap();
    let session: Session = serde_json::from_str(r#"{"name":"Ann","token":"hunter22"}"#).unwrap();
    assert!(!format!("{credentials:?} {session:?}").contains("hunter"));
}

#[test]
fn a_token_cannot_break_out_of_a_header() {
    for text in ["", "a b", "a\r\nCookie:b", "é"] {
        assert!(Token::try_from(text.to_owned()).is_err(), "{text:?}");
    }
}

#[test]
fn a_password_is_counted_in_characters_and_is_the_same_from_any_keyboard() {
    let password = |text: &str| Password::from(text.to_owned());
    let fits = [7, 8, 256, 257].map(|count| password(&"é".repeat(count)).check().is_ok());
    assert_eq!(fits, [false, true, true, false]);
    assert_eq!(password("Zoë").normalized(), password("Zoe\u{308}").normalized());
}
