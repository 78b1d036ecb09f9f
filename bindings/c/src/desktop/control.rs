//! Stopping and pausing from another thread.

use nissy_std::Control;

use super::handle::{Handle, Made};
use crate::error::{self, Report, Status};
use crate::opaque::Tagged;
use crate::pointer::{In, Out};

impl Tagged for Control {
    const TAG: u32 = u32::from_le_bytes(*b"nCtl");
    const NAME: &str = "control";
}

#[unsafe(no_mangle)]
extern "C" fn nissy_control_new(control: Out<Made<Handle<Control>>>, error: Report) -> Status {
    Handle::create(control, error, |_| Ok(Control::new()))
}

#[unsafe(no_mangle)]
extern "C" fn nissy_control_free(control: In<Handle<Control>>) {
    Handle::free(control);
}

#[unsafe(no_mangle)]
extern "C" fn nissy_control_stop(control: In<Handle<Control>>) -> Status {
    error::call(|| {
        // The call that this ends may free the handle at once.
        Handle::get(control)?.clone().stop();
        Ok(Status::OK)
    })
}

#[unsafe(no_mangle)]
extern "C" fn nissy_control_pause(control: In<Handle<Control>>, is_paused: bool) -> Status {
    error::call(|| {
        let control = Handle::get(control)?.clone();
        if is_paused {
            control.pause()
        } else {
            control.resume()
        }
        Ok(Status::OK)
    })
}
