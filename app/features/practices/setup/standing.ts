import type { Practice } from '~/features/accounts/practices/practice';

/** What `/practice` shows to anyone who cannot work at a desk. */
export type Standing =
  | { view: 'welcome' }
  | { view: 'set-up'; needsApproval: boolean }
  | { view: 'closed'; practice: Pick<Practice, 'name' | 'logo' | 'status'>; explanation: string };
