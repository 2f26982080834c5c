import { Fragment, type ReactNode } from 'react';
import { sectionSwitches, type SectionVisibility } from '~/features/memorials/fields/section-visibility';
import { Choice } from '~/ui/choice';
import type { FormState } from './form-state';

// "Tribute" is the name of a field on the same form, so no other label contains that word.
const wording: Record<keyof SectionVisibility, { label: string; detail: string }> = {
  timeline: { label: 'Show Timeline', detail: 'Milestones and dated photos, in order.' },
  audio: { label: 'Show Audio', detail: 'Sounds and spoken memories.' },
  favorites: { label: 'Show Favorites', detail: 'A toy, a treat, a friend and a place.' },
  tributes: { label: 'Show the wall of memories', detail: 'The Tribute Wall, where visitors write.' },
};

export function VisiblePartsField({ form }: { form: FormState }): ReactNode {
  return (
    <fieldset id="parts" className="grid scroll-mt-24 min-w-0 gap-2.5 sm:grid-cols-2">
      <legend className="font-semibold">Parts of the page</legend>
      <p className="text-sm text-soft sm:col-span-2">
        A part appears once there is something in it. Switching one off deletes nothing.
      </p>
      {sectionSwitches.map(({ part, field }) => (
        <Fragment key={part}>
          {/* A browser sends nothing for an unchecked box. When checked, its later value overrides this. */}
          <input type="hidden" name={field} value="off" />
          <Choice
            type="checkbox"
            name={field}
            value="on"
            {...wording[part]}
            checked={form.fields[field] !== 'off'}
            onChange={(event) => {
              form.change({ [field]: event.target.checked ? 'on' : 'off' });
            }}
          />
        </Fragment>
      ))}
    </fieldset>
  );
}
