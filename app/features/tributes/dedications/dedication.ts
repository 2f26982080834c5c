import { plural, t } from '@lingui/core/macro';
import { cleanLine, isBlank } from '~/lib/text';
import { lengthError } from '~/lib/text/length-error';
import { maxWriterNameLength, type MemoryErrors, type MemoryInput } from '../memories/memory';

// A dedication is the name, and perhaps the line, that someone puts on their candle or flower. It is stored as a
// memory with an `offering`, so it is approved, removed, reported and taken down in the same way.

export const maxLineLength = 140;

export function checkDedication(typed: MemoryInput): { memory: MemoryInput; errors: MemoryErrors | null } {
  const memory = { name: cleanLine(typed.name), text: isBlank(typed.text) ? '' : cleanLine(typed.text) };
  const name = isBlank(memory.name)
    ? t`Please enter your name`
    : lengthError(memory.name, maxWriterNameLength, (count) =>
        plural(count, { other: 'Your name can be up to # characters.' }),
      );
  const text = lengthError(memory.text, maxLineLength, (count) =>
    plural(count, { other: 'A line can be up to # characters.' }),
  );
  return { memory, errors: name || text ? { name: name ?? undefined, text: text ?? undefined } : null };
}
