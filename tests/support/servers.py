"""For tests that need a server or a program that a user's machine may lack."""

import os
import socket
import time

import httpx
import pytest


def missing(what):
    """Skips on a user's machine. In CI nothing may be missing."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def address_from(variable):
    return os.environ.get(variable) or missing(f"{variable} to be set")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_up(url, process, seconds=120):
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline:
        try:
            if httpx.get(url, trust_env=False).status_code == 200:
                return
        except httpx.TransportError:
            pass
        time.sleep(0.2)
    pytest.fail(f"{url} did not come up; the server's exit code is {process.poll()}")
