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

/// What has come from standard input and not been read. A script and its commands share it.
static STDIN_UNREAD: Mutex<VecDeque<u8>> = Mutex::new(VecDeque::new());

/// A read gives at most one line, and fails if the control stops while there is nothing to give.
pub struct Source {
    handle: Handle,
    /// For a file.
    unread: VecDeque<u8>,
    control: Control,
}

#[derive(Clone)]
enum Handle {
    Stdin,
    File(Arc<File>),
}

impl Source {
    pub fn stdin(control: &Control) -> Self {
        Self { handle: Handle::Stdin, unread: VecDeque::new(), control: control.clone() }
    }

    pub fn open(path: &Path, control: &Control) -> io::Result<Self> {
        let file = if path.is_file() {
            File::open(path)?
        } else {
            // A named pipe opens only once it has a writer.
            let path = path.to_owned();
            unless_stopped(control, move || File::open(path))?
        };
        Ok(Self { handle: Handle::File(Arc::new(file)), ..Self::stdin(control) })
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let unread = match self.handle {
            Handle::Stdin => &mut *STDIN_UNREAD.lock().unwrap_or_else(PoisonError::into_inner),
            Handle::File(_) => &mut self.unread,
        };
        if unread.is_empty() {
            *unread = self.handle.await_chunk(&self.control)?.into();
        }
        let line = unread.iter().position(|&byte| byte == b'\n').map_or(usize::MAX, |at| at + 1);
        let len = line.min(buffer.len());
        unread.read(&mut buffer[..len])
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
