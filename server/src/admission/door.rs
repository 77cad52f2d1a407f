//! The passphrase of a closed server, and the entry link's key that follows from it.

use std::net::IpAddr;

use reversi_protocol::Secret;
use subtle::ConstantTimeEq;

use crate::config::Limits;
use crate::ids;
use crate::limits::GuessLimit;
use crate::refusal::Refusal;

/// Of a hash, in the entry link. More would only make its QR code harder to scan.
const KEY_BYTES: usize = 16;

pub struct Door {
    passphrase: Secret,
    guesses: GuessLimit,
}

impl Door {
    pub fn new(passphrase: Secret, limits: &Limits) -> Self {
        let guesses = GuessLimit::new(limits);
        Self {
            passphrase,
            guesses,
        }
    }

    pub fn is_passphrase(&self, address: IpAddr, given: &Secret) -> Result<bool, Refusal> {
        self.guesses
            .judge(address, is_same(given, &self.passphrase))
    }

    /// It is not stored, so it can be shown again, and it ends with the passphrase or a reset.
    pub fn entry_key(&self, resets: u64) -> Secret {
        let source = format!("entry link {resets} {}", self.passphrase.as_str());
        let hash = ids::hash(&source.into());
        let digits = hash[..KEY_BYTES].iter().map(|byte| format!("{byte:02x}"));
        digits.collect::<String>().into()
    }

    pub fn is_entry_key(&self, given: &Secret, resets: u64) -> bool {
        is_same(given, &self.entry_key(resets))
    }
}

/// Compares hashes, in constant time, so that not even the secret's length shows.
fn is_same(given: &Secret, secret: &Secret) -> bool {
    let given = given.as_str().trim().to_owned().into();
    ids::hash(&given).ct_eq(&ids::hash(secret)).into()
}
