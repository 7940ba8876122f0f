from ilha_web.dialogs.at_table import TableDialog
from ilha_web.markup import Child, h
from ilha_web.table.ending import score_sheet


class Scores(TableDialog):
    name = "scores"

    def body(self) -> Child:
        state = self.table.scene().state
        return [
            state.player is not None and h("p", self.t.say("scores.live")),
            score_sheet(self.t, state, self.table.view),
        ]
