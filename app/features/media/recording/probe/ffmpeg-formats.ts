import type { Demuxer } from '~/platform/ffmpeg.server';

/** A container that only ffmpeg reads. */
export interface FfmpegFormat {
  /** As people know it. */
  name: string;
  demuxer: Demuxer;
  /** What it usually holds. Only ffmpeg can tell for certain. */
  kind: 'video' | 'audio';
  contentType: string;
}

/** How far into a file, its tags or its first frame anything is looked for. */
export const headerBytes = 64 * 1024;

const asfHeader = '3026b2758e66cf11';
const asfVideoStream = 'c0ef19bc4d5bcf11';
/** WAV, MP4, MKV, FLAC, Ogg, and MP3 or AAC with or without tags. Their silence can repeat as packets do. */
const otherFormats = '52494646|.{8}66747970|1a45dfa3|664c6143|4f676753|494433|ff[ef][^f]';
/** Six packets of 188 bytes, or of 192 from a camcorder. A recording that was cut may begin inside one. */
const transportPackets = new RegExp(`^(?!${otherFormats})(..){0,191}((47.{374}){6}|(47.{382}){6})`);

/** Matched against the first bytes in hex. None of these formats can refer to another file. */
const formats: [signature: RegExp, ...format: [string, Demuxer, FfmpegFormat['kind'], string]][] = [
  [/^52494646.{8}41564920/, 'AVI', 'avi', 'video', 'video/x-msvideo'],
  [/^((00)*000001ba|52494646.{8}43445841)/, 'MPEG', 'mpeg', 'video', 'video/mpeg'],
  [/^000001b3/, 'MPEG', 'mpegvideo', 'video', 'video/mpeg'],
  [/^1f0700[3b]f/, 'DV', 'dv', 'video', 'video/x-dv'],
  [/^464c5601/, 'FLV', 'flv', 'video', 'video/x-flv'],
  [new RegExp(`^${asfHeader}.*${asfVideoStream}`), 'WMV', 'asf', 'video', 'video/x-ms-wmv'],
  [new RegExp(`^${asfHeader}`), 'WMA', 'asf', 'audio', 'audio/x-ms-wma'],
  [/^2321414d52/, 'AMR', 'amr', 'audio', 'audio/amr'],
  [/^464f524d.{8}4149464[36]/, 'AIFF', 'aiff', 'audio', 'audio/aiff'],
  [/^636166660001/, 'CAF', 'caf', 'audio', 'audio/x-caf'],
  [transportPackets, 'MTS', 'mpegts', 'video', 'video/mp2t'],
];

export function sniffFfmpegFormat(start: Buffer): FfmpegFormat | null {
  const hex = start.toString('hex');
  const found = formats.find(([signature]) => signature.test(hex));
  if (!found) return null;
  const [, name, demuxer, kind, contentType] = found;
  return { name, demuxer, kind, contentType };
}
