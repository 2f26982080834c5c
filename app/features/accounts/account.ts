export interface Account {
  id: string;
  email: string;
  name: string;
  isGuest: boolean;
  emailConfirmed: boolean;
}
