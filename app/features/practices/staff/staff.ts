export const staffLimits = { people: 200, links: 20, label: 80 };

export interface StaffLink {
  id: string;
  label: string;
  expiresAt: string;
  /** Only its maker is shown it, so that no one who is removed still knows a link that works. */
  url: string | null;
}
