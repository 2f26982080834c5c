import { withRecording } from '../open-recording.server';
import { asDamage, type Damage } from '../recording-facts';
import { remux, type RemuxBlocker, type Remuxed } from './remux.server';

export default function remuxRecording(
  path: string,
  output: string,
): Promise<Remuxed | RemuxBlocker | Damage | null> {
  return withRecording(path, (recording) => remux(recording, output)).catch(asDamage);
}
