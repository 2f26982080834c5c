import type { ReactNode } from 'react';
import { Fold } from '~/ui/fold';
import type { CheckedForm } from '../fields/use-fields';
import { AnswerFields } from './answer-fields';
import { answersWording } from './answers-wording';

/** "Before I Forget" in the wizard. It is collapsed until opened, so that the step stays short. */
export function CollapsibleAnswerFields({ form }: { form: CheckedForm }): ReactNode {
  const { title, invitation } = answersWording(form.checked.values.phase);
  return (
    <Fold
      isNested
      title={title}
      summary={invitation}
      needsAttention={Object.keys(form.checked.values.life.answers).length > 0}
    >
      <AnswerFields form={form} />
    </Fold>
  );
}
