//! Bytes from a file or a pipe, for a command that may be stopped while it waits for them.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use nissy_std::Control;

/// How often a wait looks at its control.
const POLL: Duration = Duration::from_millis(50);

const CHUNK: usize = 8 << 10;

/// A read fails if its [`Waiter`]'s control stops while there is nothing to give.
pub struct Source {
    handle: Handle,
    unread: VecDeque<u8>,
    waiter: Waiter,
}

/// The control of the command that is reading, which changes from line to line of a script.
#[derive(Clone, Default)]
pub struct Waiter(Arc<Mutex<Control>>);

impl Waiter {
    pub fn heed(&self, control: &Control) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone_from(control);
    }

    fn control(&self) -> Control {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

#[derive(Clone)]
enum Handle {
    Stdin,
    File(Arc<File>),
}

impl Source {
    pub fn stdin() -> Self {
        Self { handle: Handle::Stdin, unread: VecDeque::new(), waiter: Waiter::default() }
    }

    pub fn waiter(&self) -> Waiter {
        self.waiter.clone()
    }

    pub fn open(path: &Path, control: &Control) -> io::Result<Self> {
        let file = if path.is_file() {
            File::open(path)?
        } else {
            // A named pipe opens only once it has a writer.
            let path = path.to_owned();
            unless_stopped(control, move || File::open(path))?
        };
        Ok(Self { handle: Handle::File(Arc::new(file)), ..Self::stdin() })
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            self.unread = self.handle.await_chunk(&self.waiter.control())?.into();
        }
        self.unread.read(buffer)
    }
}

impl Handle {
    /// Whatever comes next, which is nothing at the end.
    fn chunk(&self) -> io::Result<Vec<u8>> {
        match self {
            Self::Stdin => {
                // Taking all of `std`'s buffer leaves no bytes that `poll` would not know of.
                let mut stdin = io::stdin().lock();
                let chunk = stdin.fill_buf()?.to_vec();
                stdin.consume(chunk.len());
                Ok(chunk)
            }
            Self::File(file) => {
                let mut chunk = vec![0; CHUNK];
                let len = (&**file).read(&mut chunk)?;
                chunk.truncate(len);
                Ok(chunk)
            }
        }
    }

    /// Never leaves a read under way, which would take the next line that is typed to the shell.
    #[cfg(unix)]
    fn await_chunk(&self, control: &Control) -> io::Result<Vec<u8>> {
        use std::os::fd::AsFd;

        use rustix::event::{PollFd, PollFlags, poll};

        let (stdin, timeout) = (io::stdin(), POLL.try_into().ok());
        let descriptor = match self {
            Self::Stdin => stdin.as_fd(),
            Self::File(file) => file.as_fd(),
        };
        let wait = || poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], timeout.as_ref());
        while matches!(wait(), Ok(0) | Err(rustix::io::Errno::INTR)) {
            proceed(control)?;
        }
        self.chunk()
    }

    #[cfg(not(unix))]
    fn await_chunk(&self, control: &Control) -> io::Result<Vec<u8>> {
        let handle = self.clone();
        unless_stopped(control, move || handle.chunk())
    }
}

fn proceed(control: &Control) -> io::Result<()> {
    if control.is_stopped() { Err(io::Error::other(nissy_std::Error::Stopped)) } else { Ok(()) }
}

/// Makes a call that may block, on a thread that is left behind if `control` stops first.
fn unless_stopped<T: Send + 'static>(
    control: &Control,
    call: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    let (reply, result) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(reply.send(call())))?;
    loop {
        match result.recv_timeout(POLL) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Timeout) => proceed(control)?,
            Err(lost) => return Err(io::Error::other(lost)),
        }
    }
}
