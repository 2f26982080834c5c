import type { ReactNode } from 'react';
import { privacies, privacyDetails } from '~/features/memorials/access/privacy';
import { Choice } from '~/ui/choice';
import { FieldError } from '~/ui/field';
import type { FormState } from './form-state';

export function PrivacyField({ form }: { form: FormState }): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2.5">
      <legend className="mb-2 font-semibold">Privacy</legend>
      {privacies.map((privacy) => (
        <Choice
          key={privacy}
          type="radio"
          name="privacy"
          value={privacy}
          label={privacyDetails[privacy].label}
          detail={privacyDetails[privacy].summary}
          checked={form.fields.privacy === privacy}
          onChange={() => {
            form.change({ privacy });
          }}
        />
      ))}
      {form.errors.privacy && <FieldError>{form.errors.privacy}</FieldError>}
    </fieldset>
  );
}
