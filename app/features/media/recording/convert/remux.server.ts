import { open, type FileHandle } from 'node:fs/promises';
import {
  EncodedAudioPacketSource,
  EncodedVideoPacketSource,
  Output,
  StreamTarget,
  type EncodedPacket,
  type StreamTargetChunk,
} from 'mediabunny';
import { writeAt } from '~/platform/storage/write-at.server';
import { megabyte } from '../../limits';
import { classifyReadError, type OpenRecording } from '../open-recording.server';
import { slowMotionMark } from '../slow-motion';
import { chooseOutputFormat, playsEverywhere } from './choose-output-format.server';
import { keptFrames, keptAudioPackets, firstKeptKeyFrame } from './kept-packets.server';
import { stripVorbisComments, stripSeiUserData } from './strip-metadata';

export interface Remuxed {
  extension: string;
  contentType: string;
  duration: number;
  playsEverywhere: boolean;
}

/** Why a recording cannot be remuxed, and so needs ffmpeg. */
export type RemuxBlocker = 'codec' | 'edits';

interface Feed {
  packets: AsyncGenerator<EncodedPacket, void>;
  add: (packet: EncodedPacket) => Promise<void>;
}

/**
 * How many times slower the copy plays. Sound cannot be slowed without decoding it, so a slowed copy is silent.
 * `marked` keeps the speed and the sound, and marks the copy as slow motion.
 */
export type Slowdown = number | 'marked';

/** Copies one video track and one audio track into a new file. Nothing else is carried over. */
export async function remux(
  recording: OpenRecording,
  path: string,
  slowdown: Slowdown,
): Promise<Remuxed | RemuxBlocker> {
  const file = await open(path, 'w');
  try {
    return await copyTracks(
      slowdown !== 'marked' && slowdown > 1 ? { ...recording, audio: null } : recording,
      targetFor(file),
      slowdown,
    );
  } catch (error) {
    throw classifyReadError(error);
  } finally {
    await file.close();
  }
}

/** Mediabunny's own `FilePathTarget` does not notice a write that a full disk cut short. */
function targetFor(file: FileHandle): StreamTarget {
  const writable = new WritableStream<StreamTargetChunk>({
    write: ({ data, position }) => writeAt(file, data, position),
  });
  return new StreamTarget(writable, { chunked: true, chunkSize: megabyte });
}

async function copyTracks(
  { video, audio, edits }: OpenRecording,
  target: StreamTarget,
  slowdown: Slowdown,
): Promise<Remuxed | RemuxBlocker> {
  const [videoCodec, audioCodec] = [(await video?.getCodec()) ?? null, (await audio?.getCodec()) ?? null];
  const format = chooseOutputFormat(videoCodec, audioCodec);
  if (!format || (video && !videoCodec) || (audio && !audioCodec)) return 'codec';
  const [videoConfig, audioConfig] = [await video?.getDecoderConfig(), await audio?.getDecoderConfig()];
  if ((video && !videoConfig) || (audio && !audioConfig)) return 'codec';
  const firstFrame = video && (await firstKeptKeyFrame(video, edits.get(video)));
  if ((video && !firstFrame) || [...edits.values()].some(({ spliced }) => spliced)) return 'edits';

  const output = new Output({ format, target });
  if (slowdown === 'marked') output.setMetadataTags(slowMotionMark);
  const feeds: Feed[] = [];
  if (video && videoCodec && videoConfig && firstFrame) {
    const source = new EncodedVideoPacketSource(videoCodec);
    output.addVideoTrack(source, { rotation: await video.getRotation(), flip: await video.getFlip() });
    feeds.push({
      packets: keptFrames(video, firstFrame, edits.get(video)?.end),
      add: (frame) =>
        source.add(frame.clone({ data: stripSeiUserData(frame.data, videoConfig) }), {
          decoderConfig: videoConfig,
        }),
    });
  }
  if (audio && audioCodec && audioConfig) {
    const source = new EncodedAudioPacketSource(audioCodec);
    const decoderConfig = stripVorbisComments(audioConfig);
    const edit = edits.get(audio);
    output.addAudioTrack(source);
    feeds.push({
      packets: keptAudioPackets(
        audio,
        Math.max(edit?.start ?? -Infinity, firstFrame?.timestamp ?? -Infinity),
        edit?.end,
      ),
      add: (packet) => source.add(packet, { decoderConfig }),
    });
  }

  try {
    await output.start();
    const duration = await interleave(feeds, slowdown === 'marked' ? 1 : slowdown);
    await output.finalize();
    return {
      duration,
      extension: !video && format.fileExtension === '.mp4' ? '.m4a' : format.fileExtension,
      contentType: video ? format.mimeType : format.mimeType.replace(/^\w+/, 'audio'),
      playsEverywhere: playsEverywhere(videoConfig?.codec, audioConfig?.codec),
    };
  } catch (error) {
    // Waits for the writes that are under way.
    await output.cancel().catch(() => undefined);
    throw error;
  }
}

/** Writes packets in order of time, starting from zero. Returns the length in seconds. */
async function interleave(feeds: Feed[], slowdown: number): Promise<number> {
  const heads = new Map<Feed, EncodedPacket>();
  const advance = async (feed: Feed): Promise<void> => {
    const next = await feed.packets.next();
    if (next.done) heads.delete(feed);
    else heads.set(feed, next.value);
  };
  for (const feed of feeds) await advance(feed);
  if (heads.size === 0) throw new Error('It holds nothing to play');

  const origin = Math.min(...[...heads.values()].map(({ timestamp }) => timestamp));
  let end = 0;
  while (heads.size > 0) {
    const [feed, packet] = [...heads].reduce((a, b) => (b[1].timestamp < a[1].timestamp ? b : a));
    const timestamp = Math.max(0, packet.timestamp - origin) * slowdown;
    const duration = packet.duration * slowdown;
    await feed.add(packet.clone({ timestamp, duration }));
    end = Math.max(end, timestamp + duration);
    await advance(feed);
  }
  return end;
}
