"""A real kernel, which runs a notebook's cells as JupyterLab does."""

import subprocess

from jupyter_client.manager import start_new_kernel
from nbformat.v4 import output_from_msg

_OUTPUTS = ("execute_result", "display_data", "error", "stream")
_RESET = "get_ipython().reset(); from bayesbook import start; start('week00'); del start"


class Kernel:
    def __init__(self, folder):
        self.manager, self.client = start_new_kernel(
            cwd=folder, stderr=subprocess.DEVNULL, startup_timeout=120
        )

    def run_all(self, book, folder):
        """Notebooks take turns in one kernel, each from an empty namespace and a new set-up."""
        (folder / ".bayesbook").mkdir(parents=True, exist_ok=True)
        self.outputs_of(f"__import__('os').chdir({str(folder)!r}); {_RESET}")
        for cell in book["cells"]:
            if cell["cell_type"] == "code":
                self.run(cell)
        return book

    def outputs_of(self, source):
        cell = {"id": None, "source": source}
        self.run(cell)
        return cell["outputs"]

    def run(self, cell):
        content = {"code": "".join(cell["source"]), "silent": False, "stop_on_error": False}
        request = self.client.session.msg(
            "execute_request", content, metadata={"cellId": cell["id"]}
        )
        self.client.shell_channel.send(request)
        cell["outputs"] = []
        while True:
            message = self.client.get_iopub_msg(timeout=300)
            if message["parent_header"].get("msg_id") != request["header"]["msg_id"]:
                continue
            if message["msg_type"] in _OUTPUTS:
                cell["outputs"].append(output_from_msg(message))
            if message["content"].get("execution_state") == "idle":
                break
        reply = {"parent_header": {}}
        while reply["parent_header"].get("msg_id") != request["header"]["msg_id"]:
            reply = self.client.get_shell_msg(timeout=300)
        cell["execution_count"] = reply["content"]["execution_count"]

    def close(self):
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)
