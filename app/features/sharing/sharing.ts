import type { GuestPosts, Privacy } from '~/features/memorials/access/privacy';
import type { Phase } from '~/features/memorials/memorial';
import type { HandoverStatus } from './handover/giving/giving';
import type { TypedInvitation } from './invitations/check-invitation';
import type { Invitees } from './invitations/invitees.server';

export interface SharingPage {
  memorialId: string;
  petName: string;
  phase: Phase;
  viewPath: string;
  privacy: Privacy;
  hasPassword: boolean;
  guestPosts: GuestPosts;
  hasCalendar: boolean;
  /** A co-owner can invite only family. */
  isOwner: boolean;
  handover: HandoverStatus | null;
  wasHandedOver: boolean;
  /** The viewer owns it, and a practice prepared it. */
  hasPractice: boolean;
  circle: Invitees;
  /** The viewer's account has no name yet. */
  asksName: boolean;
  mailBarrier: string | null;
}

export interface SharingReply {
  done?: string;
  problem?: string;
  /** A new invitation's link, which cannot be shown again. */
  link?: string;
  /** Which form this answers: 'password', or a kind of invitation. */
  form?: string;
  /** The words to send with the link. */
  message?: string;
  /** The field that `problem` is about. */
  field?: keyof TypedInvitation | undefined;
  typed?: TypedInvitation;
}

export type SharingResult = [reply: SharingReply, init?: ResponseInit];
