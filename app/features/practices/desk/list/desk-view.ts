import type { Language } from '~/lib/language/languages';
import type { CardProgress } from '../card-status';
import type { PageFormFailure } from '../form/page-form-values';
import type { PrintQueue } from '../printing/print-queue';

interface Row {
  petName: string;
  preparedAt: string;
}

export interface WaitingRow extends Row, CardProgress {
  id: string;
  /** Its kind and date of passing, which tell namesakes apart. Null while the page is taken down. */
  pet: { species: string; passingDate: string | null } | null;
  /** Set once staff have been given notice. */
  erasedAt: string | null;
  acceptedAt?: never;
}

/** All that the desk keeps of a page that a family has accepted. */
export interface AcceptedRow extends Row {
  acceptedAt: string;
}

export interface ListQuery {
  search: string;
  onlyExpiring: boolean;
  page: number;
}

export interface DeskList extends ListQuery {
  rows: (WaitingRow | AcceptedRow)[];
  hasOlder: boolean;
  /** The list is long enough to need a search. */
  isLong: boolean;
}

export interface DeskView {
  practiceId: string;
  wording: string;
  /** In UTC, for a browser without scripts. */
  today: string;
  languages: readonly Language[];
  formKey: string;
  /** The page that this person has just made. */
  made: { id: string; petName: string } | null;
  list: DeskList;
  printing: PrintQueue;
  /** The cards that are printed and not yet given, and when the last of them was printed. */
  toGive: { count: number; until: string } | null;
  expiring: { count: number; firstAt: string } | null;
}

/** The answer to a button beside the list. */
export interface ListReply {
  intent: string;
  problem?: string;
  count?: number;
  /** Identifies the cards that were just marked, for Undo. */
  givenAt?: string;
}

export interface DeskReply {
  form?: PageFormFailure;
  list?: ListReply;
}
