use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Argon2, Params};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// A stored hash's cost is bounded, so that an edited one can't exhaust memory or time.
const MAX_KIBIBYTES: u32 = 256 * 1024;
const MAX_PASSES: u32 = 16;

/// A password has no `Debug`, `Display` or `Serialize`, so it can't reach any output.
#[derive(PartialEq, Eq)]
pub struct Password(String);

/// The hash is Argon2id, stored as its PHC string.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hash(PasswordHash);

impl Password {
    /// Every character counts, but keyboards differ in how they compose an accent.
    pub fn new(typed: &str) -> Self {
        Self(typed.nfc().collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn hash(&self) -> Result<Hash, argon2::password_hash::Error> {
        Argon2::default().hash_password(self.0.as_bytes()).map(Hash)
    }

    pub(super) fn matches(&self, hash: &Hash) -> bool {
        Argon2::default().verify_password(self.0.as_bytes(), &hash.0).is_ok()
    }
}

impl TryFrom<String> for Hash {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_usable = |hash: &PasswordHash| {
            hash.algorithm == argon2::ARGON2ID_IDENT
                && hash.hash.is_some()
                && Params::try_from(hash)
                    .is_ok_and(|cost| cost.m_cost() <= MAX_KIBIBYTES && cost.t_cost() <= MAX_PASSES)
        };
        let hash = PasswordHash::new(&text).ok().filter(is_usable);
        hash.map(Self).ok_or("`password_hash` is not an Argon2id hash of a bearable cost")
    }
}

impl From<Hash> for String {
    fn from(hash: Hash) -> Self {
        hash.0.to_string()
    }
}
