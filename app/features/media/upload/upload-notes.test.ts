import { expect, test } from 'vitest';
import { describeNotes } from './upload-notes';

test('many files with the same note share one paragraph', () => {
  const converting = ['a.avi', 'b.mpg', 'c.amr'].map((file) => ({ topic: 'converting', file }));
  expect(describeNotes([...converting, { topic: 'joined', file: 'IMG_1.MOV' }])).toEqual([
    expect.stringMatching(/^IMG_1.MOV is half of a Live Photo/),
    expect.stringMatching(/^3 recordings are in formats/),
  ]);
});
