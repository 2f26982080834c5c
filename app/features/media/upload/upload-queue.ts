import { t } from '@lingui/core/macro';
import { randomId } from '~/lib/browser/random-id';
import { storedValue, type StoredValue } from '~/lib/browser/stored-value';
import { preventInterruption } from '~/lib/browser/wake-lock';
import { showNotice } from '~/ui/toast';
import type { CaptureTopic } from '../capture/capture-ideas';
import { isNamedAsRecording } from '../limits';
import type { OwnMediaItem } from '../media-item';
import { ensurePoster } from '../recording/finish-recording';
import { zipNotice, zipRejections } from '../zip/zip-messages';
import type { ZipProgress, ZipReport } from '../zip/zip-report';
import { oversizeRejection } from './oversize-rejection';
import { sendFile } from './send-file';
import { playbackNotes, type UploadNote } from './upload-notes';
import type { UploadRejection } from './upload-rejections';

export interface Upload extends SendOptions {
  id: string;
  file: File;
  /** From 0 to 1 while it is being sent, and null before. */
  progress: number | null;
  /** For a zip that has arrived: how far the server has got with it. */
  unpacking?: ZipReport;
  /** Why it stopped, and what can be done about it. */
  problem?: Problem | undefined;
}

type Problem = UploadRejection & { remedy?: 'retry' | 'add-anyway'; hint?: string };

export interface SendOptions {
  /** Takes any kind of file, in any number. Otherwise only photos, under the wizard's limit. */
  toAlbum?: boolean;
  capture?: CaptureTopic;
  /** When this returns a problem, the file is not sent until the person confirms it. */
  holdBack?: (file: File) => Problem | null;
  /** For a file that is kept on the device: called once the server has it, or it is dismissed. */
  onSettled?: (isStored: boolean) => void;
}

export interface QueueState {
  uploads: Upload[];
  /** How many were added since the queue was last empty. */
  added: number;
  duplicates: string[];
  /** What became of each zip. Its files are not counted in `added` or `duplicates`. */
  zips: ZipReport[];
  notes: UploadNote[];
  /** The names of files that were still on their way when an earlier page was closed. */
  interrupted: string[];
}

export const idleQueue: QueueState = {
  uploads: [],
  added: 0,
  duplicates: [],
  zips: [],
  notes: [],
  interrupted: [],
};

/** The screen that is showing a queue. */
export interface QueueWatcher {
  onChange: () => void;
  onAdded: (item: OwnMediaItem, duplicate: boolean) => void;
  /** Some of a zip's files may have been added. */
  onUnpacked: () => void;
  beforeEach: () => Promise<unknown> | undefined;
}

/** Sends files in order. It outlives the screen that began it, so someone who leaves and returns finds it going on. */
export class UploadQueue {
  state: QueueState;
  private watcher: QueueWatcher | undefined;
  private waiting: Upload[] = [];
  private readonly sending = new Map<string, AbortController>();
  private readonly unfinishedNames: StoredValue<string[]>;
  private allowInterruption: (() => void) | undefined;

  constructor(
    private readonly memorialId: string,
    name: string,
    private readonly concurrency: number,
  ) {
    // An iPhone closes a page without asking, so the next visit says what is missing.
    this.unfinishedNames = storedValue('localStorage', `uploading.${name}`);
    this.state = { ...idleQueue, interrupted: this.unfinishedNames.read() ?? [] };
  }

  watch(watcher: QueueWatcher): () => void {
    this.watcher = watcher;
    return () => {
      this.watcher = undefined;
      if (countPending(this.state) === 0)
        this.state = { ...this.state, added: 0, duplicates: [], zips: [], notes: [] };
    };
  }

  add(files: File[], options: SendOptions): void {
    const fresh = files.map((file): Upload => {
      const problem =
        oversizeRejection({ name: file.name, type: file.type, bytes: file.size }) ?? options.holdBack?.(file);
      return { ...options, id: randomId(), file, progress: null, problem: problem ?? undefined };
    });
    const { uploads } = this.state;
    this.update({ ...(countPending(this.state) === 0 && idleQueue), uploads: [...uploads, ...fresh] });
    this.advance(fresh.filter(({ problem }) => !problem));
  }

  retry(upload: Upload): void {
    this.patch(upload.id, { problem: undefined });
    this.advance([upload]);
  }

  dismiss({ id, onSettled }: Upload): void {
    onSettled?.(false);
    this.waiting = this.waiting.filter((upload) => upload.id !== id);
    this.sending.get(id)?.abort();
    this.patch(id, null);
  }

