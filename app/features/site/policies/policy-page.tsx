import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { href, type MetaDescriptor } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { directionOf } from '~/lib/language/languages';
import { mailtoUrl } from '~/lib/mailto';
import { pageMeta } from '~/lib/page-meta';
import { useSite } from '~/ui/use-site';
import { Banner } from '../guides/page/banner';
import { Breadcrumb } from '../guides/page/breadcrumb';
import { policies, type PolicyView } from './policy';

export function PolicyPage({
  policy: { name, language, isOurTranslation, title, html, origin },
}: {
  policy: PolicyView;
}): ReactNode {
  const { label, theme } = policies[name];
  const path = href(`/${name}`);
  const textLanguage = { lang: language, dir: directionOf(language) };
  const { contactEmail } = useSite();
  return (
    <>
      <Breadcrumb origin={origin} path={path} labels={{ [path]: label() }} />
      <article>
        <Banner title={title} titleLanguage={textLanguage} theme={theme}>
          {isOurTranslation && (
            <p className="mt-3 text-sm text-soft">{t`This is a translation. The English text is the one that counts.`}</p>
          )}
        </Banner>
        <div
          {...textLanguage}
          className="prose-page mx-auto mt-8 max-w-[43rem] px-5"
          dangerouslySetInnerHTML={{ __html: html }}
        />
        {contactEmail && (
          <section className="prose-page mx-auto max-w-[43rem] px-5">
            <h2>{t`How to reach us`}</h2>
            <p className="wrap-anywhere">
              <Trans>
                Write to <a href={mailtoUrl(contactEmail)}>{contactEmail}</a> with any question or request.
              </Trans>
            </p>
          </section>
        )}
      </article>
    </>
  );
}

export function policyMeta({ name, origin }: PolicyView): MetaDescriptor[] {
  const { searchTitle, description, keywords, theme } = policies[name];
  const image = origin + portraitUrl('other', theme, 'jpg');
  return pageMeta({
    title: searchTitle(),
    description: description(),
    keywords,
    url: `${origin}/${name}`,
    image,
  });
}
