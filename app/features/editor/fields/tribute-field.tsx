import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { maxTributeLength } from '~/features/memorials/fields/check-fields';
import { TextArea } from '~/ui/text-area';
import { bindField, type FormState } from './form-state';

export function TributeField({ form }: { form: FormState }): ReactNode {
  return (
    <TextArea
      label={t({ message: 'Tribute', comment: 'The owner’s own words about the pet' })}
      rows={8}
      limit={maxTributeLength}
      className="font-serif text-lg"
      {...bindField(form, 'tribute')}
    />
  );
}
