import { readPetFile } from './read-pet-file.server';
import { UnreadableFileError, type Choices, type FileReading } from './reading';

/** A refusal is returned, since an error loses its class between processes. */
export default function readPetFileTask(
  bytes: Uint8Array,
  choices: Choices,
  now: number,
): Promise<FileReading | { refusal: string }> {
  try {
    return Promise.resolve(readPetFile(bytes, choices, new Date(now)));
  } catch (error) {
    if (error instanceof UnreadableFileError) return Promise.resolve({ refusal: error.message });
    throw error;
  }
}
