import { useEffect, useRef, useCallback, useSyncExternalStore } from 'react';
import type { OwnMediaItem } from '../media-item';
import {
  UploadQueue,
  idleQueue,
  countPending,
  type QueueState,
  type SendOptions,
  type Upload,
} from './upload-queue';

export interface Uploads extends QueueState {
  /** How many are queued or being sent. */
  pending: number;
  add: (files: File[], options?: SendOptions) => void;
  retry: (upload: Upload) => void;
  dismiss: (upload: Upload) => void;
  dismissInterrupted: () => void;
}

interface Options {
  memorialId: string;
  /** The wizard and the edit form are both `form`, which takes photos only. */
  screen: 'album' | 'form' | `capture.${string}`;
  onAdded: (item: OwnMediaItem, duplicate: boolean) => void;
  /** Some of a zip's files may have been added. `onAdded` is not called for them. */
  onUnpacked: () => void;
  /**
   * How many files are sent at once. 1 keeps them in the order in which they were chosen. More keep the
   * connection busy while the server processes a file.
   */
  concurrency: number;
  beforeEach?: (() => Promise<unknown>) | undefined;
}

const queues = new Map<string, UploadQueue>();

function queueFor({
  memorialId,
  screen,
  concurrency,
}: Pick<Options, 'memorialId' | 'screen' | 'concurrency'>): UploadQueue {
  const name = `${screen}.${memorialId}`;
  const queue = queues.get(name) ?? new UploadQueue(memorialId, name, concurrency);
  queues.set(name, queue);
  return queue;
}

export function useUploads(options: Options): Uploads {
  const { memorialId, screen, concurrency } = options;
  const latest = useRef(options);
  useEffect(() => {
    latest.current = options;
  });

  const subscribe = useCallback(
    (onChange: () => void) =>
      queueFor({ memorialId, screen, concurrency }).watch({
        onChange,
        onAdded(item, duplicate) {
          latest.current.onAdded(item, duplicate);
        },
        onUnpacked() {
          latest.current.onUnpacked();
        },
        beforeEach: () => latest.current.beforeEach?.(),
      }),
    [memorialId, screen, concurrency],
  );
  const state = useSyncExternalStore(
    subscribe,
    () => queueFor(options).state,
    () => idleQueue,
  );

  return {
    ...state,
    pending: countPending(state),
    add(files, sendOptions) {
      queueFor(options).add(files, { toAlbum: screen !== 'form', ...sendOptions });
    },
    retry(upload) {
      queueFor(options).retry(upload);
    },
    dismiss(upload) {
      queueFor(options).dismiss(upload);
    },
    dismissInterrupted() {
      queueFor(options).dismissInterrupted();
    },
  };
}
