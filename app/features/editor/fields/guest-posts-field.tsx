import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import {
  guestPostChoices,
  isPrivacy,
  defaultGuestPosts,
  guestPostsAfterChange,
  type GuestPosts,
  type Privacy,
} from '~/features/memorials/access/privacy';
import type { Fields } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import { Choice } from '~/ui/choice';
import type { CheckedForm } from './use-fields';

function labels(): Record<GuestPosts, string> {
  return {
    open: t({ message: 'Open', context: 'who can write on the wall' }),
    approve: t`Approve first`,
    closed: t({ message: 'Closed', context: 'who can write on the wall' }),
  };
}

export function guestPostWording(phase: Phase): Record<GuestPosts | 'title' | 'note', string> {
  return {
    living: {
      title: t`Stories from visitors`,
      open: t`Stories appear right away, unless they look like spam.`,
      approve: t`Stories wait until you or a helper approve them.`,
      closed: t`Only the owners, and people with a family link, can write.`,
      note: t`The same goes for a name or a line that is sent with love.`,
    },
    memorial: {
      title: t`Memories from visitors`,
      open: t`Memories appear right away, unless they look like spam.`,
      approve: t`Memories wait until you or a helper approve them.`,
      closed: t`Only the owners, and people with a family link, can write.`,
      note: t`The same goes for a name or a line on a candle or flower.`,
    },
  }[phase];
}

interface Props {
  form: CheckedForm;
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
  const wording = guestPostWording(form.checked.values.phase);

  return (
    <fieldset className="grid min-w-0 gap-2.5">
      <legend className={hasTitle ? 'mb-2 font-semibold' : 'sr-only'}>{wording.title}</legend>
      {guestPostChoices.map((choice) => (
        <Choice
          key={choice}
          type="radio"
          name="guestPosts"
          // Until the owner chooses, nothing is stored, and the setting follows the page's privacy.
          value={!form.fields.guestPosts && choice === shown ? '' : choice}
          label={labels()[choice]}
          detail={wording[choice]}
          checked={choice === shown}
          onChange={() => {
            form.change({ guestPosts: choice });
          }}
        />
      ))}
      <p className="text-sm text-soft">{wording.note}</p>
    </fieldset>
  );
}
