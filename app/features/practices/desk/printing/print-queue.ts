import type { PrintChoices } from '~/features/keepsakes/print/print-choices';

export type Paper = PrintChoices['paper'];

export const maxCardsInPdf = 60;

export interface PrintQueue {
  paper: Paper;
  /** The cards for the next PDF. The form names them, so that sending it twice prints the same ones. */
  next: string[];
  /** How many need printing in all. */
  waiting: number;
  /** The latest PDFs, newest first, and how many of their cards are not given yet. */
  runs: { printedAt: string; count: number }[];
}
