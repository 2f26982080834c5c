import { phaseOf, type Fields } from '~/features/memorials/fields/fields';

/**
 * Narrows a draft from Public to Unlisted when its writer has not chosen what Public would now mean: a living pet's
 * page on which it is only the default, or a memorial on which it was chosen while that kept it out of the gallery.
 * Nothing here widens a privacy. It runs after each change in the browser, and on each save.
 */
export function settlePrivacy(fields: Fields): Fields {
  const phase = phaseOf(fields);
  if (fields.startsWith === 'letter') return { ...fields, privacy: 'private', privacyChosenFor: phase };
  // From here, Public can only be a choice. Noting that now tells it from the default, even without scripts.
  if (fields.privacy !== 'public') return { ...fields, privacyChosenFor: phase };

  const stands = fields.privacyChosenFor !== (phase === 'living' ? '' : 'living');
  return stands ? fields : { ...fields, privacy: 'unlisted', privacyChosenFor: phase };
}
