import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import { promisify } from 'node:util';
import { second } from '~/lib/dates/time';
import { StartupError, type Config } from './config.server';
import { mentionsLackOfMemory, OutOfMemoryError } from './heavy-work/errors';
import { heavyWork } from './heavy-work/heavy-work.server';
import { shrinkIdleProcesses } from './heavy-work/idle-processes.server';
import type { Requester } from './heavy-work/requester';
import { spawnExpendable } from './heavy-work/spawn-expendable.server';

export type Demuxer =
  | 'mov'
  | 'matroska'
  | 'mp3'
  | 'wav'
  | 'ogg'
  | 'flac'
  | 'aac'
  | 'avi'
  | 'mpegts'
  | 'mpeg'
  | 'mpegvideo'
  | 'dv'
  | 'flv'
  | 'asf'
  | 'amr'
  | 'aiff'
  | 'caf';

export interface FfmpegInput {
  path: string;
  /** The last two are only for files that we wrote. `concat` reads a list of MP4s that lie beside it. */
  demuxer: Demuxer | 'png_pipe' | 'concat';
}

export interface FfmpegTask {
  input: FfmpegInput | FfmpegInput[];
  options: string[];
  output: string;
  /** Written in the same pass. Unlike `output` they keep the input's tags, so they must never be served. */
  otherOutputs?: { options: string[]; output: string }[];
  timeLimit: number;
  /** An estimate of the most that ffmpeg will hold, in bytes. */
  memory: number;
}

type LogLevel = 'error' | 'info';

/** Only the last line counts, since earlier ones may quote the input, or blame it for an input/output error. */
const failedWrite =
  /Error (writing trailer|closing file).*: (No space left on device|(Disk )?quota exceeded|File too large|Input\/output error|Read-only file system)$/i;

/** ffmpeg failed on the file or timed out. Errors of any other class are not caused by the file. */
export class FfmpegFailure extends Error {}

export async function findFfmpeg({ FFMPEG_PATH }: Pick<Config, 'FFMPEG_PATH'>): Promise<Ffmpeg | null> {
  if (FFMPEG_PATH?.toLowerCase() === 'off') return null;
  const command = FFMPEG_PATH ?? 'ffmpeg';
  const encoders = await promisify(execFile)(command, ['-hide_banner', '-encoders'], {
    timeout: 30 * second,
  }).then(
    ({ stdout }) => stdout,
    () => '',
  );
  if (encoders.includes(' libx264 ')) return new Ffmpeg(command);
  if (!FFMPEG_PATH) return null;
  throw new StartupError(
    `FFMPEG_PATH must be "off" or an ffmpeg that has libx264, and ${FFMPEG_PATH} is not.`,
  );
}

export class Ffmpeg {
  private readonly interrupts = new Set<AbortController>();
  private isStopped = false;

  constructor(private readonly command: string) {}

  /** Waits its turn in the heavy-work queue. The requester's signal also ends ffmpeg once it has started. */
  async run(requester: Requester, task: FfmpegTask): Promise<void> {
    await this.queue(requester, task, 'error');
  }

  /** Runs filters that measure something, and writes no file. Resolves to the end of ffmpeg's log, which has their results. */
  measure(requester: Requester, task: Omit<FfmpegTask, 'output' | 'otherOutputs'>): Promise<string> {
    return this.queue(
      requester,
      { ...task, options: [...task.options, '-f', 'null'], output: devNull },
      'info',
    );
  }

  /** Kills any running ffmpeg process. Its job is retried after the next start. */
  stop(): void {
    this.isStopped = true;
    for (const interrupt of this.interrupts) interrupt.abort();
  }

  private async queue(requester: Requester, task: FfmpegTask, logLevel: LogLevel): Promise<string> {
    const interrupt = new AbortController();
    const { signal } = interrupt;
    const abort = (): void => interrupt.abort();
    if (this.isStopped || requester.signal?.aborted) abort();
    requester.signal?.addEventListener('abort', abort);
    this.interrupts.add(interrupt);
    try {
      return await heavyWork.run({ ...requester, signal }, task.memory, () => {
        shrinkIdleProcesses(heavyWork.load.freeMemory);
        return this.spawn(task, logLevel, requester.background, signal);
      });
    } finally {
      requester.signal?.removeEventListener('abort', abort);
      this.interrupts.delete(interrupt);
    }
  }

  private spawn(
    task: FfmpegTask,
    logLevel: LogLevel,
    lowPriority: boolean,
    signal: AbortSignal,
  ): Promise<string> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const { child, stderr } = spawnExpendable(this.command, argumentsFor(task, logLevel), { lowPriority });
      let ownReason: Error | undefined;
      const kill = (reason: Error): void => {
        ownReason ??= reason;
        child.kill('SIGKILL');
      };
      const timer = setTimeout(() => kill(new FfmpegFailure('ffmpeg ran out of time')), task.timeLimit);
      signal.addEventListener('abort', () => kill(new Error('ffmpeg was stopped')));
      child.on('error', (error) => (ownReason ??= error));
      child.on('close', (code, killedBy) => {
        clearTimeout(timer);
        const stderrTail = stderr().slice(-400).trim();
        // ffmpeg exits with 0 even when it cannot write the end of a file.
        if (code === 0 && !failedWrite.test(stderrTail)) resolve(stderr());
        else reject(ownReason ?? errorFor(code, killedBy, stderrTail));
      });
    });
  }
}

/** These have no index. Their sound may begin late, and their clock starts again where two clips were joined. */
const streamOptions = ['-analyzeduration', '20M', '-probesize', '32M', '-dts_delta_threshold', '1'];

function argumentsFor(
  { input, options, output, otherOutputs = [] }: FfmpegTask,
  logLevel: LogLevel,
): string[] {
  return [
    // Each thread holds frames, so left to itself ffmpeg would need more memory the more cores there are.
    ...['-nostdin', '-v', logLevel, '-y', '-filter_threads', '2', '-filter_complex_threads', '2'],
    ...[input].flat().flatMap(inputArguments),
    ...['-map_metadata', '-1', '-map_chapters', '-1', '-threads', '2'],
    ...options,
    `file:${output}`,
    ...otherOutputs.flatMap((other) => [...other.options, `file:${other.output}`]),
  ];
}

function inputArguments({ path, demuxer }: FfmpegInput): string[] {
  return [
    ...['-threads', '2'],
    ...(['mpeg', 'mpegts'].includes(demuxer) ? streamOptions : []),
    // If ffmpeg detected the format itself, a playlist disguised as media could make it read other files and
    // hosts.
    ...['-format_whitelist', demuxer === 'concat' ? 'concat,mov' : demuxer, '-protocol_whitelist', 'file'],
    ...['-f', demuxer, '-i', `file:${path}`],
  ];
}

function errorFor(code: number | null, killedBy: NodeJS.Signals | null, stderrTail: string): Error {
  if (killedBy === 'SIGKILL' || mentionsLackOfMemory(stderrTail))
    return new OutOfMemoryError(`ffmpeg ran out of memory. ${stderrTail}`.trim());
  // Ctrl-C and service managers signal the whole process group, and ffmpeg then exits with 255.
  if (code === null || code === 255) return new Error('ffmpeg was interrupted');
  // These come from the shell that starts it.
  if (code === 126 || code === 127) return new Error(`ffmpeg could not be started. ${stderrTail}`);
  if (/No space left|quota exceeded|File too large/i.test(stderrTail))
    return Object.assign(new Error(stderrTail), { code: 'ENOSPC' });
  return failedWrite.test(stderrTail) ? new Error(stderrTail) : new FfmpegFailure(stderrTail);
}
