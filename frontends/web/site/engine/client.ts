// Runs jobs in a worker, one at a time. A job cannot be interrupted, so cancelling ends the worker; the next job starts
// another from the module that is already compiled.
import wasmUrl from "@built/wasm/lean.wasm?url";
import { nameOfLanguage } from "../labels.js";
import { capitalized } from "../ui/wording.js";
import { t } from "../words.js";
import { Failure } from "./failure.js";
import type { Download, Jobs } from "./jobs.js";
import type { Order, Outcome, Report } from "./worker.js";

/** A job that nobody waits for may run this long, since a new worker has to build its dictionary again. */
const GRACE_MS = 1000;

const NOT_LOADED = t("The engine could not be loaded. Check your connection, then reload.");

let compiled: Promise<WebAssembly.Module> | undefined;

export class Cancelled extends Error {}

interface Job extends Omit<Order, "module"> {
  resolve(output: unknown): void;
  reject(error: Error): void;
  /** It is waiting for a download, which goes on even if the job is abandoned. */
  isWaiting?: boolean;
  isAbandoned?: boolean;
}

let lastId = 0;

const whyUnloaded = (what: Download) =>
  what === "engine"
    ? NOT_LOADED
    : t("The {} words could not be loaded. Check your connection, and try again.", nameOfLanguage(what));

export class EngineClient {
  #worker: Worker | undefined;
  #running: Job | undefined;
  #waiting: Job[] = [];

  constructor(private readonly onBusy: (busy: boolean) => void) {}

  run<Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id: ++lastId, name, input, resolve, reject });
      this.#startNext();
    });
  }

  /** Makes way for a newer question: every job so far fails with `Cancelled`. */
  abandon(): void {
    const running = this.#running;
    for (const job of [running, ...this.#waiting.splice(0)]) job?.reject(new Cancelled());
    if (!running) return;
    running.isAbandoned = true;
    this.#leaveIfWaiting();
    setTimeout(() => {
      if (this.#running === running) this.#endWorker();
    }, GRACE_MS);
  }

  cancel(): void {
    this.abandon();
    this.#endWorker();
  }

  #leaveIfWaiting(): void {
    if (!this.#running?.isAbandoned || !this.#running.isWaiting) return;
    this.#running = undefined;
    this.#startNext();
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = undefined;
    this.#startNext();
  }

  #finish(outcome: Outcome): void {
    if ("output" in outcome) this.#running?.resolve(outcome.output);
    else if ("unloaded" in outcome) this.#running?.reject(new Error(whyUnloaded(outcome.unloaded)));
    else if (typeof outcome.error === "string") this.#running?.reject(new Error(capitalized(outcome.error)));
    else this.#running?.reject(new Failure(outcome.error));
    this.#running = undefined;
    this.#startNext();
  }

  #startNext(): void {
    if (this.#running) return;
    const job = (this.#running = this.#waiting.shift());
    this.onBusy(job !== undefined);
    if (!job) return;
    compiled ??= fetch(wasmUrl).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
    compiled.then(
      (module) => {
        if (this.#running !== job) return;
        this.#worker ??= this.#startWorker();
        this.#worker.postMessage({ module, id: job.id, name: job.name, input: job.input } satisfies Order);
      },
      () => {
        compiled = undefined; // the next job tries again
        if (this.#running === job) this.#finish({ error: NOT_LOADED });
      },
    );
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (this.#worker !== worker || this.#running?.id !== data.id) return;
      if ("isWaiting" in data) this.#running.isWaiting = data.isWaiting;
      else this.#finish(data);
      this.#leaveIfWaiting();
    };
    worker.onerror = () => {
      this.#worker = undefined;
      this.#finish({ error: NOT_LOADED });
    };
    return worker;
  }
}
