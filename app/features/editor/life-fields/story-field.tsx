import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { maxStoryLength } from '~/features/memorials/life/check-life';
import { phaseOf } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import { TextArea } from '~/ui/text-area';
import { bindField, type FormState } from '../fields/form-state';

function invitations(phase: Phase): string {
  return {
    living: t`How you met, the years since, an ordinary day together. Take as much room as you need.`,
    memorial: t`How you met, the years between, the last days. Take as much room as you need.`,
  }[phase];
}

export function StoryField({ form, isTall = false }: { form: FormState; isTall?: boolean }): ReactNode {
  return (
    <>
      <p className="text-soft">{invitations(phaseOf(form.fields))}</p>
      <TextArea
        label={t({ message: 'Story', context: 'life story', comment: 'The long story of the pet’s life' })}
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
