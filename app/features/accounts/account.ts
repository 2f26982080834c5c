export interface Account {
  id: string;
  /** Empty for a guest. */
  email: string;
  name: string;
  isGuest: boolean;
  emailConfirmed: boolean;
}

export function firstNameOf(displayName: string): string {
  return displayName.trim().split(/\s+/)[0] ?? '';
}
