"""The games as PettingZoo and Gymnasium environments. It needs the extra `rl`; see docs/training.md."""

try:
    from ilha_tools.pettingzoo.encoding import decode, encode
    from ilha_tools.pettingzoo.environment import env
    from ilha_tools.pettingzoo.seat import SeatEnv
except ModuleNotFoundError as missing:
    missing.add_note('Install Ilha with its extra "rl": in a checkout, pip install ".[rl]"')
    raise

__all__ = ["SeatEnv", "decode", "encode", "env"]
