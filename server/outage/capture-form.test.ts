import { expect, test } from 'vitest';
import { maxFormBytes } from '~/lib/form';
import { captureForm } from './capture-form';

const words = [
  ['name', 'Zoë 🐾'],
  ['contact', ''],
  ['text', 'She met me\r\nat the gate.'],
];
const nothing = { fields: [], hadFiles: false };

const field = ([name, value]) =>
  `--edge\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`;
const file = (filename, content) =>
  `--edge\r\nContent-Disposition: form-data; name="photos"; filename="${filename}"\r\nContent-Type: application/octet-stream\r\n\r\n${content}\r\n`;
const typed = words.map(field).join('');
const end = '--edge--\r\n';

/** Sends the body in pieces, as a network does. */
function capture(content, type = 'multipart/form-data; boundary=edge') {
  const bytes = Buffer.from(content);
  const body = new ReadableStream({
    start(controller) {
      for (let at = 0; at < bytes.length; at += 65_536) controller.enqueue(bytes.subarray(at, at + 65_536));
      controller.close();
    },
  });
  const headers = { 'content-type': type };
  return captureForm(new Request('http://localhost/', { method: 'POST', headers, body, duplex: 'half' }));
}

test('an ordinary form is kept, even after the route has read it', async () => {
  const captured = capture(String(new URLSearchParams(words)), 'application/x-www-form-urlencoded');
  expect([...(await captured.request.formData())]).toEqual(words);
  expect(await captured.read()).toEqual({ fields: words, hadFiles: false });
});

test.each([0, 10, 3 * maxFormBytes])('the words before a file of %i bytes are kept', async (size) => {
  const captured = capture(typed + file('bella.jpg', 'x'.repeat(size)) + file('max.jpg', 'x') + end);
  expect(await captured.read()).toEqual({ fields: words, hadFiles: true });
});

test('a long text before a file is kept whole', async () => {
  const story = ['story', '猫'.repeat(100_000)];
  const captured = capture(field(story) + typed + file('bella.jpg', 'x') + end);
  expect(await captured.read()).toEqual({ fields: [story, ...words], hadFiles: true });
});

test('a file input with nothing chosen is not a file, and hides no words', async () => {
  expect(await capture(file('', '') + typed + end).read()).toEqual({ fields: words, hadFiles: false });
});

test('words that look like the header of a file stay words', async () => {
  const text = ['text', 'Pasted:\r\nContent-Disposition: attachment; filename="bella.jpg"\r\nand more'];
  expect(await capture(field(text) + end).read()).toEqual({ fields: [text], hadFiles: false });
});

test('a body that is cut off anywhere gives all of the words or none', async () => {
  const whole = Buffer.from(file('', '') + typed + file('bella.jpg', 'x'.repeat(100)) + end);
  for (let length = 0; length < whole.length; length++) {
    const read = await capture(whole.subarray(0, length)).read();
    const kept = { fields: words, hadFiles: true };
    expect(length > whole.indexOf('xxxx') + 20 ? [kept] : [kept, nothing]).toContainEqual(read);
  }
});

test.each(['multipart/form-data; charset=utf-8', 'multipart/form-data; boundary=other', 'text/plain'])(
  'a body that is not the %s that it claims gives no fields',
  async (type) => {
    expect(await capture(typed + end, type).read()).toEqual(nothing);
  },
);
