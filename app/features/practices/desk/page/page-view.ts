import type { MediaItem } from '~/features/media/media-item';
import type { SignedLine } from '~/features/sharing/handover/handover-lines.server';
import type { HandoverLink } from '~/features/sharing/handover/handover-link.server';
import type { Language } from '~/lib/language/languages';
import type { CardProgress } from '../card-status';
import type { PageFormFailure, PageFormValues } from '../form/page-form-values';
import type { Paper } from '../printing/print-queue';

export interface DeskPageView extends CardProgress {
  id: string;
  memorialId: string;
  languages: Language[];
  saved: PageFormValues;
  photo: MediaItem | null;
  lines: SignedLine[];
  /** By a line's id, the name in it that the pet had before a correction. */
  oldNames: Record<string, string | null>;
  signerName: string;
  /** Null once it has expired, or after the site's secret was changed. */
  link: HandoverLink | null;
  /** Names this link, so that a second tap does not replace the new one too. */
  linkVersion: string;
  paper: Paper;
  erasedAt: string;
  isExpiring: boolean;
  isExpired: boolean;
}

export interface LineFields {
  name: string;
  text: string;
}

export interface DeskPageReply {
  intent: string;
  problem?: string;
  /** A browser without scripts has yet to ask whether the person is sure. */
  needsConfirming?: true;
  line?: { sent: LineFields; errors: Partial<LineFields> };
  form?: PageFormFailure;
}
