"""Drives a real JupyterLab, on a loopback port of its own, with Chromium."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
#: Generous, since it bounds only how long a failure takes to show.
PATIENCE_SECONDS = 120


@contextmanager
def _server(folder):
    """Yields the address of a server that knows nothing of the user's own settings and kernels."""
    token, home = secrets.token_hex(16), folder / ".jupyter"
    settings = home / "settings" / "@jupyterlab"
    for plugin, values in {
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
        "notebook-extension/tracker": {"windowingMode": "none"},
    }.items():
        path = settings / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    places = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | dict.fromkeys(places, str(home))
    environment["JUPYTERLAB_SETTINGS_DIR"] = str(settings.parent)
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
    ]
    with open(home / "log", "w") as log:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        deadline, record = time.monotonic() + PATIENCE_SECONDS, home / f"jpserver-{server.pid}.json"
        while not (record.exists() and record.read_text().endswith("}")):
            assert server.poll() is None and time.monotonic() < deadline, (home / "log").read_text()
            time.sleep(0.2)
        yield f"http://127.0.0.1:{json.loads(record.read_text())['port']}/lab/tree/{{}}?token={token}"
    finally:
        server.terminate()
        server.wait()


@contextmanager
def running_notebook(folder, *cells, width=1280, height=1000):
    """Yields a page on which a notebook of these cells has been set running."""
    from playwright.sync_api import sync_playwright

    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": kernel})
    notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
    nbformat.write(notebook, folder / "explore.ipynb")
    with _server(folder) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.goto(address.format("explore.ipynb"))
        page.wait_for_function("""() => {
            const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
            return kernel?.connectionStatus === "connected" && kernel.status === "idle";
        }""")
        page.evaluate("""() => {
            jupyterapp.shell.collapseLeft();
            jupyterapp.commands.execute("notebook:run-all-cells");
        }""")
        yield page
        browser.close()
