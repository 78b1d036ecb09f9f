//! Ctrl-C, which ends the process at once unless something here says otherwise.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

use nissy_std::Control;

/// How long a [`Reprieve`] lasts after Ctrl-C, in case nobody is reading the output.
const GRACE: Duration = Duration::from_secs(2);

static RUNNING: Mutex<Option<Control>> = Mutex::new(None);
static REPRIEVED: Mutex<Option<Control>> = Mutex::new(None);
static MUST_EXIT: AtomicBool = AtomicBool::new(false);

fn lock(control: &Mutex<Option<Control>>) -> MutexGuard<'_, Option<Control>> {
    control.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on Ctrl-C only stops the command that [`next_command`] was last called for.
pub fn catch() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| lock(&RUNNING).iter().for_each(Control::stop))
}

/// The control of a command that is about to run.
pub fn next_command() -> Control {
    lock(&RUNNING).insert(Control::new()).clone()
}

/// While this lives, Ctrl-C stops a command and lets it finish its line of output. The process then
/// ends when this is dropped.
#[derive(Debug)]
pub struct Reprieve(());

impl Reprieve {
    pub fn new(control: &Control) -> Self {
        *lock(&REPRIEVED) = Some(control.clone());
        // This fails, as it should, if Ctrl-C is already caught or is being ignored.
        let _ = ctrlc::try_set_handler(|| {
            MUST_EXIT.store(true, SeqCst);
            let reprieved = lock(&REPRIEVED).clone();
            if let Some(control) = reprieved {
                control.stop();
                thread::sleep(GRACE);
            }
            end_process();
        });
        Self(())
    }
}

impl Drop for Reprieve {
    fn drop(&mut self) {
        *lock(&REPRIEVED) = None;
        if MUST_EXIT.load(SeqCst) {
            end_process();
        }
    }
}

/// Ends as if Ctrl-C had never been caught, which is what makes a shell leave its own loop too.
fn end_process() -> ! {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    // What a Unix shell shows for that.
    process::exit(130)
}
