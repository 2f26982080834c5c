import { parse } from 'yaml';
import { z } from 'zod';
import { ContentError } from '~/platform/content-folder.server';

export const nonEmptyText = z
  .string({
    error: ({ input }) =>
      input === undefined ? 'is missing' : 'must be text, in quotation marks if it holds a colon',
  })
  .trim()
  .min(1, 'is empty');

/** An object schema that rejects unknown keys, with a message that lists the valid ones. */
export function strictObjectSchema<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  const names = Object.keys(shape)
    .map((name) => `"${name}"`)
    .join(', ');
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has "${issue.keys.join('", "')}", but takes only ${names}`
        : `must be made of ${names}`,
  });
}

export function readYaml<Content>(text: string, schema: z.ZodType<Content>): Content {
  const result = schema.safeParse(parseYaml(text));
  if (result.success) return result.data;
  throw new ContentError(
    result.error.issues.map(({ path, message }) => `${describePath(path)} ${message}.`).join('\n'),
  );
}

function parseYaml(text: string): unknown {
  try {
    // Every value stays text, so that a poem called 1959 is not a number.
    return parse(text, { schema: 'failsafe' });
  } catch (error) {
    throw new ContentError((error as Error).message);
  }
}

function describePath(path: PropertyKey[]): string {
  return (
    path.map((step) => (typeof step === 'number' ? `entry ${step + 1}` : String(step))).join(' > ') ||
    'the file'
  );
}
