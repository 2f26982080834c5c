import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { HelpLink } from '~/ui/help-link';
import { PrivacyField } from '../fields/privacy-field';
import { UrlField } from '../fields/url-field';
import type { Edit } from './use-edit';

/** Who can see a published page, and at which address. */
export function AccessFields({ edit }: { edit: Edit }): ReactNode {
  const { memorialId, form, audience, availability, host, reply } = edit;
  return (
    <>
      <div>
        <PrivacyField form={form} audience={audience} sentOptions={reply?.sent} />
        <HelpLink topic="who-can-see">{t`More about who can see what`}</HelpLink>
      </div>
      {audience.privacy === 'unlisted' && form.fields.privacy === 'unlisted' && (
        <Link
          to={`${href('/memorial/:id/sharing', { id: memorialId })}#password`}
          className="link -my-4 justify-self-start py-2"
        >
          {t`Add or change a password for this page`}
        </Link>
      )}
      <div id="custom-url">
        <UrlField form={form} availability={availability} host={host} />
      </div>
    </>
  );
}
