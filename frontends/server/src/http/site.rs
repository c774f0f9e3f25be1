//! The built web page. It is read and compressed once, so a crowd that loads it costs no memory.

use std::collections::HashMap;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use axum::body::Bytes;
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use flate2::{Compression, read::GzEncoder};
use percent_encoding::percent_decode_str;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use super::{Error, Router};

/// Tells the page that the API is beside it. A page from any other server sends nothing.
const MARKER: &str = r#"<meta name="snake-server">"#;
const INDEX: &str = "/index.html";
const MOST_MIB: u64 = 16;

pub(super) fn routes(folder: Option<&Path>) -> anyhow::Result<Router> {
    let Some(folder) = folder else {
        let home = get(Redirect::temporary("leaderboard"));
        return Ok(Router::new().route("/", home).fallback(async |uri| Error::not_found(&uri)));
    };
    let files = read(folder).with_context(|| format!("cannot serve {}", folder.display()))?;
    let files = Arc::new(files);
    Ok(Router::new().fallback(async move |request: Request| {
        let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
        let file = files.get(if path == "/" { INDEX } else { &path });
        let file = file.filter(|_| matches!(*request.method(), Method::GET | Method::HEAD));
        file.map(|file| file.answer(request.headers()))
            .ok_or_else(|| Error::not_found(request.uri()))
    }))
}

/// Each file by its path on the server. Hidden ones are left out.
fn read(folder: &Path) -> anyhow::Result<HashMap<String, File>> {
    ensure!(
        folder.join("index.html").is_file(),
        "it has no index.html; give the built page's folder"
    );
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let (mut files, mut total) = (HashMap::new(), 0);
    for entry in
        WalkDir::new(folder).min_depth(1).follow_links(true).into_iter().filter_entry(is_shown)
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            total += entry.metadata()?.len();
            ensure!(
                total <= MOST_MIB << 20,
                "it holds over {MOST_MIB} MiB; give the built page's folder"
            );
            let parts = entry.path().strip_prefix(folder)?.iter();
            let path: String = parts.map(|part| format!("/{}", part.display())).collect();
            let contents = fs::read(entry.path()).with_context(|| format!("cannot read {path}"))?;
            files.insert(path.clone(), File::new(&path, contents)?);
        }
    }
    Ok(files)
}

struct File {
    plain: Bytes,
    gzipped: Bytes,
    tag: String,
    headers: [(HeaderName, HeaderValue); 4],
}

impl File {
    fn new(path: &str, mut contents: Vec<u8>) -> anyhow::Result<Self> {
        if path == INDEX {
            let html = String::from_utf8(contents).context("index.html is not UTF-8")?;
            contents = html.replacen("<title>", &format!("{MARKER}<title>"), 1).into();
        }
        let mut gzipped = Vec::new();
        GzEncoder::new(contents.as_slice(), Compression::best()).read_to_end(&mut gzipped)?;
        let tag = format!("\"{}\"", hex::encode(&Sha256::digest(&contents)[..12]));
        let kind = mime_guess::from_path(path).first_or_octet_stream();
        let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
        let caching =
            if is_hashed(path) { "public, max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, format!("{kind}{charset}").try_into()?),
            (header::CACHE_CONTROL, HeaderValue::from_static(caching)),
            // Weak, as it stands for both encodings.
            (header::ETAG, format!("W/{tag}").try_into()?),
            (header::VARY, HeaderValue::from_static("accept-encoding")),
        ];
        Ok(Self { plain: contents.into(), gzipped: gzipped.into(), tag, headers })
    }

    fn answer(&self, request: &HeaderMap) -> Response {
        let items = |name| {
            let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
            lines.flat_map(|line| line.split(',')).map(str::trim)
        };
        let headers = self.headers.clone();
        if items(header::IF_NONE_MATCH).any(|tag| tag.ends_with(&self.tag)) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if items(header::ACCEPT_ENCODING).any(allows_gzip) {
            (headers, [(header::CONTENT_ENCODING, "gzip")], self.gzipped.clone()).into_response()
        } else {
            (headers, self.plain.clone()).into_response()
        }
    }
}

/// `gzip`, with any weight but zero.
fn allows_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
    coding.trim().eq_ignore_ascii_case("gzip")
        && weight.contains(|digit| matches!(digit, '1'..='9'))
}

/// Whether the build put a hash of the file's contents in its name, as in `snake-3fa9c1d207b4e856_bg.wasm`.
fn is_hashed(path: &str) -> bool {
    let stem = [".js", ".css", "_bg.wasm", ".wasm"].iter().find_map(|end| path.strip_suffix(end));
    stem.and_then(|stem| stem.rsplit_once('-')).is_some_and(|(_, hash)| {
        (8..=16).contains(&hash.len()) && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}
