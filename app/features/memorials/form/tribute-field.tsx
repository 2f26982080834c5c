import type { ReactNode } from 'react';
import { TextArea } from '~/ui/text-area';
import { maxTributeLength } from '../check-fields';
import { bindField, type FormState } from './form-state';

export function TributeField({ form }: { form: FormState }): ReactNode {
  return (
    <TextArea
      label="Tribute"
      rows={8}
      limit={maxTributeLength}
      className="font-serif text-lg"
      {...bindField(form, 'tribute')}
    />
  );
}
