"""Opens the given program on this system's own screen, asks it to close, and checks that all went well."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SECONDS_TO_OPEN = 20

with tempfile.TemporaryDirectory() as name:
    home = Path(name)
    program = subprocess.Popen([Path(sys.argv[1]).resolve()], env=os.environ | {"HERO_FORGE_HOME": name})
    try:
        time.sleep(SECONDS_TO_OPEN)
        if sys.platform == "win32":  # there terminate() gives no warning, and this closes the window
            subprocess.run(["taskkill", "/PID", str(program.pid)], check=True)
        else:
            program.terminate()
        if program.wait(timeout=60):
            sys.exit(f"The program ended with {program.returncode}.")
    finally:
        program.kill()
    if (errors := home / "Errors.log").exists():
        sys.exit(errors.read_text("utf-8"))
    # Only a window that was on the screen leaves its size behind.
    settings = json.loads((home / "Settings.json").read_text("utf-8"))
    print(f"The window opened, at {settings['width']} by {settings['height']}.")
