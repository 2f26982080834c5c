import { t } from '@lingui/core/macro';
import type { Notice } from '~/lib/notice';

export const keptApartMessage = (): string =>
  t`This letter was changed or deleted in another tab or on another device. So that nothing is lost, your words here are now a separate letter.`;

export function savedNotice({ isKeptApart }: { isKeptApart?: true }): Notice {
  return { title: t`Your letter is saved`, ...(isKeptApart && { description: keptApartMessage() }) };
}
