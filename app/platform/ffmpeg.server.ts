import { execFile, spawn } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { promisify } from 'node:util';
import { second } from '~/lib/dates/time';
import { StartupError, type Config } from './config.server';

export type Demuxer = 'mov' | 'matroska' | 'mp3' | 'wav' | 'ogg' | 'flac' | 'aac';

export interface FfmpegTask {
  input: { path: string; demuxer: Demuxer; from?: number };
  options: string[];
  output: string;
  timeLimit: number;
  /** Set when a user is waiting for the result. Other tasks run at low CPU priority. */
  urgent?: boolean;
}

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
  private readonly stopping = new AbortController();

  constructor(private readonly command: string) {}

  run(task: FfmpegTask): Promise<void> {
    const { signal } = this.stopping;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const child = spawn(this.command, argumentsFor(task), {
        stdio: ['ignore', 'ignore', 'pipe'],
        // ffmpeg reads untrusted files, so it does not inherit the environment, which holds secrets.
        env: { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
        signal,
        timeout: task.timeLimit,
        killSignal: 'SIGKILL',
      });
      let stderrTail = '';
      let processError: Error | undefined;
      child.stderr.on('data', (chunk: Buffer) => (stderrTail = (stderrTail + chunk.toString()).slice(-400)));
      child.on('error', (error) => (processError = error));
      child.on('close', (code) => {
        if (code === 0) resolve();
        else reject(processError ?? errorFor(code, child.killed, stderrTail));
      });
      if (child.pid && !task.urgent) lowerPriority(child.pid);
    });
  }

  /** Kills any running ffmpeg process. Its job is retried after the next start. */
  stop(): void {
    this.stopping.abort();
  }
}

function argumentsFor({ input, options, output, timeLimit }: FfmpegTask): string[] {
  return [
    ...['-nostdin', '-v', 'error', '-y', '-threads', '2'],
    // In seconds of CPU time. ffmpeg enforces this limit itself, so it applies even if the server is killed.
    ...['-timelimit', String(Math.ceil((timeLimit / second) * 4))],
    // If ffmpeg detected the format itself, a playlist disguised as media could make it read other files and
    // hosts.
    ...['-protocol_whitelist', 'file', '-f', input.demuxer],
    ...(input.from ? ['-ss', String(input.from)] : []),
    ...['-i', `file:${input.path}`, '-map_metadata', '-1', '-map_chapters', '-1', '-threads', '2'],
    ...options,
    `file:${output}`,
  ];
}

function errorFor(code: number | null, timedOut: boolean, stderrTail: string): Error {
  if (timedOut) return new FfmpegFailure('ffmpeg ran out of time');
  // Ctrl-C and service managers signal the whole process group, and ffmpeg then exits with 255.
  if (code === null || code === 255) return new Error('ffmpeg was interrupted');
  if (stderrTail.includes('No space left')) return Object.assign(new Error(stderrTail), { code: 'ENOSPC' });
  return new FfmpegFailure(stderrTail);
}

function lowerPriority(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_LOW);
  } catch {
    // It has already ended.
  }
}
