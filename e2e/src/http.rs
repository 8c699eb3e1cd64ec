//! A call to a WebDriver on loopback.

use std::time::Duration;

use anyhow::{Result, bail};
use serde_json::Value;
use ureq::Agent;
use ureq::http::Request;

const PATIENCE: Duration = Duration::from_secs(180);

/// The `value` of the driver's answer. A `Null` body is not sent.
pub(crate) fn call(port: u16, method: &str, path: &str, body: &Value) -> Result<Value> {
    let rules =
        Agent::config_builder().proxy(None).http_status_as_error(false).timeout_global(Some(PATIENCE));
    let agent = rules.build().new_agent();
    let request = Request::builder().method(method).uri(format!("http://127.0.0.1:{port}{path}"));
    let answer = match body {
        Value::Null => agent.run(request.body(())?),
        _ => agent.run(request.header("content-type", "application/json").body(body.to_string())?),
    };
    let answer = answer?.into_body().into_with_config().read_to_vec()?;
    let value = serde_json::from_slice::<Value>(&answer)?["value"].take();
    if let (Some(error), Some(message)) = (value["error"].as_str(), value["message"].as_str()) {
        bail!("{error}: {}", message.lines().next().unwrap_or_default());
    }
    Ok(value)
}
