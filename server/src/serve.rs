//! Starts the server, and stops it when asked.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::config::Config;
use crate::hub::{Hub, Options};
use crate::store::{Location, Purpose, Store};
use crate::time::millis;
use crate::web::{self, App};

/// Docker kills a container ten seconds after asking it to stop. Two of these stay under five.
const PATIENCE_AT_SHUTDOWN: Duration = Duration::from_secs(2);

pub async fn run(config: Config) -> anyhow::Result<()> {
    raise_file_limit();
    let stop = stop_signal()?;
    let listener = listen(config.listen, "--listen")?;
    let metrics = config
        .metrics_listen
        .map(|address| listen(address, "--metrics-listen"))
        .transpose()?;
    let hub = open_hub(&config, Purpose::Serve).await?;
    let app = App::new(config, hub)?;

    if let Some(listener) = metrics {
        tokio::spawn(web::serve(listener, app.metrics_routes(), Arc::clone(&app)));
    }
    let address = listener.local_addr()?;
    let serving = tokio::spawn(web::serve(listener, app.routes(), Arc::clone(&app)));
    tracing::info!(version = env!("CARGO_PKG_VERSION"), "serving");
    crate::print(greeting(address));

    stop.await;
    tracing::info!("stopping");
    serving.abort();
    app.hub.stop_time();
    let _ = timeout(PATIENCE_AT_SHUTDOWN, app.sockets.close_all()).await;
    let _ = timeout(PATIENCE_AT_SHUTDOWN, app.hub.close()).await;
    Ok(())
}

pub fn database(config: &Config) -> anyhow::Result<Location> {
    Location::parse(&config.database).context("--database is not valid")
}

pub async fn open_hub(config: &Config, purpose: Purpose) -> anyhow::Result<Arc<Hub>> {
    let location = database(config)?;
    let cannot_use = || format!("cannot use the database {location}");
    let half_the_cores =
        || std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let options = Options {
        default_start: config.default_start.into(),
        chat: config.chat,
        keep_games: config.keep_games.map(millis),
        open_rooms: config.limits.enforced(config.limits.max_open_rooms),
        search_threads: config
            .search_threads
            .map_or_else(half_the_cores, NonZeroUsize::get),
    };
    let hub = Hub::new(
        Store::open(&location, purpose)
            .await
            .with_context(cannot_use)?,
        options,
    )?;
    if purpose == Purpose::Serve {
        hub.start().await.with_context(cannot_use)?;
    }
    Ok(hub)
}

fn listen(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    web::bind(address)
        .with_context(|| format!("cannot listen on {address} (choose another with {flag})"))
}

/// Where this machine reaches a server that listens on `address`.
pub fn from_this_machine(address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, address.port()).into(),
        _ => address,
    }
}

fn greeting(address: SocketAddr) -> String {
    let mut text = format!(
        "Reversi is ready.\n  On this machine:  http://{}",
        from_this_machine(address)
    );
    if address.ip().is_unspecified() {
        for interface in if_addrs::get_if_addrs().unwrap_or_default() {
            let served = interface.ip().is_ipv4() || address.is_ipv6();
            if served && !interface.is_loopback() && !interface.is_link_local() {
                let address = SocketAddr::new(interface.ip(), address.port());
                text += &format!("\n  On your network:  http://{address}");
            }
        }
    }
    text
}

/// Every socket is a file, and the usual soft limit is 1,024.
fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        // macOS has no hard limit, yet refuses a soft one above this.
        let current = maximum.or(Some(10_240));
        if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, maximum }) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
    }
}

/// Resolves on SIGTERM or Ctrl-C, which are caught from this call on.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // A file that reaches its size limit is a failed write, and no reason to die.
    drop(signal(SignalKind::from_raw(
        rustix::process::Signal::XFSZ.as_raw(),
    ))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
