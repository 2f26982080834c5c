import { t } from '@lingui/core/macro';
import type { Language } from '~/lib/language/languages';

export const policies = {
  privacy: {
    label: (): string => t`Privacy`,
    searchTitle: (): string => t`Privacy policy`,
    description: (): string =>
      t`What this site stores about you and your pet, who can see it, and which cookies it sets.`,
    keywords: ['privacy policy', 'pet memorial privacy', 'cookies'],
    theme: 'gray',
  },
  terms: {
    label: (): string => t({ message: 'Terms', comment: 'Terms of use' }),
    searchTitle: (): string => t`Terms of use`,
    description: (): string =>
      t`The terms for making a memorial on this site, and for leaving a memory on someone else’s.`,
    keywords: ['terms of use', 'pet memorial terms'],
    theme: 'classic',
  },
} as const;

export type PolicyName = keyof typeof policies;

export interface PolicyView {
  name: PolicyName;
  /** Of its text. An operator's own policy may not be in the reader's. */
  language: Language;
  isOurTranslation: boolean;
  title: string;
  html: string;
  origin: string;
}
