//! A client that costs far less than the server that it measures.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crate::support::Client;

/// The bytes of a request to the API.
pub(crate) fn request(method: &str, path: &str, token: Option<&str>, body: &str) -> String {
    let token = token.map(|token| format!("authorization: Bearer {token}\r\n")).unwrap_or_default();
    let length = body.len();
    format!(
        "{method} /api/v1{path} HTTP/1.1\r\nhost: snake\r\n{token}content-length: {length}\r\n\r\n{body}"
    )
}

pub(crate) struct Connection(BufReader<TcpStream>);

impl Connection {
    pub(crate) fn to(server: &Client) -> Self {
        let stream = TcpStream::connect(server.origin.trim_start_matches("http://")).unwrap();
        stream.set_nodelay(true).unwrap();
        Self(BufReader::new(stream))
    }

    /// Gives the status.
    pub(crate) fn send(&mut self, request: &str) -> u16 {
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        let (status, mut length) = (line[9..12].parse().unwrap(), 0);
        while line.len() > 2 {
            line.clear();
            self.0.read_line(&mut line).unwrap();
            if let Some(value) = line.strip_prefix("content-length: ") {
                length = value.trim().parse().unwrap();
            }
        }
        self.0.read_exact(&mut vec![0; length]).unwrap();
        status
    }

    /// Sends `requests` in turn until `time` is up, and gives how long each took.
    pub(crate) fn time(&mut self, requests: &[String], time: Duration) -> Vec<Duration> {
        let end = Instant::now() + time;
        let time_one = |request: &String| {
            let start = Instant::now();
            assert_eq!(self.send(request), 200);
            start.elapsed()
        };
        requests.iter().cycle().take_while(|_| Instant::now() < end).map(time_one).collect()
    }
}
