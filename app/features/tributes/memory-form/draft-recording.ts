import type { AttachedPhotos, TributeFailure } from '../tribute-reply';

/** A voice or a video that is ready to go with a memory. */
export interface DraftRecording {
  /** Resolves once every byte has arrived. It takes up where an earlier try stopped. */
  upload(
    transfer: Omit<AttachedPhotos, 'photos'>,
  ): Promise<{ id: string; finish: () => void } | { failure: TributeFailure }>;
}

/** What the recorder holds: nothing, nothing yet, something that cannot be sent and why, or a recording. */
export type RecorderContent = null | typeof stillOpening | { problem: string } | DraftRecording;

/** The device may hold a recording or photos from an earlier visit, and the words must not go without them. */
export const stillOpening = 'opening';
