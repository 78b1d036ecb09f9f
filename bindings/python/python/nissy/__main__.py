"""The `nissy` command."""

import os
import signal
import sys

from ._native import run_command


def main() -> int:
    """Run the command, in a process that is set up as the native program's is."""
    # Python's handler would only note a Ctrl-C for later.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Or a table's file could take the number of a stream that is closed.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.open(os.devnull, os.O_RDWR)
    return run_command(["nissy", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
