import type { Guide } from './guide';

/** Japanese and Chinese have no spaces. Two of their characters take about as long to read as a word. */
const unspacedWord = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]{1,2}/gu;

export function wordCount({ lead, sections }: Pick<Guide, 'lead' | 'sections'>): number {
  return textsIn([lead, sections]).join(' ').replace(unspacedWord, ' word ').trim().split(/\s+/).length;
}

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
