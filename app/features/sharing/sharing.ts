import type { Privacy, GuestPosts } from '~/features/memorials/access/privacy';
import type { Invitees } from './invitations/invitees.server';

export interface SharingPage {
  memorialId: string;
  petName: string;
  viewPath: string;
  privacy: Privacy;
  hasPassword: boolean;
  guestPosts: GuestPosts;
  /** Null for a co-owner, who cannot invite. */
  circle: Invitees | null;
  mailBarrier: string | null;
}

export interface SharingReply {
  done?: string;
  problem?: string;
  /** A new invitation's link, which cannot be shown again. */
  link?: string;
  /** Which form this answers: 'password', or a kind of invitation. */
  form?: string;
  typedEmail?: string;
}
