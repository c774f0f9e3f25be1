//! The JSON API, and its OpenAPI description.

mod accounts;
mod leaderboards;
mod rounds;
mod top_pages;

use axum::Json;
use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use snake_leaderboard::api::{Failure, Health, PREFIX};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, Ref, RefOr, Server};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(crate) use top_pages::TopPages;

use crate::http::{Error, Router};

#[derive(OpenApi)]
#[openapi(components(schemas(Failure)))]
struct Description;

pub(crate) fn routes() -> anyhow::Result<Router> {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(health))
        .routes(routes!(accounts::register))
        .routes(routes!(accounts::sign_in))
        .routes(routes!(accounts::sign_out))
        .routes(routes!(accounts::standing, accounts::delete))
        .routes(routes!(accounts::change_password))
        .routes(routes!(rounds::submit_win))
        .routes(routes!(rounds::submit_daily))
        .routes(routes!(rounds::win_replay))
        .routes(routes!(rounds::daily_replay))
        .routes(routes!(leaderboards::points))
        .routes(routes!(leaderboards::daily))
        .split_for_parts();
    complete(&mut description);
    let description = JsonText(description.to_json()?.into());
    Ok(router.route("/openapi.json", get(description)).fallback(async |uri| Error::not_found(&uri)))
}

/// Adds what all operations share.
fn complete(description: &mut utoipa::openapi::OpenApi) {
    description.servers = Some(vec![Server::new(PREFIX)]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    let paths = description.paths.paths.values_mut();
    let operations =
        paths.flat_map(|path| [&mut path.get, &mut path.post, &mut path.put, &mut path.delete]);
    for operation in operations.flatten() {
        let responses = &mut operation.responses.responses;
        for (status, meaning) in [
            ("4XX", "The request is malformed or too large, or needs a live token"),
            ("429", "Too many requests. `Retry-After` gives the seconds to wait."),
            ("503", "The database is out of reach. Try again."),
        ] {
            responses.insert(status.into(), utoipa::openapi::Response::new(meaning).into());
        }
        for (_, response) in responses.iter_mut().filter(|(status, _)| !status.starts_with('2')) {
            if let RefOr::T(response) = response {
                let failure = Content::new(Some(Ref::from_schema_name("Failure")));
                response.content.insert("application/json".into(), failure.into());
            }
        }
    }
}

/// Says that the server is up. It does not touch the database.
#[utoipa::path(get, path = "/health", responses((status = 200, description = "Up", body = Health)))]
async fn health() -> Json<Health> {
    Json(Health { rivals: snake_ai::RIVALS_VERSION })
}

/// JSON that is already text.
#[derive(Clone)]
pub(crate) struct JsonText(Bytes);

impl JsonText {
    fn of(value: &impl serde::Serialize) -> anyhow::Result<Self> {
        Ok(Self(serde_json::to_vec(value)?.into()))
    }
}

impl IntoResponse for JsonText {
    fn into_response(self) -> Response {
        let json = HeaderValue::from_static("application/json");
        ([(header::CONTENT_TYPE, json)], self.0).into_response()
    }
}
