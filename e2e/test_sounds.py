"""The sounds, rendered by the browser's own audio engine."""

import json

from ilha_web.games.registry import view_of
from playing import played

PEAKS = """async (sounds) => {
  const { play } = await ilhaHost.module("js/synth.js");
  const peaks = [];
  for (const voices of JSON.parse(sounds)) {
    const context = new OfflineAudioContext(1, 2 * 22050, 22050);
    play(context, voices);
    const samples = (await context.startRendering()).getChannelData(0);
    peaks.push(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
  }
  return peaks;
}"""


def test_every_sound_of_a_whole_game_can_be_heard_and_none_is_loud(live):
    games = [played(name, 4) for name in ("jungle-rumble", "formosa-tea")]
    sounds = {
        event.kind: [voice._asdict() for voice in sound]
        for game in games
        for moment in game.history()
        for event in moment.events
        if (sound := view_of(game.name).story.sound(event))
    }
    page = live(games[0].after(0).code())
    peaks = dict(zip(sounds, page.evaluate(PEAKS, json.dumps([*sounds.values()])), strict=True))
    assert {"picked", "batch-finished", "river-laid", "end-triggered"} <= peaks.keys()
    assert {kind: peak for kind, peak in peaks.items() if not 0.02 < peak < 0.5} == {}
