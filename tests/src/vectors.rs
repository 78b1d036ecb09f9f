//! Inputs with their right answers, one JSON object a line.

use serde::de::DeserializeOwned;

/// Reads `vectors/{name}.jsonl`.
pub fn load<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let path = format!("{}/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    let vectors: Vec<T> = text.lines().map(parse).collect();
    assert!(!vectors.is_empty(), "{path} is empty");
    vectors
}
