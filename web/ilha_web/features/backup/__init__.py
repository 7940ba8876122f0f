"""Backups: everything on this device as one file, and importing such a file or any text with links."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.ui.feature_commands import ImportFile, ImportText, OpenBackup


def _load() -> FeatureCode:
    from ilha_web.features.backup.dialogs import open_dialog

    return FeatureCode(open=open_dialog)


FEATURE = Feature("backup", _load, OpenBackup | ImportFile | ImportText)
