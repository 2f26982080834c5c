import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';

export function letterForm(fields, photo?: Buffer, name = 'photo.jpg') {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.append(field, value);
  if (photo) form.append('photo', new Blob([photo]), name);
  return form;
}

/** Saves a letter as the browser does, and gives its id. */
export async function writeLetter(writer, { path }, text, { photo, name, draft, writtenOn = '' } = {}) {
  const { id } = (
    await writer.post(`${path}/letters/save`, { letter: randomUUID(), text, writtenOn })
  ).json();
  if (photo) expect((await sendLetterPhoto(writer, { path }, id, photo, name)).status).toBe(200);
  if (!draft) expect((await writer.post(`${path}/letters`, { letter: id, text })).status).toBe(302);
  writer.cookies.delete('pawlight.notice');
  return id;
}

export function sendLetterPhoto(writer, { path }, id, photo: Buffer, name?) {
  return writer.post(`${path}/letters/photo`, letterForm({ letter: id }, photo, name));
}
