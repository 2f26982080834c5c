import { textOf } from '~/lib/form';

/** A letter as one tab has it. */
export interface LetterSave {
  /** The letter's id, or any new id for one that the server has not answered about yet. */
  id: string;
  text: string;
  writtenOn: string;
  /** Whether this tab takes it for a draft. */
  isDraft: boolean;
  /** Whether the server has had it. If it is missing now, it was deleted elsewhere. */
  wasStored: boolean;
  /** Fingerprints of the versions that this tab has shown or sent. A save replaces no other. */
  seen: string[];
  /** The account that the tab was opened with. */
  writerId: string;
}

export type SaveProblem =
  'empty' | 'too-long' | 'signed-out' | 'no-access' | 'too-many' | 'too-fast' | 'conflict';

export interface SavedReply {
  outcome: 'saved';
  id: string;
  isKeptApart?: true;
}

export type SaveReply = SavedReply | { outcome: SaveProblem };

export function letterSaveFields(save: LetterSave): Record<string, string> {
  return {
    letter: save.id,
    writer: save.writerId,
    writtenOn: save.writtenOn,
    state: save.isDraft ? 'draft' : 'saved',
    stored: save.wasStored ? 'yes' : 'no',
    seen: save.seen.join(),
  };
}

export function readLetterSave(form: FormData): LetterSave {
  return {
    id: textOf(form, 'letter'),
    text: textOf(form, 'text').replaceAll('\r\n', '\n'),
    writtenOn: textOf(form, 'writtenOn'),
    isDraft: textOf(form, 'state') !== 'saved',
    wasStored: textOf(form, 'stored') === 'yes',
    seen: textOf(form, 'seen').split(',').filter(Boolean),
    writerId: textOf(form, 'writer'),
  };
}

export function blankLetter(id: string, writerId: string): LetterSave {
  return { id, writerId, text: '', writtenOn: '', isDraft: true, wasStored: false, seen: [] };
}

/** What a form without scripts sent, to be shown again. */
export interface RefusedLetter {
  letter: LetterSave;
  /** With `photo`, the words were saved. */
  problem: SaveProblem | 'photo';
  photoProblem?: string | undefined;
}
