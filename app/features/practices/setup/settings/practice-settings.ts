import type { Practice, StaffMember } from '~/features/accounts/practices/practice';
import type { StaffLink } from '../../staff/staff';
import type { WallSettingsView } from '../../wall/wall';
import type { PracticeFormError } from '../practice-form-error';

export interface PracticeSettings {
  /** Its reason for suspension is empty unless the viewer is a manager. */
  practice: Practice;
  viewerId: string;
  isManager: boolean;
  staff: StaffMember[];
  links: StaffLink[];
  /** Sent with the form that makes a link, so that a second tap makes no second one. */
  linkKey: string;
  waitingPages: number;
  wall: WallSettingsView | null;
}

export type SettingsProblem = PracticeFormError & { intent: string };

export function problemOf(
  problem: SettingsProblem | undefined,
  ...intents: string[]
): SettingsProblem | undefined {
  return problem && intents.includes(problem.intent) ? problem : undefined;
}

export function keptSettingsName(practiceId: string, intent: string): string {
  return `practice.${practiceId}.${intent}`;
}
