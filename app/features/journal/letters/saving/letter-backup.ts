import { erasedAt } from '~/lib/browser/kept-input';
import { randomId } from '~/lib/browser/random-id';
import { storedNames, storedValue } from '~/lib/browser/stored-value';
import type { LetterSave } from './letter-save';

/**
 * Keeps words on the device until the server has them. Each visit has a key of its own, under its account's id, so
 * two tabs with no signal do not replace each other's.
 */
export class LetterBackup {
  private readonly prefix: string;
  private readonly visit = randomId();
  private readonly openedAt = Date.now();

  constructor(writerId: string, memorialId: string) {
    this.prefix = `letter.${writerId}.${memorialId}.`;
  }

  /** False if the words are not kept: storage is full or off, or the writer has signed out in another tab. */
  write(letter: LetterSave): boolean {
    if (Number(erasedAt.read()) > this.openedAt) return false;
    const own = storedValue<LetterSave>('localStorage', this.name());
    own.write(letter);
    return own.read()?.text === letter.text;
  }

  clear(): void {
    storedValue('localStorage', this.name()).clear();
  }

  /** Takes over the newest letter that an earlier visit left and that `fits`. Any others wait for a later visit. */
  take(fits: (letter: LetterSave) => boolean): LetterSave | null {
    for (const name of storedNames(this.prefix).sort().reverse()) {
      const kept = storedValue<LetterSave>('localStorage', name);
      const letter = kept.read();
      if (!letter || !fits(letter)) continue;
      if (name !== this.name() && this.write(letter)) kept.clear();
      return letter;
    }
    return null;
  }

  private name(): string {
    return `${this.prefix}${this.openedAt}.${this.visit}`;
  }
}
