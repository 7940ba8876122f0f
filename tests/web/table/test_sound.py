"""iOS plays sound only if the audio was started inside a tap."""

from ilha_web.ui.app_commands import Choose
from web.fake_browser import Tab


def test_audio_is_started_by_the_command_itself_and_only_if_sound_is_on():
    tab = Tab()
    assert not tab.can_sound
    tab.receive(Choose("sound", "on").wire())  # with no frame after it
    assert tab.can_sound
