import { stat } from 'node:fs/promises';
import { minute } from '~/lib/dates/time';
import type { Config } from '~/platform/config.server';
import { FfmpegFailure, type Ffmpeg, type FfmpegTask } from '~/platform/ffmpeg.server';
import { megabytes } from '~/platform/heavy-work/budget.server';
import type { Requester } from '~/platform/heavy-work/requester';
import { runTask } from '~/platform/heavy-work/run-task.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import type readPacketList from './read-packet-list.task';
import type { ListedStream } from './read-packet-list.task';

/** About 12 hours of video with sound. */
const maxListBytes = 200_000_000;

/** The streams that ffmpeg would write with these options, apart from those that come out empty. */
export function listPackets(
  { config, ffmpeg }: { config: Config; ffmpeg: Ffmpeg },
  requester: Requester,
  task: Omit<FfmpegTask, 'output' | 'timeLimit'>,
): Promise<ListedStream[]> {
  return withScratchFile(config, async (output) => {
    const options = [...task.options, '-fs', String(maxListBytes), '-f', 'framecrc'];
    await ffmpeg.run(requester, { ...task, options, output, timeLimit: 10 * minute });
    if ((await stat(output)).size >= maxListBytes) throw new FfmpegFailure('It has too many packets');
    const reading = { name: 'read-packet-list', memory: megabytes(20) };
    return runTask<typeof readPacketList>(requester, reading, output);
  });
}
