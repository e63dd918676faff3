import { Engine } from "../../package/engine.js";
import { LexigridError } from "../../package/error.js";
import type { Message } from "../../package/types.js";
import { type Jobs, jobsOf } from "./jobs.js";

export interface Order {
  module: WebAssembly.Module;
  name: keyof Jobs;
  input: unknown;
}

export type Outcome = { output: unknown } | { error: Message | string };

let jobs: Jobs | undefined;

function carryOut({ module, name, input }: Order): Outcome {
  try {
    jobs ??= jobsOf(new Engine(module));
    return { output: jobs[name](input as never) };
  } catch (error) {
    if (!(error instanceof LexigridError)) return { error: (error as Error).message };
    const { kind, line, option, parts, message } = error; // an error's own fields would not survive the journey
    return { error: { kind, line, option, parts, text: message } };
  }
}

addEventListener("message", (event: MessageEvent<Order>) => {
  postMessage(carryOut(event.data));
});