  dismissInterrupted(): void {
    this.update({ interrupted: [] });
  }

  private advance(joining: Upload[] = []): void {
    this.waiting.push(...joining);
    for (const upload of this.waiting.splice(0, this.concurrency - this.sending.size)) {
      const cancel = new AbortController();
      this.sending.set(upload.id, cancel);
      void this.send(upload, cancel.signal).finally(() => {
        this.sending.delete(upload.id);
        this.advance();
      });
    }
  }

  private async send(
    { id, file, toAlbum = false, capture, onSettled }: Upload,
    signal: AbortSignal,
  ): Promise<void> {
    await this.watcher?.beforeEach();
    const cancelled = (): boolean => signal.aborted;
    if (cancelled()) return;

    const onProgress = (progress: number): void => {
      this.patch(id, { progress });
    };
    const onUnpacking = (step: ZipProgress): void => {
      this.patch(id, { unpacking: step.zip, progress: 1 });
      void this.finishItems(step.items);
    };
    const { memorialId } = this;
    const outcome = await sendFile({ memorialId, file, capture, signal, onProgress, onUnpacking }, toAlbum);
    if (!outcome.ok) {
      const unpacking = this.state.uploads.find((upload) => upload.id === id)?.unpacking;
      const problem = unpacking?.done
        ? zipRejections.paused(unpacking, outcome.message)
        : {
            title: t`Not uploaded`,
            description: t`${{ fileName: file.name }} was not uploaded. ${{ reason: outcome.message }}`,
          };
      if (!cancelled()) this.stop(id, { ...problem, remedy: 'retry' });
    } else if (outcome.data.zip) {
      onSettled?.(true);
      await this.finishItems(outcome.data.items ?? []);
      this.update({ zips: [...this.state.zips, outcome.data.zip] });
      this.patch(id, null);
      if (!this.watcher) showNotice(zipNotice(outcome.data.zip));
    } else if (outcome.data.refusal) {
      const isForAlbum = !toAlbum && isNamedAsRecording(file.name);
      this.stop(id, {
        ...outcome.data.refusal,
        ...(isForAlbum && {
          hint: t`Videos and sounds can be added in the album, once the page is published.`,
        }),
      });
    } else {
      onSettled?.(true);
      const { duplicate, joined } = outcome.data;
      const item = await ensurePoster(outcome.data.photo);
      const fresh: UploadNote[] = joined
        ? [{ topic: 'joined', file: file.name }]
        : playbackNotes(item, file.name).filter(({ topic }) => !capture || topic !== 'converting');
      const { added, duplicates, notes } = this.state;
      this.update({
        ...(duplicate ? { duplicates: [...duplicates, file.name] } : { added: joined ? added : added + 1 }),
        notes: [...notes, ...fresh],
      });
      this.patch(id, null);
      this.watcher?.onAdded(item, duplicate);
    }
  }

  /** Gives a zip's recordings the posters and notes that they would get if each were sent by itself. */
  private async finishItems(items: OwnMediaItem[]): Promise<void> {
    for (const item of items) {
      const fresh = playbackNotes(await ensurePoster(item), item.filename);
      if (fresh.length > 0) this.update({ notes: [...this.state.notes, ...fresh] });
    }
    this.watcher?.onUnpacked();
  }

  private stop(id: string, problem: Problem): void {
    this.patch(id, { problem, progress: null });
    if (!this.watcher) showNotice({ ...problem, tone: 'error' });
  }

  private patch(id: string, changes: Partial<Upload> | null): void {
    this.update(
      {
        uploads: this.state.uploads.flatMap((upload) =>
          upload.id !== id ? upload : changes ? { ...upload, ...changes } : [],
        ),
      },
      !changes?.progress,
    );
  }

  private update(changes: Partial<QueueState>, isListChanged = true): void {
    this.state = { ...this.state, ...changes };
    this.watcher?.onChange();
    if (!isListChanged) return;

    const unfinished = this.state.uploads.filter(
      ({ problem, onSettled }) => !onSettled && (!problem || problem.remedy),
    );
    if (unfinished.length > 0) this.unfinishedNames.write(unfinished.map(({ file }) => file.name));
    else this.unfinishedNames.clear();

    if (countPending(this.state) > 0) {
      this.allowInterruption ??= preventInterruption();
    } else {
      this.allowInterruption?.();
      this.allowInterruption = undefined;
    }
  }
}

/** How many are queued or being sent. */
export function countPending({ uploads }: QueueState): number {
  return uploads.filter(({ problem }) => !problem).length;
}
