export const policies = {
  privacy: {
    label: 'Privacy',
    searchTitle: 'Privacy policy',
    description: 'What this site stores about you and your pet, who can see it, and which cookies it sets.',
    keywords: ['privacy policy', 'pet memorial privacy', 'cookies'],
    theme: 'gray',
  },
  terms: {
    label: 'Terms',
    searchTitle: 'Terms of use',
    description: 'The terms for making a memorial on this site, and for leaving a memory on someone else’s.',
    keywords: ['terms of use', 'pet memorial terms'],
    theme: 'classic',
  },
} as const;

export type PolicyName = keyof typeof policies;

export interface PolicyView {
  name: PolicyName;
  title: string;
  html: string;
  origin: string;
}
