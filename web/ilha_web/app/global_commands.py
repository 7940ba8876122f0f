"""What is the same on every screen: settings, notices, the bin, and news from the browser."""

from typing import assert_never

from ilha_web.platform import signals
from ilha_web.platform.wire import Command
from ilha_web.ui.app_commands import Choose, Erase, OpenSettings, Restore, Update
from ilha_web.ui.commands import Copy, Dismiss, Print
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome, Part
from ilha_web.ui.preferences import Preferences


class SendPicture(Command):
    """Shares the picture that has been drawn."""


GlobalCommand = (
    (Choose | OpenSettings | Update | Copy | Dismiss | Print | Restore | Erase)
    | (signals.OfflineChanged | signals.StorageChanged | signals.StorageLasts | signals.CanInstall)
    | (signals.Copied | signals.Thought | signals.Connected | signals.DayChanged)
    | (SendPicture | signals.PictureDrawn | signals.PictureFailed)
)


class GlobalCommands(Part[GlobalCommand]):
    """Handles the commands that work the same on every screen."""

    commands = GlobalCommand

    def before_render(self) -> None:
        if self.services.store.settings.sound == "on":
            self.services.browser.prepare_sound()

    def handle(self, command: GlobalCommand) -> Outcome:
        """Carries out a command about settings, notices or the bin, or a signal from the browser."""
        t, (browser, facts, store, notices, worker, _) = self.t, self.services
        match command:
            case Choose(setting, value):
                store.settings.choose(setting, value)
            case OpenSettings():
                return Preferences(self.services)
            case Update():
                browser.update()
            case Copy(text):
                browser.copy(text)
            case Dismiss(topic):
                notices.dismiss(topic)
            case Restore(key):
                notices.dismiss("deleted")
                if error := store.bin.restore(key):
                    words = t.say("bin.one-seat") if error == "one-seat" else t.say(f"saves.{error}")
                    notices.tell(Notice("storage", words))
                store.refresh()
            case Erase(key):
                notices.dismiss("deleted")
                store.bin.erase(key)
                store.refresh()
            case signals.Connected(is_connected):
                facts.is_connected = is_connected
            case signals.DayChanged():
                pass  # The paint that follows every command reads the date afresh.
            case Print():
                browser.print()
            case signals.OfflineChanged(state):
                facts.offline = state
                if state in ("update", "stale", "altered"):
                    offer = (t.say("offline.reload"), Update())
                    notices.tell(Notice("update", t.say(f"offline.{state}"), offer, outlasts_screen=True))
            case signals.StorageChanged():
                store.refresh()
            case signals.StorageLasts(lasts):
                facts.storage_lasts = lasts
            case signals.CanInstall():
                facts.can_install = True
            case signals.Copied(outcome):
                notices.tell_briefly(t.say(f"share.copy-{outcome}"))
            case signals.PictureDrawn():
                send = (t.say("share.title"), SendPicture())
                notices.tell(Notice("picture", t.say("share.picture-drawn"), send))
            case SendPicture():
                notices.dismiss("picture")
                browser.share_picture()
            case signals.PictureFailed():
                notices.tell_briefly(t.say("share.picture-failed"))
            case signals.Thought(kind, text):
                worker.receive(kind, text)
            case _:
                assert_never(command)
        return None
