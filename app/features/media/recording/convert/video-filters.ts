import type { VideoFacts } from '../recording-facts';

const longestSide = 1920;

/**
 * HDR's reference white, 203 nits, becomes 1. All below three quarters of that keeps its brightness, and the rest, up
 * to 1,000 nits, is squeezed into what is left.
 */
const toneMapping = [
  'zscale=t=linear:npl=203',
  'format=gbrpf32le',
  'zscale=p=bt709',
  'tonemap=mobius:param=0.75:peak=4.93:desat=0',
  'zscale=t=bt709:m=bt709:r=tv',
];

/** Leaves each frame of interlaced video marked as such. Null if no camera interlaces at this size. */
export function interlaceDetection({ lines, isHdr }: VideoFacts): string[] | null {
  if (lines === null || lines < 16 || lines > 1088 || isHdr) return null;
  // Home editing programs often dropped the mark from television-sized video, so there the picture decides.
  return [480, 486, 576].includes(lines) ? ['idet'] : [];
}

export function deinterlacing(video: VideoFacts): string[] {
  const detection = interlaceDetection(video);
  return detection ? [...detection, 'bwdif=mode=send_frame:deint=interlaced'] : [];
}

/** Scales to square pixels in the colors of an ordinary screen, and labels them so that no player has to guess. */
export function sizeAndColor(video: VideoFacts, { mapsTones }: { mapsTones: boolean }): string[] {
  const { matrix, wideGamut, isHdr } = video;
  const size = outputSize(video).join(':');
  const sized = [
    `scale=${size}:in_color_matrix=${matrix}:out_color_matrix=${matrix}:out_range=tv`,
    'setsar=1',
  ];
  if (isHdr) return [...sized, ...(mapsTones ? toneMapping : []), 'format=yuv420p'];

  const labelled = [...sized, 'format=yuv420p', label(matrix, wideGamut ?? 'bt709')];
  return wideGamut || matrix === 'bt2020' ? [...labelled, 'colorspace=all=bt709'] : labelled;
}

function label(matrix: VideoFacts['matrix'], primaries: string): string {
  const space = matrix === 'bt2020' ? 'bt2020nc' : matrix;
  return `setparams=range=tv:colorspace=${space}:color_primaries=${primaries}:color_trc=bt709`;
}

/** Every reader takes a JPEG for BT.601 in the full range, whatever the video was. */
export const asJpegColors = [
  'scale=out_color_matrix=bt601:out_range=pc:flags=accurate_rnd',
  'format=yuvj444p',
];

export function outputSize({ width, height }: VideoFacts): [number, number] {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const even = (side: number): number => Math.max(2, Math.floor((side * scale) / 2) * 2);
  return [even(width), even(height)];
}
