from typing import TYPE_CHECKING

from ilha.text import Speaker
from ilha_web.parts import Dialog

if TYPE_CHECKING:
    from ilha_web.table.screen import Table


class TableDialog(Dialog):
    """A dialog about the game in play."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table.app)
        self.table = table

    @property
    def t(self) -> Speaker:
        return self.table.t
