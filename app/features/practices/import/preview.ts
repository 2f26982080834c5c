import type { FileReading, Findings, Pet } from './file/reading';

export interface OfferedPet extends Pet {
  /** How many pages the practice had already made for this name and date. */
  madeBefore: number;
}

export interface Offer extends Omit<Findings, 'pets'> {
  pets: OfferedPet[];
  /** The latest of those that seem to have a page, and how many do. Each could still be another pet. */
  made: OfferedPet[];
  madeCount: number;
}

export interface Preview extends FileReading<Offer> {
  /** What was typed as the date to start from, if it is no date. The suggested one is used instead. */
  unreadFrom: { text: string; problem: string } | null;
}

export interface MadeReport {
  made: number;
  repeated: number;
  /** Each names a row that was not made, and says why. */
  refused: string[];
}

export type ImportAnswer = { preview: Preview } | { report: MadeReport } | { message: string };

/** The value of a row's checkbox: all that the server is sent of it when pages are made. */
export function postedPet({
  row,
  name,
  petType,
  gender,
  passingDate,
  birthDate,
  madeBefore,
}: OfferedPet): string {
  return JSON.stringify({ row, name, petType, gender, passingDate, birthDate, madeBefore });
}
