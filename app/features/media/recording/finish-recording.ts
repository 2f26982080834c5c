import { timeoutSignal } from '~/lib/browser/fetch-json';
import { second } from '~/lib/dates/time';
import type { OwnMediaItem } from '../media-item';

/** Without ffmpeg the server cannot make a poster, so the uploader's browser tries to capture one. */
export async function ensurePoster(item: OwnMediaItem): Promise<OwnMediaItem> {
  const { recording } = item;
  if (item.kind !== 'video' || !recording?.url || recording.hasPoster) return item;
  const frame = await frameOf(recording.url, Math.min(1, recording.durationMs / second / 4));
  if (!frame) return item;

  const body = new FormData();
  body.set('frame', frame, 'frame.jpg');
  const url = item.path.replace('/media/', '/posters/');
  const reply = await fetch(url, { method: 'POST', body, signal: timeoutSignal() }).catch(() => null);
  return reply?.ok ? { ...item, recording: { ...recording, hasPoster: true } } : item;
}

/** Captures from the rendition, not the original, so a frame that was trimmed off cannot be chosen. */
async function frameOf(url: string, time: number): Promise<Blob | null> {
  const video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    preload: 'auto',
  });
  const ready = await new Promise<boolean>((resolve) => {
    setTimeout(resolve, 10 * second, false);
    video.onerror = resolve.bind(null, false);
    video.onseeked = resolve.bind(null, true);
    video.onloadedmetadata = () => {
      if (video.videoWidth > 0) video.currentTime = time;
      else resolve(false);
    };
    video.src = url;
  });
  const canvas = ready ? await drawOnceDecoded(video) : null;
  video.removeAttribute('src');
  video.load();
  if (!canvas) return null;
  return new Promise((resolve) => {
    canvas.toBlob(resolve, 'image/jpeg', 0.85);
  });
}

/**
 * Retries, because a busy browser fires `seeked` before the frame is decoded and until then draws nothing.
 */
async function drawOnceDecoded(video: HTMLVideoElement): Promise<HTMLCanvasElement | null> {
  for (let tries = 0; tries < 20; tries += 1) {
    const canvas = draw(video);
    if (canvas) return canvas;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return null;
}

function draw(video: HTMLVideoElement): HTMLCanvasElement | null {
  const scale = Math.min(1, 1280 / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [Math.ceil(video.videoWidth * scale), Math.ceil(video.videoHeight * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  context?.drawImage(video, 0, 0, width, height);
  // Some phones draw nothing from a video that has not been played.
  const hasLight = context
    ?.getImageData(0, 0, width, height)
    .data.some((value, at) => at % 4 < 3 && value > 24);
  return hasLight ? canvas : null;
}
