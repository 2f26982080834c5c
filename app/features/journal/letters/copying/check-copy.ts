import { plural } from '@lingui/core/macro';
import { maxTributeLength } from '~/features/memorials/fields/check-fields';
import { maxStoryLength } from '~/features/memorials/life/check-life';
import { checkMemory } from '~/features/tributes/memories/memory';
import { lengthError } from '~/lib/text/length-error';
import type { CopyFields, Destination } from './copy';
import { withParagraphs } from './paragraphs';

/** Why these words do not fit after `existing`, or null if they do. */
export function checkCopy(
  { words, name }: CopyFields,
  to: Destination,
  existing: string,
): Partial<CopyFields> | null {
  if (to === 'wall') {
    const { errors } = checkMemory({ name, text: words }, { hasMedia: true });
    return errors && { name: errors.name, words: errors.text };
  }
  const joined = withParagraphs(existing, words);
  const tooLong =
    to === 'story'
      ? lengthError(joined, maxStoryLength, (count) =>
          plural(count, { other: 'With what it already says, the story can be up to # characters.' }),
        )
      : lengthError(joined, maxTributeLength, (count) =>
          plural(count, { other: 'With what it already says, the tribute can be up to # characters.' }),
        );
  return tooLong ? { words: tooLong } : null;
}
