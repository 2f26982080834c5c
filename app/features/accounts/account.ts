export interface Account {
  id: string;
  /** Empty for a guest. */
  email: string;
  name: string;
  isGuest: boolean;
  emailConfirmed: boolean;
}
