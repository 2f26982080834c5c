import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';
import { projectRoot } from '../project.js';
import { compileMacros } from '../translation/compile-macros.js';
import { addRoom } from './add-room.js';
import { perform } from './perform.js';
import { playPiano } from './play-piano.js';
import { readScore } from './read-score.js';
import { writeMp3 } from './write-mp3.js';

const folder = join(projectRoot, 'app/features/artwork/music');
// Through Vite, since it is TypeScript and imports the audio's URLs.
/** @type {{ module: typeof import('~/features/artwork/music/pieces') }} */
const imported = await runnerImport(join(folder, 'pieces.ts'));
const { pieceIds } = imported.module;
/** @type {{ module: typeof import('~/features/artwork/music/piece-words') }} */
const words = await runnerImport(join(folder, 'piece-words.ts'), {
  plugins: [compileMacros()],
  resolve: { alias: { '~': join(projectRoot, 'app') } },
});
const { pieceWords, musicCredit } = words.module;

const round = (/** @type {number} */ seconds) => Math.round(seconds * 100) / 100;
const timings = /** @type {Record<string, { duration: number, entries: number[] }>} */ ({});

for (const id of pieceIds) {
  const performance = perform(readScore(readFileSync(join(folder, `scores/${id}.yaml`), 'utf8')));
  writeMp3(join(folder, `audio/${id}.mp3`), addRoom(playPiano(performance)), {
    title: pieceWords(id).title,
    artist: 'Pawlight',
    copyright: `${musicCredit()} https://creativecommons.org/licenses/by/3.0/`,
  });
  const duration = round(performance.duration);
  timings[id] = { duration, entries: performance.entries.map(round) };
  console.log(`${pieceWords(id).title}: ${performance.notes.length} notes in ${duration} seconds`);
}

const filepath = join(folder, 'timings.json');
writeFileSync(
  filepath,
  await format(JSON.stringify(timings), { ...(await resolveConfig(filepath)), filepath }),
);
