import { likelyKind, maxBytes, maxZipBytes } from '../limits';
import { zipRejections } from '../zip/zip-messages';
import { uploadRejections, type UploadRejection } from './upload-rejections';

/** Refuses a file that is too large for what its name and type suggest, before any of it is sent or unpacked. */
export function oversizeRejection(file: {
  name: string;
  type: string;
  bytes: number;
}): UploadRejection | null {
  const kind = likelyKind(file);
  if (kind === 'zip') return file.bytes > maxZipBytes ? zipRejections.tooLarge(file.name) : null;
  return file.bytes > maxBytes[kind] ? uploadRejections.tooLarge(file.name, kind) : null;
}
