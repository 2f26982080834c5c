import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type * as Renderer from '@react-pdf/renderer';
import type { Piscina } from 'piscina';
import type { Lettering } from '~/features/lettering/fonts.server';
import source from './pdf-worker.js?raw';

/** One of the PDF library's elements, as data that can cross to another thread. */
export interface Part {
  type: keyof typeof Renderer;
  props: object;
  children?: (Part | string)[];
  jpeg?: Uint8Array;
  isPageNumber?: true;
}

interface Work {
  measure: { given: { characters: string[] }; result: Map<string, number> };
  render: { given: { document: Part }; result: Uint8Array<ArrayBuffer> };
}

export type Task<Name extends keyof Work> = Work[Name]['given'] & {
  fonts: Lettering['fonts'];
  libraries: { react: string; renderer: string };
};

const idleMilliseconds = 30_000;
const longestMilliseconds = 120_000;

let pool: Promise<Piscina> | undefined;

/** Setting a long book takes seconds without a pause, which on the main thread would stall every page. */
export async function runInWorker<Name extends keyof Work>(
  name: Name,
  fonts: Lettering['fonts'],
  given: Work[Name]['given'],
): Promise<Work[Name]['result']> {
  const require = createRequire(import.meta.url);
  const libraries = {
    react: pathToFileURL(require.resolve('react')).href,
    renderer: pathToFileURL(require.resolve('@react-pdf/renderer')).href,
  };
  pool ??= startPool();
  const signal = AbortSignal.timeout(longestMilliseconds);
  return (await pool).run({ ...given, fonts, libraries }, { name, signal }) as Promise<Work[Name]['result']>;
}

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const workers = new Piscina({
    // The server is one bundle, so it has no worker file.
    filename: `data:text/javascript,${encodeURIComponent(source)}`,
    name: 'render',
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: idleMilliseconds,
  });
  // Unheard, a worker that dies between tasks would end the server.
  workers.on('error', () => {
    pool = undefined;
    void workers.destroy();
  });
  return workers;
}
