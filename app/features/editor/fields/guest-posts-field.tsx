import type { ReactNode } from 'react';
import {
  guestPostDetails,
  guestPostChoices,
  isPrivacy,
  defaultGuestPosts,
  guestPostsAfterChange,
  type Privacy,
} from '~/features/memorials/access/privacy';
import { Choice } from '~/ui/choice';
import type { FormState } from './form-state';

export function GuestPostsField({
  form,
  savedPrivacy,
}: {
  form: FormState;
  savedPrivacy: Privacy;
}): ReactNode {
  const { privacy, guestPosts } = form.fields;
  if (!isPrivacy(privacy) || privacy === 'private') return null;
  const usual = guestPostsAfterChange(savedPrivacy, privacy, null) ?? defaultGuestPosts[privacy];

  return (
    <fieldset className="grid min-w-0 gap-2.5">
      <legend className="mb-2 font-semibold">Memories from guests</legend>
      {guestPostChoices.map((choice) => (
        <Choice
          key={choice}
          type="radio"
          name="guestPosts"
          // Until the owner chooses, nothing is stored, and the setting follows the page's privacy.
          value={!guestPosts && choice === usual ? '' : choice}
          label={guestPostDetails[choice].label}
          detail={guestPostDetails[choice].summary}
          checked={choice === (guestPosts || usual)}
          onChange={() => {
            form.change({ guestPosts: choice });
          }}
        />
      ))}
    </fieldset>
  );
}
