import type { FileHandle } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import type { Row } from '~/platform/database/snapshot.server';
import { isFileKey } from '~/platform/storage/file-store.server';
import { DamagedBackupError, readContentAsBuffer, type ArchiveEntry } from './archive/read-archive.server';

// docs/backups.md describes the format. Every later release must go on reading this version of it.
export const formatVersion = 1;
export const manifestName = 'backup.json';
export const summaryName = 'summary.json';
export const secretName = 'secret';

/** Matches the names of the files that the site reads from the operator's content folder. */
export const contentFilePattern = /^\w[\w.-]{0,80}\.(md|ya?ml)$/;

export const manifestSchema = z.object({
  format: z.number(),
  release: z.string(),
  migration: z.string(),
  takenAt: z.iso.datetime(),
  /**
   * Where the media is: in the archive, or beside it in the folder `files`, which scheduled backups share.
   */
  media: z.enum(['inside', 'beside']),
});
export type Manifest = z.infer<typeof manifestSchema>;

const storedFileSchema = z.object({
  key: z.string().refine(isFileKey),
  bytes: z.number(),
  sha256: z.string(),
});
export type FileRecord = z.infer<typeof storedFileSchema>;

export const summarySchema = z.object({
  rows: z.number(),
  files: z.number(),
  fileBytes: z.number(),
  faults: z.array(z.object({ key: z.string(), problem: z.enum(['missing', 'altered', 'unreadable']) })),
});
export type Summary = z.infer<typeof summarySchema>;
export type FileFault = Summary['faults'][number];

const rowsSchema = z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()])));

export function rowsEntryName(table: string, part: number): string {
  return `rows/${table}/${part}.json.gz`;
}

export function tableOf({ name }: ArchiveEntry): string | undefined {
  return /^rows\/(\w+)\//.exec(name)?.[1];
}

export function packRows(rows: Row[]): Promise<Buffer> {
  return promisify(gzip)(JSON.stringify(rows));
}

export async function readRows(file: FileHandle, entry: ArchiveEntry): Promise<Row[]> {
  return parse(rowsSchema, entry, await promisify(gunzip)(await readContentAsBuffer(file, entry)));
}

/** Yields the rows of the `fileTables` from the given archive entries. */
export async function* readFileRecords(file: FileHandle, parts: ArchiveEntry[]): AsyncGenerator<FileRecord> {
  for (const part of parts) yield* z.array(storedFileSchema).parse(await readRows(file, part));
}

export async function readJson<T>(file: FileHandle, entry: ArchiveEntry, schema: z.ZodType<T>): Promise<T> {
  return parse(schema, entry, await readContentAsBuffer(file, entry));
}

function parse<T>(schema: z.ZodType<T>, entry: ArchiveEntry, json: Buffer): T {
  try {
    return schema.parse(JSON.parse(String(json)));
  } catch {
    throw new DamagedBackupError(`${entry.name} is not in the expected form`);
  }
}
