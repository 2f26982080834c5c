import { plural, t } from '@lingui/core/macro';
import { minute, second } from '~/lib/dates/time';
import { formatBytes, maxBytes, megabyte } from '../limits';
import { formatDuration } from './recording';

export type RecordingKind = 'audio' | 'video';

/**
 * For a recording on a memory. The family's minutes only stop the browser's own recorder, whose bit rates keep it well
 * inside the size.
 */
export function recordingLimits(kind: RecordingKind, isFamily: boolean): { bytes: number; minutes: number } {
  if (isFamily) return { bytes: maxBytes[kind], minutes: kind === 'audio' ? 60 : 10 };
  return kind === 'audio' ? { bytes: 10 * megabyte, minutes: 5 } : { bytes: 50 * megabyte, minutes: 3 };
}

/** A recorder stops a moment after it is told to. */
const leeway = 5 * second;

export function recordingProblem(
  kind: RecordingKind,
  isFamily: boolean,
  { bytes, durationMs = 0 }: { bytes: number; durationMs?: number },
): string | null {
  const limits = recordingLimits(kind, isFamily);
  const advice = isFamily
    ? t`Please choose a shorter one.`
    : t`Please choose a shorter one, or ask the family for a family link.`;
  if (bytes > limits.bytes) {
    const [size, maxSize] = [formatBytes(bytes), formatBytes(limits.bytes)];
    const problem =
      kind === 'audio'
        ? t`This recording is ${size}, and the limit here is ${maxSize}.`
        : t`This video is ${size}, and the limit here is ${maxSize}.`;
    return `${problem} ${advice}`;
  }
  if (!isFamily && durationMs > limits.minutes * minute + leeway) {
    const duration = formatDuration(durationMs);
    const problem =
      kind === 'audio'
        ? plural(
            { count: limits.minutes },
            { other: `This recording lasts ${duration}, and the limit here is # minutes.` },
          )
        : plural(
            { count: limits.minutes },
            { other: `This video lasts ${duration}, and the limit here is # minutes.` },
          );
    return `${problem} ${advice}`;
  }
  return null;
}
