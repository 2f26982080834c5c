import { changesFrom } from '~/lib/form';
import { checkFields } from './check-fields';
import { dateFieldNames, fieldNames, type Fields, type FieldName } from './fields';
import { fieldsThatShowMore, hasWiderPrivacy } from './shows-more';

export interface MergedFields {
  /** Mine where I changed it, and otherwise theirs. In a conflict, it is mine. */
  fields: Fields;
  /** The fields that someone must decide on. */
  conflicts: FieldName[];
}

/** Combines two edits that both began from `base`. */
export function mergeFields(base: Fields, mine: Fields, theirs: Fields): MergedFields {
  const myChanges = changesFrom(base, mine);
  const theirChanges = changesFrom(base, theirs);
  // Dates that each make sense alone may not together.
  const datesClash = !checkFields({ ...theirs, ...myChanges }).valid;
  // What I wrote for a few people is not published to more without my knowing.
  const isExposed = hasWiderPrivacy(theirs, mine);

  const conflicts = fieldNames.filter(
    (name) =>
      name in theirChanges &&
      mine[name] !== theirs[name] &&
      (name in myChanges ||
        (datesClash && dateFieldNames.includes(name)) ||
        (isExposed && name === 'privacy')),
  );
  return { fields: { ...theirs, ...myChanges, ...pickFields(mine, conflicts) }, conflicts };
}

export function pickFields(fields: Fields, names: FieldName[]): Partial<Fields> {
  return Object.fromEntries(names.map((name) => [name, fields[name]]));
}

/**
 * For an out-of-date form that does not say what it began from. Any difference may then be an old value, so each is
 * a conflict. Keeping mine still leaves the newer URL, and whichever choice shows less.
 */
export function mergeFieldsWithoutBase(mine: Fields, theirs: Fields): MergedFields {
  // A rule for guests' memories is judged under the privacy that will apply.
  const privacy = hasWiderPrivacy(mine, theirs) ? theirs.privacy : mine.privacy;
  const looser = fieldsThatShowMore({ ...mine, privacy }, { ...theirs, privacy });
  const unchosen: FieldName[] = mine.guestPosts ? [] : ['guestPosts'];
  return {
    fields: { ...mine, privacy, ...pickFields(theirs, ['customUrl', ...looser, ...unchosen]) },
    conflicts: fieldNames.filter((name) => mine[name] !== theirs[name]),
  };
}
