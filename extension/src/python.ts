/** Asking Bayesbook's own Python for something. No notebook's code takes part. */

import { PageConfig } from "@jupyterlab/coreutils";
import { type Kernel, KernelMessage } from "@jupyterlab/services";

const REPLY = "application/vnd.bayesbook.reply+json";

// With the folder off the path, a file beside the notebook cannot stand in for a library.
const PROGRAM = `
import sys
path, sys.path = sys.path, [folder for folder in sys.path if folder]
try:
    from bayesbook.frontend import answer
    answer(request)
finally:
    sys.path = path
`;

export async function ask(
  kernel: Kernel.IKernelConnection,
  action: string,
  values: Record<string, unknown> = {},
): Promise<unknown> {
  // A JSON string is also a Python string, so the values stay data.
  const request = JSON.stringify(JSON.stringify({ action, values }));
  const call = `__import__("builtins").exec(${JSON.stringify(PROGRAM)}, {"request": ${request}})`;
  const future = kernel.requestExecute({
    code: `${PageConfig.getOption("bayesbookPrelude")}\n${call}`,
    silent: true,
    stop_on_error: false,
  });
  let reply: unknown;
  future.onIOPub = (message) => {
    if (KernelMessage.isDisplayDataMsg(message)) {
      reply = message.content.data[REPLY] ?? reply;
    }
  };
  const { content } = await future.done;
  if (content.status !== "ok") {
    throw new Error(content.status === "error" ? content.evalue : "Python was stopped.");
  }
  return reply;
}
