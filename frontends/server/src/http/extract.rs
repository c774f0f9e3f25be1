//! The parts of a request, each refused with an [`Error`].

use std::error::Error as _;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Json;
use axum::body::HttpBody;
use axum::extract::{
    ConnectInfo, FromRequest, FromRequestParts, OptionalFromRequestParts, Path, Request,
};
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap, StatusCode, header};
use ipnet::IpNet;
use serde::de::DeserializeOwned;
use snake_core::Date;

use super::Error;
use crate::app::App;
use crate::passwords::TokenHash;
use crate::store::Account;

const BODY_TIME: Duration = Duration::from_secs(20);

/// A small JSON body. Two of the longest passwords fit, however they are escaped.
pub(crate) struct Body<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self, Error> {
        read_json(request.into_body(), 8).await.map(Self)
    }
}

/// No `Content-Type` is asked for: without cookies, a form on another site can do no harm.
pub(crate) async fn read_json<T: DeserializeOwned>(
    body: axum::body::Body,
    most_kib: usize,
) -> Result<T, Error> {
    let most = most_kib << 10;
    let too_large = || {
        let message = format!("this request's body may be at most {most_kib} KiB");
        Error::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    };
    if body.size_hint().lower() > most as u64 {
        return Err(too_large());
    }
    let bytes = match tokio::time::timeout(BODY_TIME, axum::body::to_bytes(body, most)).await {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(error))
            if error
                .source()
                .is_some_and(|cause| cause.is::<http_body_util::LengthLimitError>()) =>
        {
            return Err(too_large());
        }
        _ => {
            return Err(Error::new(
                StatusCode::REQUEST_TIMEOUT,
                "the body broke off, or came too slowly",
            ));
        }
    };
    // Some editors start a file with a byte order mark.
    let json = Json::from_bytes(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
    json.map(|Json(value)| value).map_err(|rejection| {
        Error::new(rejection.status(), format!("the body cannot be read: {}", cause(&rejection)))
    })
}

/// axum's own words name Rust types, and its source has the key and the reason.
fn cause(rejection: &dyn std::error::Error) -> String {
    rejection.source().unwrap_or(rejection).to_string()
}

pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        axum::extract::Query::try_from_uri(&parts.uri).map(|query| Self(query.0)).map_err(|error| {
            Error::new(error.status(), format!("the query cannot be read: {}", cause(&error)))
        })
    }
}

/// The `YYYY-MM-DD` in a path.
pub(crate) struct DailyDate(pub(crate) Date);

impl<S: Send + Sync> FromRequestParts<S> for DailyDate {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        let text = <Path<String> as FromRequestParts<S>>::from_request_parts(parts, state).await;
        let date = text.ok().and_then(|Path(text)| text.parse().ok());
        date.map(Self).ok_or_else(|| {
            Error::new(StatusCode::BAD_REQUEST, "a date is a real day, as YYYY-MM-DD")
        })
    }
}

/// The client's address.
pub(crate) struct Address(pub(crate) IpAddr);

impl Address {
    /// Each trusted proxy vouches for the hop before it. Anything earlier is the client's own claim.
    pub(super) fn of(
        extensions: &Extensions,
        headers: &HeaderMap,
        proxies: &[IpNet],
    ) -> Option<IpAddr> {
        let mut address = extensions.get::<ConnectInfo<SocketAddr>>()?.ip().to_canonical();
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        while proxies.iter().any(|proxy| proxy.contains(&address))
            && let Some(hop) = hops.next().and_then(parse_hop)
        {
            address = hop.to_canonical();
        }
        Some(address)
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}

impl FromRequestParts<Arc<App>> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Error> {
        let address = Self::of(&parts.extensions, &parts.headers, &app.options.trust_proxy);
        Ok(Self(address.context("a request has no peer")?))
    }
}

/// The holder of a live token. As an `Option`, it is `None` only if no token was sent.
pub(crate) struct SignedIn {
    pub(crate) account: Account,
    pub(crate) token: TokenHash,
}

impl OptionalFromRequestParts<Arc<App>> for SignedIn {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Option<Self>, Error> {
        let authorization = parts.headers.get(header::AUTHORIZATION);
        let words = authorization.and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, token)) = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        else {
            return Ok(None);
        };
        let token = TokenHash::of(token.trim());
        let account = app.store.account_of(&token).await?.ok_or_else(Error::signed_out)?;
        Ok(Some(Self { account, token }))
    }
}

impl FromRequestParts<Arc<App>> for SignedIn {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Error> {
        Option::<Self>::from_request_parts(parts, app).await?.ok_or_else(Error::signed_out)
    }
}
