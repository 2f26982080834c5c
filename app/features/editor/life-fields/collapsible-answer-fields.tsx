import { useState, type ReactNode } from 'react';
import { Icon } from '~/ui/icon';
import type { CheckedForm } from '../fields/use-fields';
import { AnswerFields } from './answer-fields';

/** "Before I forget" in the wizard. It is collapsed until opened, so that the step stays short. */
export function CollapsibleAnswerFields({ form }: { form: CheckedForm }): ReactNode {
  const hasAnswers = Object.keys(form.checked.values.life.answers).length > 0;
  const [begun, setBegun] = useState(hasAnswers);
  if (hasAnswers && !begun) setBegun(true);

  return (
    <details open={begun} className="group rounded-2xl border border-line bg-paper">
      <summary className="flex list-none items-center justify-between gap-3 rounded-2xl px-4 py-3 [&::-webkit-details-marker]:hidden">
        <span>
          <span className="block font-serif text-lg">Before I forget</span>
          <span className="block text-sm text-soft">
            Too hard to write just now? A few one-line answers make a whole page.
          </span>
        </span>
        <Icon name="down" className="size-6 text-accent group-open:rotate-180" />
      </summary>
      <div className="px-4 pb-5">
        <AnswerFields form={form} />
      </div>
    </details>
  );
}
