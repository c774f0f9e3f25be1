//! Accepts connections, and bounds their number, their memory and their time.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

/// Further connections wait in the system's queue. The usual limit of 1,024 open files must leave
/// room for the database.
const MOST_CONNECTIONS: u32 = 950;
const MOST_HEADER_BYTES: usize = 16 << 10;
/// For a request's headers, and so also for an idle connection.
const HEADER_TIME: Duration = Duration::from_secs(15);
/// A client that never reads its answer cannot keep a connection for longer than this and the grace.
const LIFETIME: Duration = Duration::from_secs(300);
/// For a request in progress when its connection's lifetime ends.
const GRACE: Duration = Duration::from_secs(60);
/// For the requests in progress when the server stops.
const STOP_TIME: Duration = Duration::from_secs(5);
const LINGER: Duration = Duration::from_secs(2);

/// Serves until `stop`, and then lets the requests in progress finish.
pub(super) async fn accept(mut listener: TcpListener, router: Router, stop: impl Future) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS as usize));
    let (stopping, stopped) = watch::channel(());
    let accept_all = async {
        while let Ok(place) = Arc::clone(&places).acquire_owned().await {
            // axum's `accept` waits out errors, such as having no file descriptor left.
            let (stream, peer) = Listener::accept(&mut listener).await;
            let connection = serve(stream, peer, router.clone(), stopped.clone());
            tokio::spawn(async move {
                connection.await;
                drop(place);
            });
        }
    };
    tokio::select! {
        () = accept_all => {}
        _ = stop => {}
    }
    drop((listener, stopping));
    let _ = timeout(STOP_TIME, places.acquire_many(MOST_CONNECTIONS)).await;
}

/// An error here is the client's, and ends only its connection.
async fn serve(
    mut stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    mut stop: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: hyper::Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    {
        let mut connection = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(HEADER_TIME)
                .max_buf_size(MOST_HEADER_BYTES)
                .serve_connection(TokioIo::new(&mut stream), service)
        );
        let is_over = tokio::select! {
            _ = &mut connection => true,
            _ = stop.changed() => false,
            () = sleep(LIFETIME) => false,
        };
        if !is_over {
            connection.as_mut().graceful_shutdown();
            let _ = timeout(GRACE, connection).await;
            return;
        }
    }
    // Closing with data unread resets the connection, and a client that is still sending an oversized
    // body would never see its 413.
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}

#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
