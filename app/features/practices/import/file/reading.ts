import type { Gender } from '~/features/memorials/pets/gender';

export const roles = ['name', 'kind', 'passing', 'status', 'birth'] as const;
export type Role = (typeof roles)[number];

/** The position of the column that holds each thing, or null if none does. */
export type Columns = Record<Role, number | null>;

export type DateOrder = 'day' | 'month';

/** What staff have said about a file. */
export interface Choices {
  /** The `layout` that they were looking at. The next three are ignored for a file with other headers. */
  layout?: string;
  columns?: Partial<Columns>;
  order?: DateOrder | undefined;
  /** Every animal with a date has died, though the file does not say so. */
  allDied?: boolean;
  /** The first day to include, or '' for all. */
  from?: string | undefined;
}

export interface Pet {
  /** As a spreadsheet numbers it. */
  row: number;
  name: string;
  petType: string;
  gender: Gender;
  passingDate: string;
  birthDate: string;
  /** What was changed or left out in reading it. */
  notes: string[];
  /** Reasons to make it only if someone ticks it. */
  doubts: string[];
}

export interface RowProblem {
  row: number;
  message: string;
}

export interface DateExample {
  row: number;
  text: string;
  /** The date with the day first, and with the month first. */
  day: string;
  month: string;
}

/** The file does not settle whether the day or the month comes first. */
export interface OrderQuestion {
  example: DateExample;
  /** A sentence that names two rows which disagree. */
  contradiction: string | null;
  answer: DateOrder | null;
}

export interface Findings {
  /** Newest first. */
  pets: Pet[];
  /** How many more there are than `pets` holds. */
  morePets: number;
  problems: RowProblem[];
  moreProblems: number;
  living: number;
  /** Deaths before `from`. */
  earlier: number;
  from: string;
  suggestedFrom: string;
}

export interface FileReading<Found = Findings> {
  /** A hash of the headers. */
  layout: string;
  headers: string[];
  columns: Columns;
  orderQuestion: OrderQuestion | null;
  /** A sentence that says how the file itself settled day and month. */
  orderNote: string | null;
  /** Null if the file says which animals have died. Otherwise, whether staff have said that all did. */
  allDied: boolean | null;
  /** Null while a column is missing or a question is open. */
  found: Found | null;
}

/** The whole file cannot be read. The message is for staff, and says what to do. */
export class UnreadableFileError extends Error {}
