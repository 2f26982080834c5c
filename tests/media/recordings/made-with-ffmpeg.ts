import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Runs ffmpeg in a folder of its own, where `input` is the file `in`. `options` is split at spaces. */
export async function runFfmpeg(options: string, output: string, input?: Buffer) {
  const folder = await mkdtemp(join(tmpdir(), 'pawlight-made-'));
  try {
    if (input) await writeFile(join(folder, 'in'), input);
    const { stderr } = await promisify(execFile)('ffmpeg', ['-nostdin', ...options.split(' '), output], {
      cwd: folder,
    });
    return { log: stderr, bytes: output === '-' ? null : await readFile(join(folder, output)) };
  } finally {
    await rm(folder, { recursive: true });
  }
}

export const make = async (name, options) => (await runFfmpeg(options, name)).bytes;

export const green = [49, 160, 64];
export const greenPicture = (size) => `-f lavfi -i color=0x31a040:${size}:r=5:d=1,format=rgb24`;

/** Stripes that move between the two fields of each frame. */
export const interlacedPicture = (size) =>
  `-f lavfi -i testsrc2=${size}:r=50:d=0.6,scroll=h=0.02,interlace=lowpass=0`;

/** How many frames show comb lines. */
export async function combedFrames(video) {
  const { log } = await runFfmpeg('-i in -vf idet -f null', '-', video);
  const [, top, bottom] = [...log.matchAll(/Multi frame detection: TFF: +(\d+) BFF: +(\d+)/g)].at(-1);
  return Number(top) + Number(bottom);
}

/** The RGB of a video's first frame, as its own labels say to read it. */
export async function colorOfVideo(video) {
  const middle = 'scale=flags=accurate_rnd+full_chroma_int,format=rgb24,crop=1:1';
  return [...(await runFfmpeg(`-i in -frames:v 1 -vf ${middle} -f rawvideo`, 'out', video)).bytes];
}
