//! One line of the journal, and the hash that chains it to the line before.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::campaign::events::Event;

pub const FORMAT: u64 = 1;

const HASH_OPENS: &str = r#","hash":""#;
const HASH_CLOSES: &str = r#""}"#;
const HASH_BYTES: usize = 16;

/// The first line.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    pub format: u64,
    pub campaign: String,
    pub seed: String,
    pub seq: u64,
    pub time: Timestamp,
    #[serde(skip_serializing)]
    pub hash: String,
}

/// One save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// The line's number in the file.
    pub seq: u64,
    pub time: Timestamp,
    /// The `seq` of the first line that this command wrote.
    pub command: u64,
    /// The command's name, without its arguments.
    pub by: String,
    pub events: Vec<Event>,
    #[serde(skip_serializing)]
    pub hash: String,
}

/// The finished line, without a line ending, and its hash.
pub fn seal(content: &impl Serialize, previous_hash: &str) -> (String, String) {
    let json = serde_json::to_string(content).expect("journal types have only text keys");
    let body = &json[..json.len() - 1];
    let hash = hash(previous_hash, body.as_bytes());
    (format!("{body}{HASH_OPENS}{hash}{HASH_CLOSES}"), hash)
}

/// Whether a line is as it was written, after the line that it was written after.
pub fn is_sealed(line: &[u8], previous_hash: &str) -> bool {
    let Some(body_length) = line.len().checked_sub(HASH_OPENS.len() + 2 * HASH_BYTES + HASH_CLOSES.len())
    else {
        return false;
    };
    let (body, seal) = line.split_at(body_length);
    seal == format!("{HASH_OPENS}{}{HASH_CLOSES}", hash(previous_hash, body)).as_bytes()
}

fn hash(previous_hash: &str, body: &[u8]) -> String {
    hex::encode(&Sha256::new().chain_update(previous_hash).chain_update(body).finalize()[..HASH_BYTES])
}
