//! A proxy that serves a server at `/club/`, with or without TLS, and can lose traffic.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;

use crate::support::{Server, loopback};

pub struct Proxy {
    /// The home page, without the last slash.
    pub url: String,
    /// In PEM.
    pub certificate: String,
    lost: Arc<Lost>,
    _runtime: Runtime,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Traffic {
    Requests,
    Answers,
}

type Lost = Mutex<Option<Traffic>>;

impl Proxy {
    pub fn start(server: &Server, scheme: &str) -> Self {
        let runtime = Runtime::new().unwrap();
        let listener = runtime
            .block_on(TcpListener::bind((loopback(), 0)))
            .unwrap();
        let address = listener.local_addr().unwrap();
        let issued = rcgen::generate_simple_self_signed([address.ip().to_string()]).unwrap();
        let tls = (scheme == "https").then(|| {
            let key = PrivateKeyDer::Pkcs8(issued.signing_key.serialize_der().into());
            #[allow(deprecated, reason = "the client uses ring too")]
            let config = ServerConfig::builder().with_no_client_auth();
            let config = config.with_single_cert(vec![issued.cert.der().clone()], key);
            TlsAcceptor::from(Arc::new(config.unwrap()))
        });

        let lost = Arc::<Lost>::default();
        let (upstream, shared) = (server.address, lost.clone());
        runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let (tls, lost) = (tls.clone(), shared.clone());
                tokio::spawn(async move {
                    match tls {
                        Some(tls) => relay(tls.accept(client).await?, upstream, &lost).await,
                        None => relay(client, upstream, &lost).await,
                    }
                });
            }
        });
        Self {
            url: format!("{scheme}://{address}/club"),
            certificate: issued.cert.pem(),
            lost,
            _runtime: runtime,
        }
    }

    /// Drops this traffic from now on, without closing any socket.
    pub fn lose(&self, traffic: Traffic) {
        *self.lost.lock().unwrap() = Some(traffic);
    }

    pub fn mend(&self) {
        *self.lost.lock().unwrap() = None;
    }
}

/// Relays one request, or one WebSocket.
async fn relay(
    mut client: impl AsyncRead + AsyncWrite + Unpin,
    upstream: SocketAddr,
    lost: &Lost,
) -> io::Result<()> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(client.read_u8().await?.into());
    }
    if !head.contains(" /club/") {
        return client.write_all(b"HTTP/1.1 404 Not Found\r\n\r\n").await;
    }
    head = head.replacen(" /club/", " /", 1);
    if !head.contains("websocket") {
        head = head.replacen("\r\n", "\r\nConnection: close\r\n", 1);
    }
    let mut server = TcpStream::connect(upstream).await?;
    server.write_all(head.as_bytes()).await?;
    let (from_client, to_client) = tokio::io::split(client);
    let (from_server, to_server) = server.split();
    tokio::select! {
        result = copy(from_client, to_server, Traffic::Requests, lost) => result,
        result = copy(from_server, to_client, Traffic::Answers, lost) => result,
    }
}

async fn copy(
    mut from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    traffic: Traffic,
    lost: &Lost,
) -> io::Result<()> {
    let mut bytes = [0; 4096];
    while let length @ 1.. = from.read(&mut bytes).await? {
        if *lost.lock().unwrap() != Some(traffic) {
            to.write_all(&bytes[..length]).await?;
            to.flush().await?;
        }
    }
    to.shutdown().await
}
