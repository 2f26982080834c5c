import { expect } from 'vitest';
import { sendCopy } from '../../keepsakes/import-steps';
import { unzip } from '../../keepsakes/unzip';
import { dataOf } from './answers';
import { writes } from './writes';

/**
 * Downloads a memorial, imports it into a new account, and carries on as that account. So however long the run, no
 * account nears its allowance, or its limits on downloads and imports.
 */
export async function moveToNewAccount(person) {
  const { roll, ledger, send } = person;
  const { zip, content, tribute } = await download(person, person.own[0]);

  const visitor = await writes.account(person);
  const key = roll.uuid();
  const id = await send(
    visitor,
    () => sendCopy(visitor, zip, key),
    (response) => dataOf(response)?.ids.join(),
  );
  ledger.memorials.set(id, { id, tribute, published: true, isImported: true, visitor });
  ledger.imports.push({ id, ...content });

  Object.assign(person, { visitor, own: [] });
  await writes.memorial(person);
}

/** Others may be writing to it, so the copy must hold at least what was acknowledged before it was asked for. */
async function download({ ledger, send, visitor }, id) {
  const onIt = (entries) => entries.filter(({ memorialId }) => memorialId === id);
  const texts = onIt(ledger.memories).map(({ text }) => text);
  const originals = onIt([...ledger.photos, ...ledger.recordings]).map(({ sha256 }) => sha256);
  const candles = onIt(ledger.candles).length;

  const get = () => visitor.get(`/memorial/${id}/copy`);
  const zip = await send(visitor, get, ({ status, bytes }) => status === 200 && bytes, { isDownload: true });
  const copy = JSON.parse((await unzip(zip)).get('memorial.json').content);
  const items = [...copy.album, ...copy.memories.flatMap(({ photos }) => photos)];
  const content = {
    texts: copy.memories.map(({ text }) => text),
    originals: items.map(({ files }) => files.find(({ role }) => role === 'original').sha256),
    candles: copy.counts.candles,
  };
  expect(content.texts).toEqual(expect.arrayContaining(texts));
  expect(content.originals).toEqual(expect.arrayContaining(originals));
  expect(content.candles).toBeGreaterThanOrEqual(candles);
  return { zip, content, tribute: ledger.memorials.get(id).tribute };
}
