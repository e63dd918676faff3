import { Engine } from "../../package/engine.js";
import { type Jobs, jobsOf } from "./jobs.js";

export interface Order {
  module: WebAssembly.Module;
  name: keyof Jobs;
  input: unknown;
}

export type Outcome = { output: unknown } | { error: string };

let jobs: Jobs | undefined;

function carryOut({ module, name, input }: Order): Outcome {
  try {
    jobs ??= jobsOf(new Engine(module));
    return { output: jobs[name](input as never) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

addEventListener("message", (event: MessageEvent<Order>) => {
  postMessage(carryOut(event.data));
});
