import type { PrintChoices } from '~/features/keepsakes/print/print-choices';

export type Paper = PrintChoices['paper'];

export const maxCardsInPdf = 60;

export interface PrintQueue {
  paper: Paper;
  /** How many need printing. */
  waiting: number;
  /** Those that the next PDF leaves out, since their links were made before a change of `SECRET`. */
  toReplace: { id: string; petName: string }[];
  /** The latest PDFs, newest first, and how many of their cards are not given yet. */
  runs: { printedAt: string; count: number }[];
}
