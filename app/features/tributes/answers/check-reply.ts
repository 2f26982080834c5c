import { plural, t } from '@lingui/core/macro';
import { cleanText, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { checkMemory, type MemoryErrors, type MemoryInput } from '../memories/memory';

export const maxReplyLength = 1000;

/** For a reply, and for the owners' thanks. */
export function checkReply(typed: MemoryInput): { memory: MemoryInput; errors: MemoryErrors | null } {
  const { memory, errors } = checkMemory({ name: typed.name, text: '' }, { hasMedia: true });
  const text = cleanText(typed.text);
  const problem = isBlank(text)
    ? t`Please write a few words`
    : lengthError(text, maxReplyLength, (count) =>
        plural(count, { other: 'This can be up to # characters.' }),
      );
  return { memory: { ...memory, text }, errors: problem ? { ...errors, text: problem } : errors };
}
