import type { ReactNode } from 'react';
import type { MediaItem } from '~/features/media/media-item';
import { hiddenSectionTitles } from '~/features/memorials/fields/section-visibility';
import type { Audience } from '~/features/sharing/privacy/audience';
import { PrivacyField } from '../fields/privacy-field';
import { ThemeField } from '../fields/theme-field';
import { UrlField } from '../fields/url-field';
import type { CheckedForm } from '../fields/use-fields';
import type { UrlAvailability } from '../fields/use-url-availability';
import { VisiblePartsFold } from '../fields/visible-parts-field';

interface Props {
  form: CheckedForm;
  mainPhoto: MediaItem | undefined;
  availability: UrlAvailability;
  host: string;
  audience: Audience;
}

/** Step 4 of the wizard. */
export function DesignFields({ form, mainPhoto, availability, host, audience }: Props): ReactNode {
  const { values } = form.checked;
  return (
    <div className="grid grid-cols-1 gap-7">
      <ThemeField form={form} mainPhoto={mainPhoto} />
      <PrivacyField form={form} audience={audience} />
      <div id="custom-url" className="-mb-3">
        <UrlField form={form} availability={availability} host={host} />
      </div>
      <VisiblePartsFold
        form={form}
        needsAttention={hiddenSectionTitles(values.shows, values.phase).length > 0}
      />
    </div>
  );
}
