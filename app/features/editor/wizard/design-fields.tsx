import type { ReactNode } from 'react';
import { MainPhoto } from '~/features/media/main-photo';
import type { MediaItem } from '~/features/media/media-item';
import { MemorialHeader } from '~/features/memorials/memorial-header';
import type { Audience, PrivacyOptions } from '~/features/sharing/privacy/audience';
import { PrivacyControl } from '~/features/sharing/privacy/privacy-control';
import { ThemeField } from '../fields/theme-field';
import { UrlField } from '../fields/url-field';
import type { CheckedForm } from '../fields/use-fields';
import type { UrlAvailability } from '../fields/use-url-availability';
import { VisiblePartsField } from '../fields/visible-parts-field';

interface Props {
  form: CheckedForm;
  mainPhoto: MediaItem | undefined;
  availability: UrlAvailability;
  host: string;
  audience: Audience;
  sentOptions?: PrivacyOptions | undefined;
  /** Shown beneath the privacy choices. */
  children?: ReactNode;
}

/** Step 4 of the wizard, and the last part of the edit form. */
export function DesignFields({
  form,
  mainPhoto,
  availability,
  host,
  audience,
  sentOptions,
  children,
}: Props): ReactNode {
  const pet = form.checked.values;
  const preview = (
    <div
      data-theme={pet.theme}
      role="group"
      aria-label="Preview"
      className="overflow-hidden rounded-card border border-line bg-paper pb-5 text-ink"
    >
      <MemorialHeader
        preview
        pet={pet}
        picture={mainPhoto && <MainPhoto photo={mainPhoto} petName={pet.name} />}
      />
    </div>
  );
  return (
    <div className="grid grid-cols-1 gap-7">
      <ThemeField form={form} preview={preview} />
      <div id="privacy">
        <PrivacyControl
          audience={{ ...audience, chosenGuestPosts: pet.guestPosts }}
          value={form.fields.privacy}
          sent={sentOptions}
          error={form.errors.privacy}
          onChange={(privacy) => {
            form.change({ privacy });
          }}
        />
      </div>
      {children}
      <div id="custom-url">
        <UrlField form={form} availability={availability} host={host} />
      </div>
      <VisiblePartsField form={form} />
    </div>
  );
}
