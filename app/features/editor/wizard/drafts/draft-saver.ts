import { randomId } from '~/lib/browser/random-id';
import { postSave, SaveSchedule } from '~/lib/browser/save-schedule';
import { storedValue, type StoredValue } from '~/lib/browser/stored-value';
import type { Draft, DraftContent } from './draft';

export type SaveStatus =
  'untouched' | 'saving' | 'saved' | 'offline' | 'signed-out' | 'stale' | 'published' | 'discarded';

interface DraftBackup extends DraftContent {
  after: string[];
}

/**
 * Sends the draft to the server as it is typed, and keeps a backup in the browser until the server has it.
 */
export class DraftSaver {
  /** The tab's backup survives a reload. The device's survives closing the tab, but all tabs share it. */
  private readonly tabBackup: StoredValue<DraftBackup>;
  private readonly deviceBackup: StoredValue<DraftBackup>;
  private content: DraftContent;
  private after: string[];
  private dirty = false;
  private readonly schedule = new SaveSchedule(() => this.send());

  constructor(
    private readonly draft: Draft,
    private readonly onStatus: (status: SaveStatus) => void,
  ) {
    this.tabBackup = storedValue('sessionStorage', `draft.${draft.id}`);
    this.deviceBackup = storedValue('localStorage', `draft.${draft.id}`);
    this.content = draft;
    this.after = [draft.saveId];
  }

  /** Returns what was typed during an earlier page load and never saved. */
  recover(): DraftContent | null {
    const unsaved = this.tabBackup.read() ?? this.deviceBackup.read();
    if (unsaved) this.after = unsaved.after;
    return unsaved;
  }

  change(content: DraftContent): void {
    this.content = content;
    this.dirty = true;
    this.writeBackups();
    this.onStatus('saving');
    this.schedule.afterPause();
  }

  /** Sends any pending change. Resolves once the request has finished, whether or not it succeeded. */
  flush(): Promise<void> {
    return this.schedule.flush();
  }

  overwrite(): void {
    void this.schedule.sendNow(() => this.send(true));
  }

  /** Cancels the pending save and clears the backups. */
  discardUnsaved(): void {
    this.schedule.cancel();
    this.dirty = false;
    this.tabBackup.clear();
    this.deviceBackup.clear();
  }

  flushOnLeaving(): () => void {
    return this.schedule.flushOnLeaving();
  }

  /** Builds the request body for a save. Each call records a new save id, since it may reach the server. */
  nextSave(): URLSearchParams {
    const saveId = randomId();
    const { fields, step } = this.content;
    const body = new URLSearchParams({
      ...fields,
      step: String(step),
      draft: this.draft.id,
      saveId,
      after: this.after.join(),
    });
    this.after = [...this.after, saveId];
    if (this.dirty) this.writeBackups();
    return body;
  }

  private async send(overwrite = false): Promise<void> {
    const { content } = this;
    const body = this.nextSave();
    if (overwrite) body.set('overwrite', '');
    const reply = await postSave<{ outcome: SaveStatus }>('/create/draft', body);
    if (this.after.at(-1) !== body.get('saveId')) return;

    const outcome = reply.ok ? reply.data.outcome : 'offline';
    if (outcome === 'saved') {
      this.after = this.after.slice(-1);
      if (content !== this.content) return;
      this.discardUnsaved();
    } else if (outcome === 'offline' || outcome === 'signed-out') {
      this.schedule.retry();
    } else if (outcome !== 'discarded') {
      // Another tab's version won. Clear the shared backup, or that tab would restore this version on reload.
      this.deviceBackup.clear();
    }
    this.onStatus(outcome);
  }

  private writeBackups(): void {
    const { fields, step } = this.content;
    for (const backup of [this.tabBackup, this.deviceBackup])
      backup.write({ fields, step, after: this.after });
  }
}
