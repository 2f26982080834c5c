import type { Grant } from '~/features/memorials/access/authorize.server';
import type { Platform } from '~/platform/platform.server';
import type { OwnMediaItem } from '../media-item';
import type { UploadRejection } from '../upload/upload-rejections';
import {
  addZipEntry,
  outcomeBeforeUnpacking,
  type EntryOutcome,
  type ZipOptions,
} from './add-zip-entry.server';
import { isDocument, isDownloadedCopy } from './entry-names';
import { listZipMedia } from './list-zip-media.server';
import { withZip, type Zip } from './open-zip.server';
import { ZipError } from './zip-error';
import {
  alwaysAllowedUnpackedBytes,
  maxNamedRefusals,
  maxZipEntries,
  maxZipGrowth,
  stepFiles,
  stepTime,
} from './zip-limits';
import { zipNotice, zipRejections } from './zip-messages';
import type { Unpacking, UploadResult } from './zip-report';
import type { ZipSource } from './zip-source.server';

export interface ZipRun {
  source: ZipSource;
  bytes: number;
  /** Brought up to date after each entry, so it is right even when an error ends the run. */
  unpacking: Unpacking;
  /** Collects what this run adds. */
  items: OwnMediaItem[];
  /** The run ends after one step. */
  inSteps?: boolean | undefined;
  /** Called between entries. The run ends early when it returns false. */
  goOn?: () => Promise<boolean>;
}

/** Adds a zip's files to the album one at a time, from where `unpacking` had got to. Returns null if some are left. */
export async function unpackZip(
  platform: Platform,
  grant: Grant<'addMedia'>,
  run: ZipRun,
  options: ZipOptions,
): Promise<UploadResult | null> {
  const { name } = run.unpacking.report;
  try {
    for (;;) {
      const result = await withZip(run.source, { maxEntries: maxZipEntries, forgiving: true }, (zip) =>
        addEntries(platform, grant, zip, run, options),
      );
      if (result !== 'step-over') return result;
      if (run.inSteps) return null;
    }
  } catch (error) {
    if (!(error instanceof ZipError)) throw error;
    const isCrowded = error.problem.kind === 'too-many-entries';
    return { refusal: isCrowded ? zipRejections.tooManyEntries(name) : zipRejections.damaged(name) };
  }
}

async function addEntries(
  platform: Platform,
  grant: Grant<'addMedia'>,
  zip: Zip,
  run: ZipRun,
  options: ZipOptions,
): Promise<UploadResult | 'step-over' | null> {
  const { report } = run.unpacking;
  report.phase = grant.memorial.phase;
  const media = await listZipMedia(zip);
  const refusal = wholeZipRejection(zip, media.paths, run, options);
  if (refusal) return { refusal };
  if (report.done === 0) Object.assign(report, { total: media.paths.length, leftOut: media.leftOut });

  const began = { at: performance.now(), done: report.done };
  for (const path of media.paths.slice(report.done)) {
    record(run, await addZipEntry(platform, grant, { zip, media, path }, options));
    if (report.stopped || report.done === report.total) break;
    if (run.goOn && !(await run.goOn())) return null;
    const isStepOver = performance.now() - began.at > stepTime || report.done - began.done >= stepFiles;
    // Opening the zip again means listing it again, so a run in one request does that only to give up its turn.
    if (isStepOver && (run.inSteps || zip.keepsOthersWaiting())) return 'step-over';
  }
  return resultOf(run);
}

function wholeZipRejection(
  zip: Zip,
  paths: string[],
  { bytes, unpacking }: ZipRun,
  options: ZipOptions,
): UploadRejection | null {
  const { name } = unpacking.report;
  if (isDocument(zip.names)) return zipRejections.document(name);
  if (isDownloadedCopy(zip.names)) return zipRejections.downloadedCopy(name);
  if (paths.length > 0 && paths.every((path) => zip.isLocked(path))) return zipRejections.locked(name);
  // No entry can unpack to more than it declares, so this bounds what is written. `withZip` bounds what is read.
  const unpackedBytes = paths
    .filter((path) => !outcomeBeforeUnpacking(zip, path, options))
    .reduce((sum, path) => sum + zip.sizeOf(path), 0);
  return unpackedBytes > Math.max(alwaysAllowedUnpackedBytes, maxZipGrowth * bytes)
    ? zipRejections.unpacksTooLarge(name)
    : null;
}

function record({ unpacking, items }: ZipRun, outcome: EntryOutcome): void {
  const { report } = unpacking;
  if ('item' in outcome) unpacking.first ??= outcome.item;
  switch (outcome.kind) {
    case 'stopped':
      report.stopped = outcome.reason;
      return;
    case 'added':
      report.added += 1;
      items.push(outcome.item);
      break;
    case 'joined':
      break;
    case 'duplicate':
      report.duplicates += 1;
      break;
    case 'left-out':
      report.leftOut += 1;
      break;
    case 'recording':
      report.recordingsLeftOut += 1;
      break;
    case 'refused':
      report.refused += 1;
      if (report.refusals.length < maxNamedRefusals) report.refusals.push(outcome.reason);
  }
  report.done += 1;
}

/** The answer for a run that has ended, however far it got. */
export function resultOf({ unpacking: { report, first }, items }: ZipRun): UploadResult {
  if (first) return { photo: first, duplicate: report.added === 0, zip: report, items };
  const { title, description } = zipNotice(report);
  return { refusal: { title, description }, zip: report, items };
}
