import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonPartTooLongError, splitJson } from './split-json';

async function parseInParts(text, chunkLength = 7, maxPartLength = Infinity) {
  const chunks = text.match(new RegExp(`.{1,${chunkLength}}`, 'gs')) ?? [];
  const parts = [];
  for await (const some of splitJson(chunks, ['a', 'b'], maxPartLength)) parts.push(...some);
  const whole = JSON.parse(parts.pop().text);
  for (const { list, text: item } of parts) whole[list].push(JSON.parse(item));
  return whole;
}

const awkward = fc.string({ unit: fc.constantFrom(...'"\\[]{},:ab \n') });
const value = fc.oneof(awkward, fc.jsonValue(), fc.record({ a: fc.array(awkward) }));

test('the parts of a document make up the same value, wherever its chunks end', async () => {
  const document = fc.record({ x: value, a: fc.array(value), y: value, b: fc.oneof(value, fc.array(value)) });
  await fc.assert(
    fc.asyncProperty(document, fc.nat(2), fc.integer({ min: 1, max: 40 }), async (whole, indent, length) => {
      const text = JSON.stringify(whole, null, indent);
      expect(await parseInParts(text, length)).toEqual(JSON.parse(text));
    }),
  );
});

test.each(['{"a":[1,]}', '{"a":[,1]}', '{"a":[1 2]}', '{"a":[1}}', '{"a":[1', '{"a":[{]}]}', '{"a"[1]}', ''])(
  '%s has a part that is not JSON',
  (text) => expect(parseInParts(text)).rejects.toThrow(SyntaxError),
);

test('a list may be long, even under an escaped name, but no item may, nor the rest', async () => {
  const numbers = Array.from({ length: 100 }, (_, at) => at);
  expect(await parseInParts(`{"\\u0061":[${numbers}]}`, 7, 20)).toEqual({ a: numbers });
  for (const text of [`{"a":[[${numbers}]]}`, `{"c":[${numbers}]}`])
    await expect(parseInParts(text, 7, 20)).rejects.toThrow(JsonPartTooLongError);
});
