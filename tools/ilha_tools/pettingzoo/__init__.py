"""The games as PettingZoo environments. It needs the extra `rl`; see docs/training.md."""

try:
    from ilha_tools.pettingzoo.environment import env
except ModuleNotFoundError as missing:
    missing.add_note('Install Ilha with its extra "rl": in a checkout, pip install ".[rl]"')
    raise

__all__ = ["env"]
