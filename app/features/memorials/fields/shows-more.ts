import { defaultGuestPosts, guestPostChoices, isPrivacy, isWider } from '../access/privacy';
import type { Fields, FieldName } from './fields';
import { sectionSwitches } from './section-visibility';

/** The fields in which `fields` lets people see or write more than `than` does. */
export function fieldsThatShowMore(fields: Fields, than: Fields): FieldName[] {
  return [
    ...(hasWiderPrivacy(fields, than) ? ['privacy' as const] : []),
    ...(strictness(fields) < strictness(than) ? ['guestPosts' as const] : []),
    ...sectionSwitches
      .map(({ field }) => field)
      .filter((name) => than[name] === 'off' && fields[name] !== 'off'),
  ];
}

export function hasWiderPrivacy(fields: Fields, than: Fields): boolean {
  return isPrivacy(fields.privacy) && isPrivacy(than.privacy) && isWider(fields.privacy, than.privacy);
}

function strictness({ guestPosts, privacy }: Fields): number {
  const rule = guestPosts || (isPrivacy(privacy) && defaultGuestPosts[privacy]);
  return guestPostChoices.findIndex((choice) => choice === rule);
}
