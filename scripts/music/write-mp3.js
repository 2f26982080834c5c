import { ffmpeg, raw, sampleRate } from './ffmpeg.js';

const targetLoudness = -19;
const highestTruePeak = -2;
const fadeSeconds = 2.5;

/**
 * Sets the loudness with one gain for the whole piece, so nothing is compressed or limited.
 * @param {string} path
 * @param {Float32Array} stereo
 * @param {Record<string, string>} tags
 * @returns {void}
 */
export function writeMp3(path, stereo, tags) {
  const input = [...raw(2), '-i', '-'];
  const { log } = ffmpeg([...input, '-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-'], stereo);
  const gain = targetLoudness - Number(/I: +(\S+) LUFS/.exec(log)?.[1]);
  const peak = gain + Number(/Peak: +(\S+) dBFS/.exec(log)?.[1]);
  if (!(peak <= highestTruePeak))
    throw new Error(`${path} would peak at ${peak} dB. Soften its loudest phrase.`);

  const fadeStart = stereo.length / 2 / sampleRate - fadeSeconds;
  ffmpeg(
    [
      ...input,
      ...['-af', `volume=${gain}dB,afade=t=out:st=${fadeStart}:d=${fadeSeconds}:curve=hsin`],
      ...['-c:a', 'libmp3lame', '-b:a', '64k', '-compression_level', '2'],
      ...['-id3v2_version', '3', '-fflags', '+bitexact'],
      ...Object.entries(tags).flatMap(([name, value]) => ['-metadata', `${name}=${value}`]),
      path,
    ],
    stereo,
  );
}
