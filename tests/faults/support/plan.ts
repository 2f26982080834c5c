import { createHash } from 'node:crypto';
import { seed } from '../../support/seed';

const form =
  process.env.FAULTS === 'short'
    ? { sqliteKills: 6, postgresKills: 3, restarts: 2, awayMs: 1000, writesBetween: 20, restartS3: false }
    : {
        sqliteKills: 100,
        postgresKills: 20,
        restarts: 10,
        awayMs: 20_000,
        writesBetween: 60,
        restartS3: true,
      };

const { KILLS } = process.env;
if (KILLS && !/^[1-9]\d*$/.test(KILLS))
  throw new Error(`KILLS must be a number such as 1000, not "${KILLS}".`);

export const plan = { ...form, ...(KILLS && { sqliteKills: Number(KILLS), postgresKills: Number(KILLS) }) };

/** Choices that follow from the seed and the name, so that each person's do not depend on the others' timing. */
export function dice(name) {
  let rolls = 0;
  const bytes = () => createHash('sha256').update(`${seed} ${name} ${rolls++}`).digest();
  const below = (limit) => Math.floor((bytes().readUInt32BE() / 2 ** 32) * limit);
  return {
    below,
    pick: (choices) => choices[below(choices.length)],
    uuid: () =>
      bytes()
        .toString('hex', 0, 16)
        .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
  };
}
