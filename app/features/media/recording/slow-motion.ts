import type { MetadataTags } from 'mediabunny';

const playedRate = 30;
const intentTag = 'com.apple.quicktime.full-frame-rate-playback-intent';

export const slowMotionMark: MetadataTags = { raw: { [intentTag]: '0' } };

/**
 * How many times slower than it was filmed a video is meant to play. A phone stores slow motion in real time, at a high
 * frame rate, and slows it only in its own player.
 */
export function slowdownOf({ raw = {} }: MetadataTags, frameRate: number): number {
  if (frameRate < 100 || frameRate > 1000) return 1;
  const intent = raw[intentTag];
  // Before there was this mark, an iPhone filmed so fast only for slow motion. Android also has plain video at 120.
  const isMeantSlow =
    intent === undefined
      ? raw['com.apple.quicktime.make'] === 'Apple' || ('com.android.capture.fps' in raw && frameRate > 200)
      : intent === '0' || (intent instanceof Uint8Array && intent.every((byte) => byte === 0));
  return isMeantSlow ? Math.round(frameRate / playedRate) : 1;
}
