import type { Guide } from './guide';

export function wordCount({ lead, sections }: Guide): number {
  return textsIn([lead, sections]).join(' ').split(/\s+/).length;
}

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
