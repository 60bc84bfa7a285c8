"""`user_path.py add|remove FOLDER` edits the user's PATH, which the installer's short strings could cut."""

import sys
import winreg
from contextlib import suppress

action, folder = sys.argv[1:]
with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as environment:
    path, kind = "", winreg.REG_EXPAND_SZ
    with suppress(FileNotFoundError):
        path, kind = winreg.QueryValueEx(environment, "Path")
    entries = [entry for entry in path.split(";") if entry.lower() != folder.lower()] if path else []
    if action == "add":
        entries.append(folder)
    if entries:
        winreg.SetValueEx(environment, "Path", 0, kind, ";".join(entries))
    elif path:
        winreg.DeleteValue(environment, "Path")
