/** A practice as families and visitors are shown it. */
export interface PracticeIdentity {
  id: string;
  name: string;
  contact: string;
  /** An operator has approved it under this name. Anyone can type any name. */
  isVerified: boolean;
  logo: { url: string; width: number; height: number } | null;
}

export interface Practice extends PracticeIdentity {
  /** Its usual sympathy wording, which each card's note starts from. */
  wording: string;
  status: 'active' | 'awaiting-approval' | 'suspended';
  suspensionReason: string;
  hasWall: boolean;
}

export interface StaffMember {
  id: string;
  name: string;
  email: string;
  isManager: boolean;
  joinedAt: string;
}

export function identityOf({ id, name, contact, isVerified, logo }: Practice): PracticeIdentity {
  return { id, name, contact, isVerified, logo };
}
