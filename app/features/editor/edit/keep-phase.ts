import { phaseOf, type Fields } from '~/features/memorials/fields/fields';

/**
 * An edit never changes the phase. A form or kept input from the other phase knows nothing of the passing date
 * either, so it takes both from what is `saved`.
 */
export function keepPhase(fields: Fields, saved: Fields): Fields {
  const bothMemorials = phaseOf(fields) === 'memorial' && phaseOf(saved) === 'memorial';
  return {
    ...fields,
    stillWithUs: saved.stillWithUs,
    passingDate: bothMemorials ? fields.passingDate : saved.passingDate,
  };
}
