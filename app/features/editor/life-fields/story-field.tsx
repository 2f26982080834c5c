import type { ReactNode } from 'react';
import { maxStoryLength } from '~/features/memorials/life/check-life';
import { TextArea } from '~/ui/text-area';
import { bindField, type FormState } from '../fields/form-state';

export function StoryField({ form }: { form: FormState }): ReactNode {
  return (
    <>
      <p className="text-soft">
        How you met, the years between, the last days. Take as much room as you need.
      </p>
      <TextArea
        label="Story"
        rows={6}
        limit={maxStoryLength}
        className="field-sizing-content max-h-[60vh] min-h-44 font-serif text-lg"
        {...bindField(form, 'story')}
      />
    </>
  );
}
