//! What happens around every request: its deadline, the headers of its answer, and its log line.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::{Address, Error};
use crate::app::App;

const DEADLINE: Duration = Duration::from_secs(55);

const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
];

pub(super) async fn around_request(
    State(app): super::State,
    request: Request,
    next: Next,
) -> Response {
    let log = app.options.log_requests.then(|| (Instant::now(), describe(&app, &request)));
    let answer = tokio::time::timeout(DEADLINE, run(app, request, next)).await;
    let mut response = answer
        .unwrap_or_else(|_| Err(Error::unavailable("the server took too long; try again shortly")))
        .into_response();

    let headers = response.headers_mut();
    for (name, value) in SECURITY_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    if let Some((start, request)) = log {
        tracing::info!("{request} {} {:.1?}", response.status().as_u16(), start.elapsed());
    }
    response
}

/// A write has a task of its own, so that it runs to its end even if the client hangs up.
async fn run(app: Arc<App>, request: Request, next: Next) -> Result<Response, Error> {
    if request.method().is_safe() {
        return Ok(next.run(request).await);
    }
    let write = tokio::spawn(async move {
        let response = next.run(request).await;
        if response.status().is_success() {
            app.top_pages.clear();
        }
        response
    });
    Ok(write.await.context("a request panicked")?)
}

/// The route stands for the path and query, in which a client might have put a secret.
fn describe(app: &App, request: &Request) -> String {
    let address = Address::of(request.extensions(), request.headers(), &app.options.trust_proxy);
    let address = address.map(|address| address.to_string()).unwrap_or_default();
    let route = request.extensions().get().map_or("(file)", MatchedPath::as_str);
    format!("{address} {} {route}", request.method())
}
