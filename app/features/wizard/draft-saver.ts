import { postJson } from '~/lib/fetch-json';
import { kept, type Kept } from '~/lib/kept-text';
import { randomId } from '~/lib/random-id';
import type { Draft, DraftContent } from './draft';

export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'offline' | 'signed-out' | 'stale' | 'published';

interface Unsaved extends DraftContent {
  after: string[];
}

const pause = 500;
const retryPause = 3000;

/** Sends the draft to the server as it is typed, and keeps a copy in the browser until the server has it. */
export class DraftSaver {
  /** This tab's copy outlasts a reload. The device's outlasts the tab, but every tab shares it. */
  private readonly inTab: Kept<Unsaved>;
  private readonly onDevice: Kept<Unsaved>;
  private content: DraftContent;
  private after: string[];
  private dirty = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<void> = Promise.resolve();

  constructor(
    private readonly draft: Draft,
    private readonly onStatus: (status: SaveStatus) => void,
  ) {
    this.inTab = kept('sessionStorage', `draft.${draft.id}`);
    this.onDevice = kept('localStorage', `draft.${draft.id}`);
    this.content = draft;
    this.after = [draft.saveId];
  }

  /** What an earlier visit typed and never managed to save. */
  recover(): DraftContent | null {
    const unsaved = this.inTab.read() ?? this.onDevice.read();
    if (unsaved) this.after = unsaved.after;
    return unsaved;
  }

  change(content: DraftContent): void {
    this.content = content;
    this.dirty = true;
    this.keep();
    this.onStatus('saving');
    this.schedule(pause);
  }

  /** Resolves once everything so far has been answered, well or badly. */
  flush(): Promise<void> {
    if (this.timer !== undefined) this.sending = this.send();
    return this.sending;
  }

  overwrite(): void {
    this.sending = this.send(true);
  }

  /** Lets go of unsaved changes. */
  forget(): void {
    this.cancelTimer();
    this.dirty = false;
    this.inTab.clear();
    this.onDevice.clear();
  }

  /** Sends what is waiting, once. The copy in the browser covers a failure. */
  leave(): void {
    void this.flush().then(this.cancelTimer.bind(this));
  }

  /** The body of a save. Each call counts as a save that may reach the server. */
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
    if (this.dirty) this.keep();
    return body;
  }

  private async send(overwrite = false): Promise<void> {
    this.cancelTimer();
    const { content } = this;
    const body = this.nextSave();
    if (overwrite) body.set('overwrite', '');
    // A request that outlives its page may be at most 64 KB.
    const reply = await postJson<{ outcome: SaveStatus }>('/create/draft', body, {
      keepalive: body.toString().length < 30_000,
    });
    if (this.after.at(-1) !== body.get('saveId')) return;

    const outcome = reply.ok ? reply.data.outcome : 'offline';
    if (outcome === 'saved') {
      this.after = this.after.slice(-1);
      if (content !== this.content) return;
      this.forget();
    } else if (outcome === 'offline' || outcome === 'signed-out') {
      this.schedule(retryPause);
    } else {
      // The other tab's version stands, and must not be met by this one when it reloads.
      this.onDevice.clear();
    }
    this.onStatus(outcome);
  }

  private schedule(delay: number): void {
    this.cancelTimer();
    this.timer = setTimeout(() => void this.flush(), delay);
  }

  private cancelTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private keep(): void {
    const { fields, step } = this.content;
    for (const copy of [this.inTab, this.onDevice]) copy.write({ fields, step, after: this.after });
  }
}
