import { readFileSync } from 'node:fs';
import { sha256 } from '~/lib/token.server';
import { filesForm, scripted } from '../../support/memorials';
import { dataOf, isShortOfSpace } from './answers';

/** ffmpeg converts all but the last. */
const fixtures = { video: ['walk.mp4', 'hevc.mov'], audio: ['lossless.m4a', 'purr.m4a'] };

export const video = (person) => recording(person, 'video');
export const sound = (person) => recording(person, 'audio');

/** A person's recordings are sent whole and in parts by turns. */
async function recording(person, kind) {
  const { roll, ledger, own } = person;
  const memorialId = roll.pick(own);
  const name = roll.pick(fixtures[kind]);
  const bytes = uniqueRecording(name, roll.uuid());
  const inParts = (person.inParts = !(person.inParts ?? roll.below(2)));
  const id = await (inParts ? sendInParts : sendWhole)(person, `/memorial/${memorialId}`, name, bytes);
  ledger.recordings.push({ id, memorialId, kind, sha256: sha256(bytes) });
}

function sendWhole({ send, visitor }, path, name, bytes) {
  const upload = () => visitor.post(`${path}/upload?album`, filesForm({ [name]: bytes }), scripted);
  return send(visitor, upload, (response) => dataOf(response)?.results[0].photo?.id);
}

async function sendInParts(person, path, name, bytes) {
  const { roll, send, visitor } = person;
  const begin = () => visitor.post(`${path}/uploads`, { name, bytes: String(bytes.length) }, scripted);
  const { url } = await send(visitor, begin, (response) => dataOf(response)?.url && dataOf(response));
  const cut = 1 + roll.below(bytes.length - 1);
  await sendPart(person, url, bytes, 0, cut);
  await sendPart(person, url, bytes, cut, bytes.length);

  // A refusal is this upload's outcome for good, so the file has to be sent anew.
  const finish = async () => {
    const response = await visitor.post(url, {}, scripted);
    return isShortOfSpace(response) ? { status: 200, body: '', isRefused: true } : response;
  };
  const id = await send(visitor, finish, (response) => response.isRefused ?? dataOf(response)?.photo?.id);
  return id === true ? sendInParts(person, path, name, bytes) : id;
}

/** It asks how much has arrived, as tus does. Less than was acknowledged is an answer that fails the scenario. */
function sendPart({ send, visitor }, url, bytes, start, end) {
  const offsetOf = ({ headers }) => Number(headers.get('upload-offset') ?? NaN);
  const resume = async () => {
    const asked = await visitor.request(url, { method: 'HEAD' });
    const offset = offsetOf(asked);
    if (!(offset >= start && offset < end)) return asked;
    const headers = { 'content-type': 'application/offset+octet-stream', 'upload-offset': String(offset) };
    return visitor.request(url, { method: 'PATCH', headers, body: bytes.subarray(offset, end) });
  };
  return send(visitor, resume, (response) => offsetOf(response) === end && url);
}

/** Players skip an MP4's `free` box. */
function uniqueRecording(name, uuid) {
  const box = Buffer.from(`....free${uuid}`);
  box.writeUInt32BE(box.length);
  return Buffer.concat([
    readFileSync(new URL(`../../media/recordings/fixtures/${name}`, import.meta.url)),
    box,
  ]);
}
