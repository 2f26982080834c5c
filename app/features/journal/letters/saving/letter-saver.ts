import { href } from 'react-router';
import { randomId } from '~/lib/browser/random-id';
import { postSave, SaveSchedule } from '~/lib/browser/save-schedule';
import { localDay } from '~/ui/local-date';
import { letterLengthError } from '../letter';
import { fingerprintOf } from './fingerprint';
import { LetterBackup } from './letter-backup';
import {
  blankLetter,
  letterSaveFields,
  type LetterSave,
  type SavedReply,
  type SaveProblem,
  type SaveReply,
} from './letter-save';

export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'unreachable' | SaveProblem;

export interface SaverState {
  letter: LetterSave;
  status: SaveStatus;
  /** Whether this device has the words that the server lacks. */
  isOnDevice: boolean;
  /** The letter was changed or deleted elsewhere, so these words went on as a new one. */
  isKeptApart: boolean;
}

const passingProblems: SaveStatus[] = ['unreachable', 'signed-out', 'too-fast'];

/** Sends a letter to the server as it is typed. */
export class LetterSaver {
  readonly schedule = new SaveSchedule(async () => {
    await this.send(false);
  });
  readonly backup: LetterBackup;
  private requests = 0;

  constructor(
    private readonly memorialId: string,
    public state: SaverState,
    private readonly onChange: (state: SaverState) => void,
  ) {
    this.backup = new LetterBackup(state.letter.writerId, memorialId);
  }

  /** Carries on with `letter`, which the server may not have. */
  resume(letter: LetterSave): void {
    this.keep(letter);
    if (letterLengthError(letter.text.trim())) {
      this.schedule.cancel();
      this.update({ status: 'too-long' });
      return;
    }
    // A problem stays on screen until a save succeeds, so that it does not flicker with each key.
    if (['untouched', 'saved', 'too-long', 'empty'].includes(this.state.status))
      this.update({ status: 'saving' });
    this.schedule.afterPause();
  }

  type(text: string): void {
    const { letter } = this.state;
    const isBeginning = letter.isDraft && letter.text === '';
    this.resume({ ...letter, text, writtenOn: isBeginning ? localDay(new Date()) : letter.writtenOn });
  }

  /** Save letter. Resolves to null if it was not saved, and the status then says why. */
  async finish(): Promise<SavedReply | null> {
    if (this.state.status === 'too-long') return null;
    this.schedule.cancel();
    const reply = await this.send(true);
    return reply?.outcome === 'saved' ? reply : null;
  }

  /** The letter's id on the server, which a photo needs. Null if it cannot be saved just now. */
  async storedId(): Promise<string | null> {
    if (!this.state.letter.wasStored) await this.schedule.sendNow();
    // More may have been typed meanwhile, and its request have overtaken that one.
    if (!this.state.letter.wasStored) await this.schedule.flush();
    return this.state.letter.wasStored ? this.state.letter.id : null;
  }

  beginAnother(): void {
    const letter = blankLetter(randomId(), this.state.letter.writerId);
    this.update({ letter, status: 'untouched', isKeptApart: false });
  }

  /** Resolves to null if a later request has overtaken this one, or there was no answer. */
  private async send(isFinished: boolean): Promise<SaveReply | null> {
    const sent = this.state.letter;
    const fingerprint = fingerprintOf(sent.text);
    // It may reach the server even if no answer comes back.
    this.keep({ ...sent, seen: [...new Set([...sent.seen, fingerprint])] });
    const request = ++this.requests;
    const answer = await postSave<SaveReply>(
      href('/memorial/:id/letters/save', { id: this.memorialId }),
      new URLSearchParams({ ...letterSaveFields(sent), text: sent.text, ...(isFinished && { finish: '' }) }),
    );
    if (request !== this.requests) return null;

    const reply = answer.ok ? answer.data : null;
    const { letter } = this.state;
    if (reply?.outcome === 'saved') {
      const isDraft = letter.isDraft && !isFinished;
      const stored = { ...letter, id: reply.id, isDraft, wasStored: true, seen: [fingerprint] };
      if (letter.text !== sent.text) {
        this.resume(stored);
        return null;
      }
      this.backup.clear();
      this.update({ letter: stored, status: 'saved' });
    } else if (reply?.outcome === 'conflict') {
      this.update({ isKeptApart: true });
      this.resume({
        ...blankLetter(randomId(), letter.writerId),
        text: letter.text,
        writtenOn: letter.writtenOn,
      });
    } else if (this.state.status !== 'too-long') {
      const status = reply?.outcome ?? (!answer.ok && answer.status === 413 ? 'too-long' : 'unreachable');
      if (status === 'empty') this.backup.clear();
      if (passingProblems.includes(status)) this.schedule.retry();
      this.update({ status });
    }
    return reply;
  }

  private keep(letter: LetterSave): void {
    this.update({ letter, isOnDevice: this.backup.write(letter) });
  }

  private update(changes: Partial<SaverState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}
