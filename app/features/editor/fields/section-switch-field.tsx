import type { ReactNode } from 'react';
import { phaseOf } from '~/features/memorials/fields/fields';
import type { SectionFields } from '~/features/memorials/fields/section-visibility';
import type { Phase } from '~/features/memorials/memorial';
import { Choice } from '~/ui/choice';
import type { FormState } from './form-state';

// "Tribute" is the name of a field on the same form, so no other label contains that word.
const forMemorial: Record<keyof SectionFields, { label: string; detail: string }> = {
  showTimeline: { label: 'Show Timeline', detail: 'Milestones and dated photos, in order.' },
  showAudio: { label: 'Show Audio', detail: 'Sounds and spoken memories.' },
  showFavorites: { label: 'Show Favorites', detail: 'A toy, a treat, a friend and a place.' },
  showTributes: {
    label: 'Show the wall of memories',
    detail: 'The Tribute Wall, where visitors write, and the names on candles and flowers.',
  },
};

const wording: Record<Phase, typeof forMemorial> = {
  memorial: forMemorial,
  living: {
    ...forMemorial,
    showAudio: { label: 'Show Audio', detail: 'Sounds and spoken stories.' },
    showTributes: {
      label: 'Show the wall of stories',
      detail: 'The wall, where visitors write, and the names of those who send love.',
    },
  },
};

export function SectionSwitchField({
  form,
  name,
}: {
  form: FormState;
  name: keyof SectionFields;
}): ReactNode {
  return (
    <>
      {/* A browser sends nothing for an unchecked box. When checked, its later value overrides this. */}
      <input type="hidden" name={name} value="off" />
      <Choice
        type="checkbox"
        name={name}
        value="on"
        {...wording[phaseOf(form.fields)][name]}
        checked={form.fields[name] !== 'off'}
        onChange={(event) => {
          form.change({ [name]: event.target.checked ? 'on' : 'off' });
        }}
      />
    </>
  );
}
