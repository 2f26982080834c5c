import type { ReactNode } from 'react';
import type { Audience, PrivacyOptions } from '~/features/sharing/privacy/audience';
import { PrivacyControl } from '~/features/sharing/privacy/privacy-control';
import type { CheckedForm } from './use-fields';

interface Props {
  form: CheckedForm;
  audience: Audience;
  sentOptions?: PrivacyOptions | undefined;
}

export function PrivacyField({ form, audience, sentOptions }: Props): ReactNode {
  const { phase, guestPosts } = form.checked.values;
  return (
    <div id="privacy">
      <PrivacyControl
        audience={{ ...audience, phase, chosenGuestPosts: guestPosts }}
        value={form.fields.privacy}
        sent={sentOptions}
        error={form.errors.privacy}
        onChange={(privacy) => {
          form.change({ privacy });
        }}
      />
    </div>
  );
}
