//! Everything served over HTTP, and what all routes share.

mod connections;
mod error;
mod extract;
mod html;
mod middleware;
mod site;

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use snake_leaderboard::api::PREFIX;
use tokio::net::TcpListener;

pub(crate) use error::Error;
pub(crate) use extract::{Address, Body, DailyDate, Query, SignedIn, read_json};

use crate::api;
use crate::app::App;
use crate::args::Options;
use crate::store::{Location, Store};

pub(crate) type State = axum::extract::State<Arc<App>>;
pub(crate) type Router = axum::Router<Arc<App>>;

/// Runs until it is told to stop.
pub(crate) async fn serve(options: Options, location: &Location) -> anyhow::Result<()> {
    let pages = html::routes().merge(site::routes(options.site.as_deref())?);
    let listener = TcpListener::bind(&options.listen).await;
    let listener = listener.with_context(|| format!("cannot listen on {}", options.listen))?;
    location.create()?;
    let app = Arc::new(App::new(options, Store::open(location).await?)?);
    let router = Router::new()
        .nest(PREFIX, api::routes()?)
        .merge(pages)
        .method_not_allowed_fallback(async || {
            Error::new(StatusCode::METHOD_NOT_ALLOWED, "this path does not take that method")
        })
        .layer(from_fn_with_state(Arc::clone(&app), middleware::around_request))
        .with_state(Arc::clone(&app));

    let stop = connections::stop_signal()?;
    let address = listener.local_addr()?;
    // The server is no less useful if nobody reads this.
    let _ = writeln!(io::stdout(), "Listening on http://{address}\nUsing {location}");
    tokio::select! {
        () = connections::accept(listener, router, stop) => {}
        () = app.tidy() => {}
    }
    let _ = tokio::time::timeout(Duration::from_secs(2), app.store.close()).await;
    Ok(())
}
