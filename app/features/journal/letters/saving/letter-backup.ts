import { erasedAt } from '~/lib/browser/kept-input';
import { randomId } from '~/lib/browser/random-id';
import { storedNames, storedValue } from '~/lib/browser/stored-value';
import type { LetterSave } from './letter-save';

/**
 * Keeps words on the device until the server has them. Each visit has a key of its own, under its account's id, so
 * two tabs with no signal do not replace each other's.
 */
export class LetterBackup {
  private readonly visit = randomId();
  private readonly openedAt = Date.now();

  constructor(
    private readonly writerId: string,
    private readonly memorialId: string,
  ) {}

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
  take(writerIds: string[], fits: (letter: LetterSave) => boolean): LetterSave | null {
    for (const name of writerIds.flatMap((id) => storedNames(this.prefixOf(id)).sort().reverse())) {
      const kept = storedValue<LetterSave>('localStorage', name);
      const found = kept.read();
      if (!found || !fits(found)) continue;
      const letter = { ...found, writerId: this.writerId };
      if (name !== this.name() && this.write(letter)) kept.clear();
      return letter;
    }
    return null;
  }

  private name(): string {
    return `${this.prefixOf(this.writerId)}${this.openedAt}.${this.visit}`;
  }

  private prefixOf(writerId: string): string {
    return `letter.${writerId}.${this.memorialId}.`;
  }
}
