import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FieldError } from '~/ui/field';
import { editorPath, type FilmEditorView } from './film-editor-view';
import { FilmForm, usePartSender, type PartProps } from './film-form';

export function OnPageChoice(props: PartProps): ReactNode {
  const { view } = props;
  const { onPage, pet, privacy, hasPassword } = view;
  const { format } = view.storyboard;
  const sender = usePartSender(props, 'page', editorPath(view, 'on-page'));
  const petName = pet.name;
  const headings = {
    tall: t`The tall film is on ${petName}’s page`,
    wide: t`The wide film is on ${petName}’s page`,
  };
  const heading = onPage ? headings[onPage] : t`Show it on ${petName}’s page`;

  return (
    <section
      id="on-page"
      aria-labelledby="on-page-title"
      className="card grid grid-cols-1 gap-3 p-5 max-sm:-mx-2 sm:p-6"
    >
      <h2 id="on-page-title" aria-live="polite" className="written text-2xl">
        <span key={heading}>{heading}</span>
      </h2>
      <p className="text-soft">
        <span>{describeAudience(view)}</span>{' '}
        <span>{t`It never plays by itself, and it follows the changes that you make here.`}</span>
      </p>
      <FilmForm
        sender={sender}
        fields={{ privacy, ...(hasPassword && privacy === 'unlisted' && { hasPassword: 'on' }) }}
      >
        <fieldset disabled={sender.isBusy} className="flex flex-wrap items-center gap-x-3 gap-y-2">
          {onPage !== format && (
            <button name="intent" value="put-on" className="button-outline">
              {onPage
                ? format === 'tall'
                  ? t`Show the tall film instead`
                  : t`Show the wide film instead`
                : t`Put it on the page`}
            </button>
          )}
          {onPage === format && (
            <Link to={`${view.viewPath}#film`} className="button-outline">
              {t`See it on the page`}
            </Link>
          )}
          {onPage && (
            <button name="intent" value="take-off" className="button-quiet">
              {t`Take it off the page`}
            </button>
          )}
        </fieldset>
        {!sender.isBusy && sender.reply?.problem && <FieldError>{sender.reply.problem}</FieldError>}
      </FilmForm>
    </section>
  );
}

function describeAudience({ privacy, hasPassword }: FilmEditorView): string {
  if (privacy === 'private')
    return t`The page is private, so only its owners can watch it there. If you share the page later, its visitors can too.`;
  if (privacy === 'public')
    return t`The page is public, so anyone can watch it there, and download its video.`;
  return hasPassword
    ? t`Everyone with the page’s link and password can watch it there, and download its video.`
    : t`Everyone with the page’s link can watch it there, and download its video.`;
}
