import { blankFields, phaseOf, type Fields } from '~/features/memorials/fields/fields';
import { settlePrivacy } from './settle-privacy';

/** What `/create?start=` asks for. */
export type DraftStart = 'living' | 'letter';

const startingFields: Record<DraftStart, Partial<Fields>> = {
  living: { stillWithUs: 'on' },
  letter: { startsWith: 'letter' },
};

export function readStart(query: URLSearchParams): DraftStart | null {
  const start = query.get('start');
  return start === 'living' || start === 'letter' ? start : null;
}

export function newDraftFields(start: DraftStart | null): Fields {
  return start ? settlePrivacy({ ...blankFields, ...startingFields[start] }) : blankFields;
}

/** A start never changes a draft, so it carries on only with one that is already what it asks for. */
export function suitsStart(stored: Partial<Fields>, start: DraftStart | null): boolean {
  const fields = { ...blankFields, ...stored };
  if (fields.startsWith === 'letter') return start === 'letter';
  return start === null || start === phaseOf(fields);
}
