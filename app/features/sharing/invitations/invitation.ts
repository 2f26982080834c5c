import type { Delivery } from '~/lib/delivery';

export const invitationKinds = ['family', 'co-owner', 'helper'] as const;
export type InvitationKind = (typeof invitationKinds)[number];

export const coOwnerLinkDays = 14;
export const maxLabelLength = 60;
export const maxNoteLength = 500;

export interface Invitation {
  id: string;
  kind: InvitationKind;
  sentTo: string | null;
  label: string;
  /** It is the one that "Send to family" gives its maker. */
  isStanding: boolean;
  /** The co-owner who made it, if that was not the viewer. */
  madeBy: string | null;
  delivery: Delivery;
  createdAt: string;
}

export interface CoOwner {
  id: string;
  /** Their name and email, so that the owner can tell who used the link. */
  label: string;
}

export function isInvitationKind(value: unknown): value is InvitationKind {
  return invitationKinds.includes(value as InvitationKind);
}

export function keptInvitationName(memorialId: string, kind: string): string {
  return `invite.${memorialId}.${kind}`;
}
