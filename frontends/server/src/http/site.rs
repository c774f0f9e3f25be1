//! The built web page.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use tower_http::services::ServeDir;

use super::{Error, Router};

/// Tells the page that the API is beside it. A page from any other server sends nothing.
const MARKER: &str = r#"<meta name="snake-server">"#;

const REVALIDATE: &str = "no-cache";
const IMMUTABLE: &str = "public, max-age=31536000, immutable";

pub(super) fn routes(folder: Option<&Path>) -> anyhow::Result<Router> {
    let Some(folder) = folder else {
        let home = get(Redirect::temporary("leaderboard"));
        return Ok(Router::new().route("/", home).fallback(async || Error::not_found()));
    };
    let page: Arc<Path> = folder.join("index.html").into();
    ensure!(page.is_file(), "there is no {}; give --site the built page's folder", page.display());
    let index = get(move || index(Arc::clone(&page)));
    let files = ServeDir::new(folder).append_index_html_on_directories(false);
    let files = files.precompressed_br().precompressed_gzip();
    Ok(Router::new()
        .route("/", index.clone())
        .route("/index.html", index)
        .fallback(move |request| file(files.clone(), request)))
}

async fn index(page: Arc<Path>) -> Result<impl IntoResponse, Error> {
    let html = tokio::fs::read_to_string(&page).await;
    let mut html = html.with_context(|| format!("cannot read {}", page.display()))?;
    if let Some(title) = html.find("<title>") {
        html.insert_str(title, MARKER);
    }
    Ok(([(header::CACHE_CONTROL, REVALIDATE)], Html(html)))
}

async fn file(mut files: ServeDir, request: Request) -> Result<Response, Error> {
    let caching = if is_hashed(request.uri().path()) { IMMUTABLE } else { REVALIDATE };
    let mut response = files.try_call(request).await.map_err(|_| Error::not_found())?;
    match response.status().as_u16() {
        404 | 405 => Err(Error::not_found()),
        400.. => Err(Error::new(response.status(), "the file cannot be sent as it was asked for")),
        _ => {
            response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
            Ok(response.into_response())
        }
    }
}

/// Whether the build put a hash of the file's contents in its name, as in `snake-3fa9c1d207b4e856_bg.wasm`.
fn is_hashed(path: &str) -> bool {
    let stem = [".js", ".css", "_bg.wasm", ".wasm"].iter().find_map(|end| path.strip_suffix(end));
    stem.and_then(|stem| stem.rsplit_once('-')).is_some_and(|(_, hash)| {
        (8..=16).contains(&hash.len()) && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}
