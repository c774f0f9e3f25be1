//! The way to the leaderboard, on a page that `snake-server` has served.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::futures::spawn_local;
use snake_app::{Network, Reply, Request, Response};
use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element, Headers, RequestCache, RequestInit, RequestRedirect, Url};

use super::storage;
use crate::dom::{document, find, window};
use crate::inputs::run_frame;

pub(super) struct Server {
    address: String,
    responses: Rc<RefCell<VecDeque<Response>>>,
}

impl Server {
    /// The server marks the page that it serves, so that a page from any other host need not even ask.
    pub(super) fn of_this_page() -> Option<Self> {
        find::<Element>("meta[name=snake-server]")?;
        let folder = Url::new_with_base(".", &document().url().ok()?).ok()?;
        Some(Self { address: folder.href(), responses: Rc::default() })
    }
}

impl Network for Server {
    fn send(&mut self, request: Request) {
        let responses = Rc::clone(&self.responses);
        spawn_local(async move {
            // A browser keeps the cause from the page.
            let outcome = fetch(&request).await.map_err(|_| "check the connection".into());
            responses.borrow_mut().push_back(Response { id: request.id, outcome });
            run_frame();
        });
    }

    fn next_response(&mut self) -> Option<Response> {
        self.responses.borrow_mut().pop_front()
    }

    fn own_server(&mut self) -> Option<String> {
        Some(self.address.clone())
    }

    fn token(&mut self, key: &str) -> Option<String> {
        storage::get(&token_key(key)).ok()?
    }

    fn set_token(&mut self, key: &str, token: Option<&str>) -> Result<(), String> {
        storage::set(&token_key(key), token)
    }
}

fn token_key(key: &str) -> String {
    format!("snake.token.{key}")
}

async fn fetch(request: &Request) -> Result<Reply, JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    if let Some(token) = &request.token {
        headers.set("Authorization", &format!("Bearer {token}"))?;
    }
    if let Some(body) = &request.body {
        headers.set("Content-Type", "application/json")?;
        options.set_body(&body.into());
    }
    options.set_method(request.method);
    options.set_headers(&headers);
    options.set_cache(RequestCache::NoStore);
    options.set_credentials(web_sys::RequestCredentials::Omit);
    options.set_redirect(RequestRedirect::Error);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(Request::TIMEOUT.as_millis() as u32)));
    let reply: web_sys::Response =
        window().fetch_with_str_and_init(&request.url, &options).await?.unchecked_into();
    Ok(Reply {
        status: reply.status(),
        retry_after: reply.headers().get("Retry-After")?,
        body: reply.text()?.await?.as_string().unwrap_or_default(),
    })
}
