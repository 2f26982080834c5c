import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type * as Renderer from '@react-pdf/renderer';
import type { FontSelection } from '~/features/artwork/fonts/select-fonts.server';
import source from './pdf-worker.js?raw';

/** One of the PDF library's elements, as data that can cross to another thread. */
export interface PdfElement {
  type: keyof typeof Renderer;
  props: object;
  children?: (PdfElement | string)[];
  jpeg?: Uint8Array;
  isPageNumber?: true;
}

interface WorkerTasks {
  measure: { given: { characters: string[] }; result: Map<string, number> };
  render: { given: { document: PdfElement }; result: Uint8Array<ArrayBuffer> };
}

export type Task<Name extends keyof WorkerTasks> = WorkerTasks[Name]['given'] & {
  fonts: FontSelection['fonts'];
  libraries: { react: string; renderer: string };
};

const idleMilliseconds = 30_000;
const timeoutMilliseconds = 120_000;

let currentWorker: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

/**
 * Typesetting a long book blocks for seconds, which on the main thread would stall every request. Calls must
 * not overlap: `makePdf` queues them.
 */
export async function runInWorker<Name extends keyof WorkerTasks>(
  name: Name,
  fonts: FontSelection['fonts'],
  given: WorkerTasks[Name]['given'],
): Promise<WorkerTasks[Name]['result']> {
  const require = createRequire(import.meta.url);
  const libraries = {
    react: pathToFileURL(require.resolve('react')).href,
    renderer: pathToFileURL(require.resolve('@react-pdf/renderer')).href,
  };
  clearTimeout(idleTimer);
  const worker = (currentWorker ??= startWorker());
  try {
    worker.postMessage({ name, task: { ...given, fonts, libraries } });
    const signal = AbortSignal.timeout(timeoutMilliseconds);
    const [result] = (await once(worker, 'message', { signal })) as [WorkerTasks[Name]['result']];
    idleTimer = setTimeout(stop, idleMilliseconds, worker).unref();
    return result;
  } catch (error) {
    stop(worker);
    throw error;
  } finally {
    worker.unref();
  }
}

/**
 * Started from a data URL, because the server is one bundle with no worker file. piscina would need a file.
 */
function startWorker(): Worker {
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`));
  // An unhandled `error` event from an idle worker would crash the process.
  return worker.on('error', () => stop(worker));
}

function stop(worker: Worker): void {
  if (currentWorker === worker) currentWorker = undefined;
  void worker.terminate();
}
