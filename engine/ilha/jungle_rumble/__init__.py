"""Jungle Rumble 轟隆森林. The rules are in docs/jungle-rumble.md."""
