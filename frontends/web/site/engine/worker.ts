import { Engine } from "../../package/engine.js";
import type { Message } from "../../package/types.js";
import { Failure } from "./failure.js";
import { type Download, type Jobs, jobsOf } from "./jobs.js";

export interface Order {
  id: number;
  module: WebAssembly.Module;
  name: keyof Jobs;
  input: unknown;
}

export type Outcome = { output: unknown } | { error: Message[] | string } | { unloaded: Download };

/** While a job waits for a download, the worker is free to take a newer one in its place. */
export type Report = { id: number } & (Outcome | { isWaiting: boolean });

class Unloaded extends Error {
  constructor(readonly what: Download) {
    super(what);
  }
}

let jobs: Jobs | undefined;
let latest = 0;

function report(news: Report): void {
  postMessage(news);
}

async function waitFor<Value>(what: Download, download: Promise<Value>): Promise<Value> {
  const id = latest;
  report({ id, isWaiting: true });
  const value = await download.catch(() => undefined);
  if (value === undefined || id !== latest) throw new Unloaded(what);
  report({ id, isWaiting: false });
  return value;
}

async function carryOut({ module, name, input }: Order): Promise<Outcome> {
  try {
    jobs ??= jobsOf(new Engine(module), waitFor);
    return { output: await jobs[name](input as never) };
  } catch (error) {
    if (error instanceof Unloaded) return { unloaded: error.what };
    return { error: error instanceof Failure ? error.messages : (error as Error).message };
  }
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  latest = order.id;
  void carryOut(order).then((outcome) => report({ id: order.id, ...outcome }));
});
