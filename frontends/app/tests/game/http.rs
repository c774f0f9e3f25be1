//! The desktop's HTTP and its token file, against listeners of the test's own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use snake_app::native::Desktop;
use snake_app::{Reply, Request, System};
use tempfile::tempdir;

fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

/// Answers one request with these bytes, and returns the request.
fn answer(listener: TcpListener, reply: String) -> JoinHandle<String> {
    thread::spawn(move || {
        let (mut stream, mut request) =
            (BufReader::new(listener.accept().unwrap().0), String::new());
        while !request.ends_with("\r\n\r\n") {
            assert!(stream.read_line(&mut request).unwrap() > 0);
        }
        stream.by_ref().take(2).read_to_string(&mut request).unwrap();
        // The client hangs up on a reply that is too long.
        _ = stream.get_mut().write_all(reply.as_bytes());
        request
    })
}

fn post(url: String) -> Result<Reply, String> {
    let folder = tempdir().unwrap();
    let mut desktop = Desktop::in_folder(folder.path());
    let network = desktop.network().unwrap();
    let (token, body) = (Some("secret".into()), Some("{}".into()));
    network.send(Request { id: 7, method: "POST", url, token, body });
    loop {
        match network.next_response() {
            Some(response) if response.id == 7 => return response.outcome,
            _ => thread::sleep(Duration::from_millis(2)),
        }
    }
}

#[test]
fn a_request_carries_its_token_and_any_status_comes_back() {
    let (listener, address) = listen();
    let reply = "HTTP/1.1 429 Slow\r\nRetry-After: 9\r\nContent-Length: 2\r\n\r\nno";
    let server = answer(listener, reply.into());
    let expected = Reply { status: 429, retry_after: Some("9".into()), body: "no".into() };
    assert_eq!(post(format!("http://{address}/api/v1/wins")), Ok(expected));
    let request = server.join().unwrap();
    assert!(request.starts_with("POST /api/v1/wins ") && request.ends_with("\r\n\r\n{}"));
    assert!(request.contains("authorization: Bearer secret\r\n"));
}

#[test]
fn a_redirect_is_not_followed() {
    let ((first, address), (second, elsewhere)) = (listen(), listen());
    let reply =
        format!("HTTP/1.1 302 Found\r\nLocation: http://{elsewhere}/\r\nContent-Length: 0\r\n\r\n");
    answer(first, reply);
    assert_eq!(post(format!("http://{address}/")).unwrap().status, 302);
    second.set_nonblocking(true).unwrap();
    assert!(second.accept().is_err());
}

#[test]
fn a_reply_that_is_missing_cut_off_or_endless_is_a_failure() {
    let head = "HTTP/1.1 200 OK\r\n";
    for reply in [
        String::new(),
        format!("{head}Content-Length: 99\r\n\r\n{{"),
        format!("{head}\r\n{}", " ".repeat(2 << 20)),
    ] {
        let (listener, address) = listen();
        answer(listener, reply);
        assert!(post(format!("http://{address}/")).is_err());
    }
}

#[test]
fn https_sends_nothing_in_the_clear() {
    let (listener, address) = listen();
    let server = thread::spawn(move || {
        let (mut stream, mut heard) = (listener.accept().unwrap().0, Vec::new());
        stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n").unwrap();
        _ = stream.read_to_end(&mut heard);
        heard
    });
    let cause = post(format!("https://{address}/")).unwrap_err();
    // On a processor that HTTPS does not run on, nothing connects.
    if !cause.starts_with("this processor lacks") {
        assert!(cause.starts_with("the connection is not secure"), "{cause}");
        assert!(!String::from_utf8_lossy(&server.join().unwrap()).contains("secret"));
    }
}

#[test]
fn a_server_that_hangs_holds_up_nothing() {
    let ((listener, address), folder) = (listen(), tempdir().unwrap());
    let mut desktop = Desktop::in_folder(folder.path());
    let network = desktop.network().unwrap();
    let url = format!("http://{address}/");
    network.send(Request { id: 1, method: "GET", url, token: None, body: None });
    let _connection = listener.accept().unwrap();
    assert_eq!(network.next_response(), None);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_token() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let path = folder.path().join("tokens.json");
    fs::write(&path, "damaged").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
    Desktop::in_folder(folder.path()).network().unwrap().set_token("key", Some("secret")).unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let mut next = Desktop::in_folder(folder.path());
    assert_eq!(next.network().unwrap().token("key").as_deref(), Some("secret"));
    next.network().unwrap().set_token("key", None).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "{}");
}
