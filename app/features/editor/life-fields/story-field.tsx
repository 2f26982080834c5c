import clsx from 'clsx';
import type { ReactNode } from 'react';
import { maxStoryLength } from '~/features/memorials/life/check-life';
import { TextArea } from '~/ui/text-area';
import { bindField, type FormState } from '../fields/form-state';

export function StoryField({ form, isTall = false }: { form: FormState; isTall?: boolean }): ReactNode {
  return (
    <>
      <p className="text-soft">
        How you met, the years between, the last days. Take as much room as you need.
      </p>
      <TextArea
        label="Story"
        rows={isTall ? 12 : 6}
        limit={maxStoryLength}
        className={clsx(
          'field-sizing-content max-h-[60vh] font-serif text-lg',
          isTall ? 'min-h-[40vh]' : 'min-h-44',
        )}
        {...bindField(form, 'story')}
      />
    </>
  );
}
