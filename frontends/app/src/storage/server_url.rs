//! The address of a leaderboard server.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A scheme, a host, perhaps a port and a folder, and no slash at the end. One server has one spelling, since its
/// tokens are stored under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ServerUrl(String);

impl ServerUrl {
    /// The host and the port.
    pub(crate) fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    /// Whether others on the network could read a password on its way.
    pub(crate) fn is_exposed(&self) -> bool {
        self.0.starts_with("http:") && !is_loopback(self.host())
    }
}

/// Whether a host, with or without a port, is this device.
pub(crate) fn is_loopback(authority: &str) -> bool {
    ["localhost", "127.0.0.1", "[::1]"].contains(&split_port(authority).0)
}

fn split_port(authority: &str) -> (&str, Option<&str>) {
    match authority.rsplit_once(':') {
        Some((host, port)) if !port.ends_with(']') => (host, Some(port)),
        _ => (authority, None),
    }
}

fn is_made_of(text: &str, marks: &str) -> bool {
    text.chars().all(|character| character.is_ascii_alphanumeric() || marks.contains(character))
}

/// A bare host means HTTPS.
impl FromStr for ServerUrl {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("https", typed.trim()));
        let (scheme, usual_port) = match &*scheme.to_ascii_lowercase() {
            "https" => ("https", 443),
            "http" => ("http", 80),
            _ => return Err("a server's address starts with https:// or http://"),
        };
        let (authority, folder) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = split_port(authority);
        let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
            Some(ipv6) => is_made_of(ipv6, ":."),
            None => is_made_of(host, "-._"),
        };
        if host.is_empty() || !is_host || !is_made_of(folder, "/-._~%") || rest.len() > 255 {
            return Err("a server's address is like snake.example.org or http://localhost:8080");
        }
        let port = match port.map(str::parse::<u16>) {
            Some(Err(_) | Ok(0)) => return Err("a port is a number from 1 to 65535"),
            Some(Ok(port)) if port != usual_port => format!(":{port}"),
            _ => String::new(),
        };
        let (host, folder) = (host.to_ascii_lowercase(), folder.trim_end_matches('/'));
        Ok(Self(format!("{scheme}://{host}{port}{folder}")))
    }
}

impl TryFrom<String> for ServerUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
