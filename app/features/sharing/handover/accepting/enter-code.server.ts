import { plural, t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { FormError } from '~/features/accounts/forms/form-error';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { codeLength, parseCode } from '../handover-code';
import { handoverLinkOf } from '../handover-link.server';
import { openHandover, parseToken, tooManyCodes } from './open-handover.server';

/** The path that a typed code or a pasted link leads to. */
export async function enterCode(ctx: RequestContext, typed: string): Promise<string | FormError> {
  const given = /\/handover\/([^\s/?#]+)/i.exec(typed)?.[1] ?? typed.trim();
  const token = parseCode(given) ?? parseToken(given);
  if (!token)
    return {
      message: plural(
        { count: codeLength },
        { other: 'A code has # letters and numbers. Please check it against the card.' },
      ),
    };

  const found = await openHandover(ctx, token);
  if (found.closed === 'rate-limited') return tooManyCodes(found.rateLimited);
  if (found.closed === 'unknown')
    return {
      message: t`We do not recognize that code. Please check it against the card. If it matches, the card may have been replaced, so please ask whoever gave it to you.`,
    };
  // The link goes on working if others on this network use up the tries.
  const link = !found.closed && handoverLinkOf(ctx, found.handover);
  return link ? new URL(link.url).pathname : href('/handover/:token', { token });
}
