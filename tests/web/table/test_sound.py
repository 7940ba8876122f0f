"""The table's sounds. iOS plays them only if the audio was started inside a tap."""

from ilha.jungle_rumble.rules.events import CardTaken
from ilha_web.games.jungle_rumble.sounds import sound
from ilha_web.ui.app_commands import Choose
from web.fake_browser import Tab
from web.seating import game_after, tab_at


def test_audio_is_started_by_the_command_itself_and_only_if_sound_is_on():
    tab = Tab()
    assert not tab.can_sound
    tab.receive(Choose("sound", "on").wire())  # with no frame after it
    assert tab.can_sound


def test_the_speaker_button_turns_the_games_own_sounds_on_and_off():
    tab = tab_at(game_after(0))
    tab.click("#speaker")
    assert tab.attribute("#speaker", "aria-pressed") == "true" and len(tab.sounds) == 1
    tab.play("take tiger")
    drum = sound(CardTaken(0, "tiger"))
    assert [voice["pitch"] for voice in tab.sounds[-1]] == [list(voice.pitch) for voice in drum]
    tab.click("#speaker")
    tab.play("send 1")
    assert len(tab.sounds) == 2
