import { megabytes } from '~/platform/heavy-work/budget.server';

/** A PDF gets a new run of text at each change of font, and at each Arabic dot. */
const costly = /[^\p{ASCII}\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Han}]/gu;

/**
 * The `memory` for `runTask`, to typeset this text and make its PDF or SVG. Pictures come on top: docs/typesetting.md
 * has the measurements.
 */
export function typesettingMemory(text: string): number {
  const costlyLength = text.length - text.replace(costly, '').length;
  return megabytes(60) + 350 * text.length + 700 * costlyLength;
}
