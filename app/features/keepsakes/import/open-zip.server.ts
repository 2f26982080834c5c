import { withZip as withAnyZip, type Zip } from '~/features/media/zip/open-zip.server';
import { ZipError, type ZipProblem } from '~/features/media/zip/zip-error';
import { importErrorMessages, ImportError } from './import-errors';
import { maxEntries } from './limits';

export type { Zip };

/** Opens a copy under import's limits, and turns what is wrong with the zip into an `ImportError`. */
export function withZip<T>(path: string, work: (zip: Zip) => Promise<T>): Promise<T> {
  return withAnyZip(path, { maxEntries }, work).catch((error: unknown) => {
    throw error instanceof ZipError ? new ImportError(messageFor(error.problem)) : error;
  });
}

function messageFor(problem: ZipProblem): string {
  switch (problem.kind) {
    case 'not-a-zip':
      return importErrorMessages.notAZip();
    case 'too-many-entries':
      return importErrorMessages.tooManyEntries();
    case 'unreadable':
      return importErrorMessages.unreadable(problem.cause);
    case 'repeated':
      return importErrorMessages.twice(problem.entry);
    case 'missing':
      return importErrorMessages.missing(problem.entry);
    case 'locked':
      return importErrorMessages.locked(problem.entry);
    case 'damaged':
      return importErrorMessages.changed(problem.entry);
  }
}
