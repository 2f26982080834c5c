import { withRecording } from '../open-recording.server';
import { asDamage, type Damage } from '../recording-facts';
import { remux, type RemuxBlocker, type Remuxed, type Slowdown } from './remux.server';

export default function remuxRecording(
  path: string,
  output: string,
  slowdown: Slowdown,
): Promise<Remuxed | RemuxBlocker | Damage | null> {
  return withRecording(path, (recording) => remux(recording, output, slowdown)).catch(asDamage);
}
