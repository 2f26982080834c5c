import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { pieces, type PieceId } from './pieces';

/** The piece's MP3 on disk. An install has only the build, where the file is among the browser's assets. */
export function pieceFile(id: PieceId): string {
  const here = import.meta.url;
  return here.endsWith('.ts')
    ? fileURLToPath(new URL(`audio/${id}.mp3`, here))
    : createRequire(here).resolve(`#client${pieces[id].url}`);
}
