import type { ReactNode } from 'react';
import { hiddenSectionTitles, sectionSwitches } from '~/features/memorials/fields/section-visibility';
import { Fold } from '~/ui/fold';
import type { FormState } from './form-state';
import { SectionSwitchField } from './section-switch-field';
import type { CheckedForm } from './use-fields';

const title = 'Parts of the page';

export function VisiblePartsField({
  form,
  hasTitle = true,
}: {
  form: FormState;
  hasTitle?: boolean;
}): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2.5 sm:grid-cols-2">
      <legend className={hasTitle ? 'font-semibold' : 'sr-only'}>{title}</legend>
      <p className="text-sm text-soft sm:col-span-2">
        A part appears once there is something in it. Switching one off deletes nothing.
      </p>
      {sectionSwitches.map(({ field }) => (
        <SectionSwitchField key={field} form={form} name={field} />
      ))}
    </fieldset>
  );
}

export function VisiblePartsFold({
  form,
  needsAttention,
}: {
  form: CheckedForm;
  needsAttention: boolean;
}): ReactNode {
  const { shows, phase } = form.checked.values;
  const hidden = hiddenSectionTitles(shows, phase);
  return (
    <Fold
      isNested
      id="parts"
      title={title}
      summary={hidden.length > 0 ? `Switched off: ${hidden.join(', ')}` : 'All are switched on'}
      needsAttention={needsAttention}
    >
      <VisiblePartsField form={form} hasTitle={false} />
    </Fold>
  );
}
