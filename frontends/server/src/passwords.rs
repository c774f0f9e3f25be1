//! Hashes of passwords and tokens.

use anyhow::{Context, anyhow};
use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use sha2::{Digest, Sha256};
use snake_leaderboard::Password;

/// Argon2id at the library's defaults: 19 MiB and two passes.
///
/// It keeps its memory from one hash to the next. The library's own calls allocate it afresh, and
/// the system allocator holds on to many such blocks.
#[derive(Default)]
pub(crate) struct Hasher {
    memory: Vec<Block>,
}

impl Hasher {
    /// A PHC string, with a fresh salt.
    pub(crate) fn hash(&mut self, password: &Password) -> anyhow::Result<String> {
        let salt = Salt::new(&random::<16>()?)?;
        let hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: ParamsString::try_from(&Params::DEFAULT)?,
            hash: Some(self.output(password, &salt, Params::DEFAULT)?),
            salt: Some(salt),
        };
        Ok(hash.to_string())
    }

    pub(crate) fn verify(&mut self, password: &Password, hash: &str) -> anyhow::Result<bool> {
        let hash = PasswordHash::new(hash)?;
        let salt = hash.salt.as_ref().context("a password hash has no salt")?;
        // Outputs compare in constant time.
        Ok(Some(self.output(password, salt, Params::try_from(&hash)?)?) == hash.hash)
    }

    fn output(&mut self, password: &Password, salt: &Salt, cost: Params) -> anyhow::Result<Output> {
        self.memory.resize(cost.block_count(), Block::new());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, cost).hash_password_into_with_memory(
            password.normalized().as_bytes(),
            salt.as_ref(),
            &mut output,
            &mut self.memory,
        )?;
        Ok(Output::new(&output)?)
    }
}

/// All that the database knows of a token. A token is random, so a quick hash is enough.
pub(crate) struct TokenHash(String);

impl TokenHash {
    pub(crate) fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

pub(crate) fn random<const BYTES: usize>() -> anyhow::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("no random numbers: {error}"))?;
    Ok(bytes)
}

pub(crate) fn random_hex<const BYTES: usize>() -> anyhow::Result<String> {
    random::<BYTES>().map(hex::encode)
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn hashes_are_the_librarys_own() {
        let (mut hasher, password) = (Hasher::default(), Password::from("hunter22".to_owned()));
        let ours = hasher.hash(&password).unwrap();
        assert!(ours.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        let parsed = PasswordHash::new(&ours).unwrap();
        assert!(Argon2::default().verify_password(b"hunter22", &parsed).is_ok());
        assert_ne!(hasher.hash(&password).unwrap(), ours);

        let theirs = Argon2::default().hash_password(b"hunter22").unwrap().to_string();
        assert!(hasher.verify(&password, &theirs).unwrap());
        assert!(!hasher.verify(&"hunter23".to_owned().into(), &theirs).unwrap());
    }
}
