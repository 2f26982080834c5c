import type { ReactNode } from 'react';
import { Fold } from '~/ui/fold';
import type { CheckedForm } from '../fields/use-fields';
import { AnswerFields } from './answer-fields';

/** "Before I forget" in the wizard. It is collapsed until opened, so that the step stays short. */
export function CollapsibleAnswerFields({ form }: { form: CheckedForm }): ReactNode {
  return (
    <Fold
      isNested
      title="Before I forget"
      summary="Too hard to write just now? A few one-line answers make a whole page."
      needsAttention={Object.keys(form.checked.values.life.answers).length > 0}
    >
      <AnswerFields form={form} />
    </Fold>
  );
}
