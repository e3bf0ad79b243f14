"""Starting JupyterLab for a student: on loopback, with a token, and with no staff panels."""

import os
import secrets
import signal
import socket
import sysconfig
from pathlib import Path

from bayesbook.errors import UserError
from bayesbook.locations import LABEXTENSIONS

_HOST = "127.0.0.1"
_USUAL_PORTS = range(8888, 8938)
_CONFIG = Path(__file__).with_name("lab_config")


def free_port(wanted: int | None) -> int:
    for port in [wanted] if wanted else _USUAL_PORTS:
        with socket.socket() as probe:
            if probe.connect_ex((_HOST, port)):
                return port
    raise UserError(f"Port {port} is in use. Choose another with --port.")


def serve(folder: Path, port: int, open_browser: bool) -> None:
    token = secrets.token_hex(24)
    os.environ["JUPYTER_TOKEN"] = token
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # so that the kernel is one that has Bayesbook
    _prepend("JUPYTER_CONFIG_PATH", str(_CONFIG))
    _prepend("PATH", sysconfig.get_path("scripts"))

    import zmq
    from jupyterlab.labapp import LabApp

    os.chdir(folder)  # File > New > Terminal opens here, so what it writes is in the file list
    print(f"\nYour workbook: http://{_HOST}:{port}/lab?token={token}")
    print("Leave this window open while you work. Press Ctrl-C here when you are done.", flush=True)
    settings = {
        "root_dir": folder,
        "ip": _HOST,
        "port": port,
        "port_retries": 0,
        "open_browser": open_browser,
        "allow_root": True,
        "answer_yes": True,
        "log_level": "ERROR",
    }
    arguments = [f"--ServerApp.{name}={value}" for name, value in settings.items()]
    arguments += [f"--LabApp.{name}={settings[name]}" for name in ("open_browser", "log_level")]
    # An editable install's copy of the extension is only as new as the install.
    arguments += [f"--LabApp.extra_labextensions_path={LABEXTENSIONS}"]
    if zmq.has("curve"):
        arguments += ["--MappingKernelManager.transport_encryption=auto"]
    # Jupyter handles Ctrl-C only in a terminal. Elsewhere it would break into a save.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    LabApp.launch_instance(arguments)


def _prepend(variable: str, folder: str) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [folder, os.environ.get(variable)]))
