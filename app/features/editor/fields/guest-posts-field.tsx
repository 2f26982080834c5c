import type { ReactNode } from 'react';
import {
  guestPostDetails,
  guestPostChoices,
  isPrivacy,
  defaultGuestPosts,
  guestPostsAfterChange,
  type GuestPosts,
  type Privacy,
} from '~/features/memorials/access/privacy';
import type { Fields } from '~/features/memorials/fields/fields';
import { Choice } from '~/ui/choice';
import type { FormState } from './form-state';

interface Props {
  form: FormState;
  savedPrivacy: Privacy;
  hasTitle?: boolean;
}

/** The rule that saving these fields would leave in force. Null for a private page, which takes no guests. */
export function guestPostsShown(
  { privacy, guestPosts }: Pick<Fields, 'privacy' | 'guestPosts'>,
  savedPrivacy: Privacy,
): GuestPosts | null {
  if (!isPrivacy(privacy) || privacy === 'private') return null;
  const chosen = guestPostChoices.find((choice) => choice === guestPosts) ?? null;
  return guestPostsAfterChange(savedPrivacy, privacy, chosen) ?? defaultGuestPosts[privacy];
}

export function GuestPostsField({ form, savedPrivacy, hasTitle = true }: Props): ReactNode {
  const shown = guestPostsShown(form.fields, savedPrivacy);
  if (!shown) return null;

  return (
    <fieldset className="grid min-w-0 gap-2.5">
      <legend className={hasTitle ? 'mb-2 font-semibold' : 'sr-only'}>Memories from guests</legend>
      {guestPostChoices.map((choice) => (
        <Choice
          key={choice}
          type="radio"
          name="guestPosts"
          // Until the owner chooses, nothing is stored, and the setting follows the page's privacy.
          value={!form.fields.guestPosts && choice === shown ? '' : choice}
          label={guestPostDetails[choice].label}
          detail={guestPostDetails[choice].summary}
          checked={choice === shown}
          onChange={() => {
            form.change({ guestPosts: choice });
          }}
        />
      ))}
      <p className="text-sm text-soft">The same goes for a name or a line on a candle or flower.</p>
    </fieldset>
  );
}
