import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { TextField } from '~/ui/field';
import { TextArea } from '~/ui/text-area';
import type { KeptFields } from '~/ui/use-kept-fields';
import { detailLimits, type DetailErrors, type PracticeDetails } from './practice-details';
import { nameTag } from '../desk/page-fields';

export function DetailsFields({
  kept: { fields, change, attach },
  errors = {},
}: {
  kept: KeptFields<PracticeDetails>;
  errors: DetailErrors | undefined;
}): ReactNode {
  return (
    <>
      <TextField
        ref={attach}
        label={t`Practice name`}
        name="name"
        autoComplete="organization"
        value={fields.name}
        onChange={({ target }) => {
          change({ name: target.value });
        }}
        hint={plural({ count: detailLimits.name }, { other: 'As families know it. Up to # characters.' })}
        error={errors.name}
      />
      <TextField
        label={t`Contact line (optional)`}
        name="contact"
        autoComplete="off"
        value={fields.contact}
        onChange={({ target }) => {
          change({ contact: target.value });
        }}
        hint={plural(
          { count: detailLimits.contact },
          { other: 'A phone number or an address. Up to # characters.' },
        )}
        error={errors.contact}
      />
      <TextArea
        label={t`Usual sympathy wording`}
        name="wording"
        rows={6}
        limit={detailLimits.wording}
        value={fields.wording}
        onChange={({ target }) => {
          change({ wording: target.value });
        }}
        hint={t`${nameTag} becomes the pet’s name.`}
        error={errors.wording}
      />
    </>
  );
}
