//! Whom to trust for `wss://` and `https://`: the system's roots, or those that `SSL_CERT_FILE`
//! and `SSL_CERT_DIR` name.

use std::sync::Arc;

use anyhow::Result;
use rustls::crypto::{CryptoProvider, ring};
use rustls::{ClientConfig, RootCertStore};
use tokio_tungstenite::Connector;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

pub fn for_sockets() -> Result<Connector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config = ClientConfig::builder_with_provider(provider())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Connector::Rustls(Arc::new(config)))
}

pub fn for_http() -> TlsConfig {
    let roots = rustls_native_certs::load_native_certs().certs;
    let roots = roots
        .iter()
        .map(|der| Certificate::from_der(der).to_owned());
    TlsConfig::builder()
        .unversioned_rustls_crypto_provider(provider())
        .root_certs(RootCerts::from(roots))
        .build()
}

#[allow(
    deprecated,
    reason = "ring has no post-quantum key exchange, but it builds with only a C compiler"
)]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(ring::default_provider())
}
