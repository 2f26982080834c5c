import type { Insertable } from 'kysely';
import type { Tables } from '~/platform/database/tables';
import type { Job } from '~/platform/jobs/job.server';
import type { RecordingFacts } from '../recording/recording-facts';
import type { UploadRejection } from '../upload/upload-rejections';
import type { NewFile } from './stored-files.server';

/** A file that has passed every check on its content, with the row and files to store before showing it. */
export interface PreparedMedia {
  columns: Omit<
    Insertable<Tables['media']>,
    'id' | 'memorial_id' | 'collection' | 'filename' | 'sha256' | 'position' | 'created_at'
  >;
  files: NewFile[];
  recording?: RecordingFacts;
  /** A background job, given the media's id, for the work that the upload does not wait for. */
  followUp?: Job<string>;
  refusal?: never;
}

export type PrepareMediaResult = PreparedMedia | { refusal: UploadRejection };
