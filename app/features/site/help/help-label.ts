import { t } from '@lingui/core/macro';

export function helpLabel(): string {
  return t({ message: 'Help', comment: 'Noun: the pages that explain how to use the site' });
}
