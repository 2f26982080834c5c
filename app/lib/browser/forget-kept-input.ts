import { erasedAt } from './kept-input';

/** For signing out, so that the next person at this device finds none of it. Gentle mode stays as it was. */
export function forgetAllKeptInput(): void {
  void import('./kept-files').then(
    ({ forgetKeptFiles }) => forgetKeptFiles(''),
    () => undefined,
  );
  try {
    for (const storage of [sessionStorage, localStorage])
      for (const key of Object.keys(storage))
        if (key.startsWith('pawlight.') && key !== 'pawlight.gentle') storage.removeItem(key);
  } catch {
    // Where storage is switched off, nothing was kept.
  }
  erasedAt.write(Date.now());
}
