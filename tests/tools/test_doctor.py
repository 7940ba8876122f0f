"""`ilha doctor`, against relays on loopback."""

import json

import pytest

from ilha_tools import relay_option, relay_trial
from ilha_tools.cli import main
from ilha_tools.relay import LocalRelay
from stand_in_relay import StandInRelay

CHECKS = ["connect", "listen", "move", "read", "presence", "batch", "pace"]


@pytest.fixture(autouse=True)
def _quick_and_local(monkeypatch):
    monkeypatch.setattr(relay_option, "DEFAULTS", ())
    monkeypatch.setattr(relay_trial, "ECHO_TIMEOUT", 1)
    monkeypatch.setattr(relay_trial, "QUICK_MOVES", 1)


def doctor(capsys, url):
    status = main(["doctor", "--json", "--relay", url])
    (relay,) = json.loads(capsys.readouterr().out)["relays"]
    assert status == (not relay["usable"])
    return relay


def test_a_relay_that_demands_authentication_passes_every_check(capsys):
    with LocalRelay() as local:
        local.restart(authenticates=True)
        relay = doctor(capsys, local.url)
    assert relay["usable"]
    assert relay["checks"] == [{"check": check, "failure": "", "reason": ""} for check in CHECKS]


def test_a_limiting_relay_is_usable_and_is_quoted(capsys):
    with LocalRelay() as local:
        local.restart(events_a_minute=1)
        relay = doctor(capsys, local.url)
    assert relay["usable"] and relay["checks"][-1]["reason"].startswith("rate-limited:")


def test_a_relay_that_accepts_and_drops_is_found_out(capsys):
    with StandInRelay().running() as stand_in:
        relay = doctor(capsys, stand_in.url)
    assert not relay["usable"] and relay["checks"][-1] == {
        "check": "move",
        "failure": "dropped",
        "reason": "",
    }


def test_it_stops_at_the_first_refusal_and_prints_no_control_characters(capsys):
    with StandInRelay("pow: \x1b[2J28 bits needed").running() as stand_in:
        assert main(["doctor", "--relay", stand_in.url]) == 1
    assert len(stand_in.events) == 1
    assert capsys.readouterr().out.splitlines()[-2:] == [
        "  A move from a new key: refused (pow: [2J28 bits needed)",
        "Relays that can carry a game: 0 of 1.",
    ]


def test_a_relay_that_has_stopped(capsys):
    with LocalRelay() as local:
        pass
    assert main(["doctor", "--lang", "zh", "--relay", local.url]) == 1
    assert "連線：沒有回應" in capsys.readouterr().out
