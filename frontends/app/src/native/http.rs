//! The [`Network`] of a desktop. Each request has a thread of its own.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use ureq::http::{self, header};
use ureq::{Agent, Error, Proxy};

use super::{files, tls, tokens};
use crate::storage::is_loopback;
use crate::{Network, Reply, Request, Response};

/// The longest reply is a Daily's replay, of about 100 KB.
const MAX_REPLY_BYTES: u64 = 1 << 20;

pub(super) struct Http {
    token_file: PathBuf,
    finished: Sender<Response>,
    responses: Receiver<Response>,
}

impl Http {
    pub(super) fn new(token_file: PathBuf) -> Self {
        let (finished, responses) = mpsc::channel();
        Self { token_file, finished, responses }
    }
}

impl Network for Http {
    fn send(&mut self, request: Request) {
        let (id, finished) = (request.id, self.finished.clone());
        let work = move || _ = finished.send(Response { id, outcome: exchange(request) });
        if let Err(error) = thread::Builder::new().spawn(work) {
            _ = self.finished.send(Response { id, outcome: Err(error.to_string()) });
        }
    }

    fn next_response(&mut self) -> Option<Response> {
        self.responses.try_recv().ok()
    }

    fn token(&mut self, key: &str) -> Option<String> {
        tokens::read(&self.token_file).ok()?.remove(key)
    }

    fn set_token(&mut self, key: &str, token: Option<&str>) -> Result<(), String> {
        tokens::set(&self.token_file, key, token)
            .map_err(|error| files::explain(&error, &self.token_file))
    }
}

fn exchange(request: Request) -> Result<Reply, String> {
    let config = Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_global(Some(Request::TIMEOUT))
        .user_agent(concat!("snake/", env!("CARGO_PKG_VERSION")));
    let config = if request.url.starts_with("https:") {
        let tls = tls::config().ok_or("this processor lacks instructions that HTTPS needs")?;
        let is_local = request.url.split('/').nth(2).is_some_and(is_loopback);
        config.tls_config(tls).proxy(Proxy::try_from_env().filter(|_| !is_local))
    } else {
        // A proxy would read the token.
        config.proxy(None)
    };
    run(&config.build().into(), request).map_err(|error| match error {
        Error::Timeout(_) => "it took too long to answer".into(),
        Error::HostNotFound => "its name was not found".into(),
        Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => {
            "it refused the connection".into()
        }
        // rustls reports through this kind.
        Error::Io(error) if error.kind() == ErrorKind::InvalidData => {
            format!("the connection is not secure. Check the address, and start it with http:// if the server has no HTTPS ({error})")
        }
        Error::Io(error) => error.to_string(),
        error => error.to_string(),
    })
}

fn run(agent: &Agent, request: Request) -> Result<Reply, Error> {
    let mut builder = http::Request::builder().method(request.method).uri(request.url);
    if let Some(token) = request.token {
        builder = builder.header(header::AUTHORIZATION, format!("Bearer {token}"));
    }
    let mut response = match request.body {
        Some(json) => {
            agent.run(builder.header(header::CONTENT_TYPE, "application/json").body(json)?)
        }
        None => agent.run(builder.body(())?),
    }?;
    let retry_after = response.headers().get(header::RETRY_AFTER);
    Ok(Reply {
        status: response.status().as_u16(),
        retry_after: retry_after.and_then(|value| value.to_str().ok()).map(String::from),
        body: String::from_utf8_lossy(
            &response.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec()?,
        )
        .into_owned(),
    })
}
