import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { MainPhoto } from '~/features/media/main-photo';
import type { MediaItem } from '~/features/media/media-item';
import { sceneUrl } from '~/features/memorials/memorial';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import { themeDetails } from '~/features/memorials/theme-details';
import { themes } from '~/features/memorials/themes';
import { FieldError } from '~/ui/field';
import { Icon } from '~/ui/icon';
import type { CheckedForm } from './use-fields';

export function ThemeField({
  form,
  mainPhoto,
}: {
  form: CheckedForm;
  mainPhoto: MediaItem | undefined;
}): ReactNode {
  const pet = form.checked.values;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-semibold">{t`Theme`}</legend>
      <div
        data-theme={pet.theme}
        role="group"
        aria-label={t({ message: 'Preview', comment: 'Noun' })}
        className="overflow-hidden rounded-card border border-line bg-paper pb-5 text-ink"
      >
        <MemorialHeader
          preview
          pet={pet}
          picture={mainPhoto && <MainPhoto photo={mainPhoto} petName={pet.name} />}
        />
      </div>
      <div className="mt-4 grid grid-cols-[repeat(auto-fill,minmax(5.25rem,1fr))] gap-2.5 sm:grid-cols-5">
        {themes.map((theme) => (
          <label
            key={theme}
            className="relative overflow-hidden rounded-xl border border-line bg-card text-center text-sm outline-offset-2 outline-accent  focus-inside:outline-3"
          >
            <input
              type="radio"
              name="theme"
              value={theme}
              checked={form.fields.theme === theme}
              onChange={() => {
                form.change({ theme });
              }}
              className="peer absolute inset-0 z-10 size-full cursor-pointer opacity-0"
            />
            <img src={sceneUrl(theme)} alt="" className="h-13 w-full object-cover sm:h-16" />
            <span className="absolute top-1 end-1 hidden rounded-full bg-accent p-0.5 text-on-accent peer-checked:block">
              <Icon name="check" className="size-4" />
            </span>
            <span className="block py-1 peer-checked:font-semibold">{themeDetails(theme).label}</span>
            <span className="absolute inset-0 hidden rounded-[inherit] border-3 border-accent peer-checked:block" />
          </label>
        ))}
      </div>
      {form.errors.theme && <FieldError>{form.errors.theme}</FieldError>}
    </fieldset>
  );
}
