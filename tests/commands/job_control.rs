//! For scripts that send a signal to a job of their own.

use std::sync::{Arc, Once};

use signal_hook::consts::{SIGHUP, SIGINT};

/// The script, such that its background jobs hear signals.
///
/// Without job control, the shell would make them deaf to SIGINT. They would also inherit the
/// deafness of `cargo test &` or of `nohup`, so this process gets handlers, which no child inherits.
pub fn with_job_control(script: &str) -> String {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(|| {
        for signal in [SIGINT, SIGHUP] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
    format!("set -m; {script}")
}
