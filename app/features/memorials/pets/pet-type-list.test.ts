import { expect, test } from 'vitest';
import { petTypeLabel } from './pet-type-label';
import { petTypeList } from './pet-type-list';

test('the list begins with the common types, goes on by name, and ends with Other', () => {
  const labels = petTypeList().map(({ value }) => petTypeLabel(value));
  expect(new Set(labels).size).toBe(53);
  expect(labels.slice(0, 5)).toEqual(['Dog', 'Cat', 'Rabbit', 'Bird', 'Horse']);
  expect(labels.slice(8)).toEqual([...labels.slice(8, -1).sort(), 'Other']);
});
