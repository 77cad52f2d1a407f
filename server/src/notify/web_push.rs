//! A notification as Web Push takes it: posted as in RFC 8030, encrypted for one browser as in
//! RFC 8291, and signed by the server as in RFC 8292. The cryptography itself is ring's.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use reversi_protocol::notifications::SubscriptionKeys;
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::error::Unspecified;
use ring::hkdf::{HKDF_SHA256, KeyType, Salt};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use url::Url;

use super::post::Post;
use crate::time::{DAY, HOUR, Millis, SECOND, wall_time};

/// How long a push service keeps a message for a device that is off.
const TIME_TO_LIVE: Millis = 3 * DAY;
/// RFC 8292 allows a day, and the service's clock may differ from ours.
const SIGNATURE_LIFE: Millis = 12 * HOUR;
/// Every message is far shorter, and so is a single record.
const RECORD_BYTES: u32 = 4_096;
/// Messages are padded to a multiple of this, so that their length does not tell their kind.
const PADDED_BYTES: usize = 512;
const AUTH_SECRET_BYTES: usize = 16;

/// The key by which push services know this server.
pub struct ServerKey(EcdsaKeyPair);

impl ServerKey {
    /// A new key, in the form that [`ServerKey::read`] takes.
    pub fn generate() -> Result<Vec<u8>, Unspecified> {
        let secret = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new())?;
        Ok(secret.as_ref().to_vec())
    }

    pub fn read(secret: &[u8]) -> Option<Self> {
        let key = EcdsaKeyPair::from_pkcs8(&ES256, secret, &SystemRandom::new());
        key.ok().map(Self)
    }

    pub fn public(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    fn authorization(&self, endpoint: &Url, contact: &str) -> Result<String, Unspecified> {
        let header = json!({"typ": "JWT", "alg": "ES256"});
        let claims = json!({
            "aud": endpoint.origin().ascii_serialization(),
            "exp": (wall_time() + SIGNATURE_LIFE) / SECOND,
            "sub": contact,
        });
        let signed = [header, claims].map(|part| BASE64.encode(part.to_string()));
        let signed = signed.join(".");
        let signature = BASE64.encode(self.0.sign(&SystemRandom::new(), signed.as_bytes())?);
        Ok(format!("vapid t={signed}.{signature}, k={}", self.public()))
    }
}

/// The keys of one browser's subscription.
pub struct Recipient {
    pub public_key: Vec<u8>,
    pub auth_secret: Vec<u8>,
}

impl Recipient {
    /// `None` unless a message can be encrypted with these keys.
    pub fn read(keys: &SubscriptionKeys) -> Option<Self> {
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let recipient = Self {
            public_key: decode(&keys.p256dh)?,
            auth_secret: decode(&keys.auth).filter(|it| it.len() == AUTH_SECRET_BYTES)?,
        };
        recipient.encrypt(Vec::new()).is_ok().then_some(recipient)
    }

    /// The body of a post, in the coding `aes128gcm` of RFC 8188.
    fn encrypt(&self, mut record: Vec<u8>) -> Result<Vec<u8>, Unspecified> {
        let own_secret = EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new())?;
        let own_key = own_secret.compute_public_key()?;
        let own_key = own_key.as_ref();
        let their_key = UnparsedPublicKey::new(&ECDH_P256, &self.public_key);
        let shared: [u8; 32] = agree_ephemeral(own_secret, &their_key, |agreed| {
            let info = [b"WebPush: info\0", &self.public_key[..], own_key];
            derive(&self.auth_secret, agreed, &info)
        })??;

        let salt: [u8; 16] = rand::random();
        let key: [u8; 16] = derive(&salt, &shared, &[b"Content-Encoding: aes128gcm\0"])?;
        let nonce: [u8; NONCE_LEN] = derive(&salt, &shared, &[b"Content-Encoding: nonce\0"])?;
        const LAST_RECORD: u8 = 2;
        record.push(LAST_RECORD);
        record.resize(record.len().next_multiple_of(PADDED_BYTES), 0);
        // The key is new and seals this one record, so the nonce is never used twice.
        let nonce = Nonce::assume_unique_for_key(nonce);
        LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key)?).seal_in_place_append_tag(
            nonce,
            Aad::empty(),
            &mut record,
        )?;

        let (size, key_length) = (RECORD_BYTES.to_be_bytes(), [own_key.len() as u8]);
        Ok([&salt[..], &size, &key_length, own_key, &record].concat())
    }
}

/// HKDF with SHA-256.
fn derive<const N: usize>(
    salt: &[u8],
    secret: &[u8],
    info: &[&[u8]],
) -> Result<[u8; N], Unspecified> {
    struct Length(usize);
    impl KeyType for Length {
        fn len(&self) -> usize {
            self.0
        }
    }
    let mut derived = [0; N];
    let extracted = Salt::new(HKDF_SHA256, salt).extract(secret);
    extracted.expand(info, Length(N))?.fill(&mut derived)?;
    Ok(derived)
}

pub struct Message<'a> {
    pub content: Value,
    /// The service replaces an undelivered message that has the same. It is sent only a hash.
    pub topic: &'a str,
    /// Where the service can reach the host.
    pub contact: &'a str,
}

impl Message<'_> {
    pub fn post(
        &self,
        key: &ServerKey,
        endpoint: &Url,
        recipient: &Recipient,
    ) -> Result<Post, Unspecified> {
        // A topic may have 32 characters, which hold 24 bytes.
        let topic = BASE64.encode(&Sha256::digest(self.topic)[..24]);
        let headers = vec![
            ("Authorization", key.authorization(endpoint, self.contact)?),
            ("Content-Encoding", "aes128gcm".to_owned()),
            ("Content-Type", "application/octet-stream".to_owned()),
            ("TTL", (TIME_TO_LIVE / SECOND).to_string()),
            ("Topic", topic),
            // A phone that is dozing holds back anything less.
            ("Urgency", "high".to_owned()),
        ];
        Ok(Post {
            url: endpoint.to_string(),
            headers,
            body: recipient.encrypt(self.content.to_string().into_bytes())?,
        })
    }
}
