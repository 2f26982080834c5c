import {
  FlacOutputFormat,
  MkvOutputFormat,
  MovOutputFormat,
  Mp3OutputFormat,
  Mp4OutputFormat,
  WavOutputFormat,
  WebMOutputFormat,
  type AudioCodec,
  type OutputFormat,
  type VideoCodec,
} from 'mediabunny';

/** The most widely played container that can hold these tracks as they are. */
export function chooseOutputFormat(
  video: VideoCodec | null,
  audio: AudioCodec | null,
): OutputFormat | undefined {
  const codecs = [video, audio].filter((codec) => codec !== null);
  // With the index at the end, the output is streamed to disk and never held in memory.
  const streamed = { fastStart: false, metadataFormat: 'mdta' } as const;
  const soundOnly = [new Mp3OutputFormat(), new FlacOutputFormat(), new WavOutputFormat()];
  return [
    ...(video ? [] : soundOnly),
    new WebMOutputFormat(),
    audio?.startsWith('pcm-') ? new MovOutputFormat(streamed) : new Mp4OutputFormat(streamed),
    new MkvOutputFormat(),
  ].find((format) => codecs.every((codec) => format.getSupportedCodecs().includes(codec)));
}

/**
 * Whether every browser can play these codecs: H.264 in an 8-bit profile, with AAC, MP3 or plain WAV sound.
 * Takes codec strings such as `avc1.64001f`.
 */
export function playsEverywhere(video: string | undefined, audio: string | undefined): boolean {
  const commonSound = !audio || /^(mp4a\.40\.(2|5|29)|mp3)$/.test(audio);
  return video ? /^avc1\.(42|4d|64)/i.test(video) && commonSound : commonSound || audio === 'pcm-s16';
}
