"""`ilha simulate --scheduler`, with a real Dask scheduler and workers on loopback."""

import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client

from ilha_tools.simulation import cluster

# It uses `random`, so its moves would change if it shared a process with Dask or with another game.
BOTS = """
import os, pathlib, random, time

def choose(game):
    if os.environ.get("DOOMED") and len(game.moves) > 20:
        pathlib.Path(os.environ["DOOMED"], "playing").touch()
        while not pathlib.Path(os.environ["DOOMED"], "killed").exists():
            time.sleep(0.05)
    return random.choice(game.legal_moves())

def raises(game):
    return 1 / 0

def crashes(game):
    os._exit(9)
"""
RUN = ("simulate", "jungle-rumble", "--bots", "mybot:choose,beginner", "--games", "12", "--rotate")
LOOPBACK_ONLY = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Starts one of Dask's programs, in a folder that holds the bots. All are killed at the end."""
    folder = tmp_path_factory.mktemp("cluster")
    (folder / "mybot.py").write_text(BOTS)
    with ExitStack() as stack:

        def start(program, *arguments, **variables):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *arguments, *LOOPBACK_ONLY]
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)} | variables
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, env=environment))
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture(scope="module")
def address(start):
    """Of a scheduler that has one worker, with two threads."""
    port = free_port()
    address = f"tcp://127.0.0.1:{port}"
    start("scheduler", "--port", str(port))
    start("worker", address, "--no-nanny", "--nthreads", "2")
    wait_for_workers(address, 1)
    return address


@pytest.fixture(autouse=True)
def bots(run):
    Path("mybot.py").write_text(BOTS)


def wait_for_workers(address, count):
    with Client(address, timeout=120, set_as_default=False) as client:
        client.wait_for_workers(count, timeout=120)


def kill_in_mid_game(worker, folder):
    """The bot on that worker makes the file `playing`, and stands still until there is `killed`."""
    deadline = time.monotonic() + 120
    while not (folder / "playing").exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    worker.kill()
    worker.wait()
    (folder / "killed").touch()
    assert (folder / "playing").exists()


def test_a_seed_gives_the_same_result_though_a_worker_is_killed_in_mid_game(start, address, run, tmp_path):
    doomed = start("worker", address, "--no-nanny", "--nthreads", "1", DOOMED=str(tmp_path))
    wait_for_workers(address, 2)
    arguments = (*RUN, "--box", "short.toml", "--json")
    with ThreadPoolExecutor() as threads:
        killing = threads.submit(kill_in_mid_game, doomed, tmp_path)
        status, on_cluster, _ = run(*arguments, "--scheduler", address)
        killing.result()
    assert status == 0
    assert on_cluster.splitlines() == run(*arguments, "--jobs", "1")[1].splitlines()


@pytest.mark.parametrize(("bot", "cause"), [("raises", "ZeroDivisionError"), ("crashes", "crash in a bot")])
def test_a_bots_failure_on_a_worker_is_reported(address, run, bot, cause):
    status, _, said = run(*RUN, "--bots", f"mybot:{bot}", "--games", "1", "--scheduler", address)
    assert status == 1 and cause in said


def test_a_worker_with_another_engine_is_refused(address, run, monkeypatch):
    monkeypatch.setattr(cluster, "engine_digest", lambda: "another")
    status, _, said = run(*RUN, "--scheduler", address)
    assert status == 1 and "another version of Ilha" in said


def test_a_scheduler_that_does_not_answer_is_named(run, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        status, _, said = run(*RUN, "--scheduler", address, "--lang", "zh")
    assert status == 1 and f"連不上位於 {address}" in said


@pytest.mark.parametrize("address", ["", "8786", "tcp://127.0.0.1"])
def test_an_address_needs_a_host_and_a_port(run, address):
    status, _, said = run(*RUN, "--scheduler", address)
    assert status == 2 and "not a scheduler's address" in said


def test_without_dask_the_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, said = run(*RUN, "--scheduler", f"127.0.0.1:{free_port()}")
    assert status == 1 and ".[cluster]" in said
