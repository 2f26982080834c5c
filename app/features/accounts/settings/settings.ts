import type { Refusal } from '../refusal';

export interface Settings {
  name: string;
  contact: string;
  /** Null for a guest. */
  signIn: SignIn | null;
}

export interface SignIn {
  email: string;
  /** False too where there is no mail server to confirm it with. */
  needsConfirming: boolean;
  confirmed: boolean;
  pendingEmail: string | null;
  passwordSetAt: string;
}

/** What was typed comes back for a page without scripts to show again. A password never does. */
export interface SettingsRefusal extends Refusal {
  intent: string;
  typed?: { name: string; contact: string; email: string };
}

export const maxNameLength = 80;
export const maxContactLength = 200;

export function refusalOf(intent: string, refusal: SettingsRefusal | undefined): SettingsRefusal | undefined {
  return refusal?.intent === intent ? refusal : undefined;
}
