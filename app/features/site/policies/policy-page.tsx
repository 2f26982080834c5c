import type { ReactNode } from 'react';
import { href, type MetaDescriptor } from 'react-router';
import { portraitUrl } from '~/features/memorials/memorial';
import { mailtoUrl } from '~/lib/mailto';
import { pageMeta } from '~/lib/page-meta';
import { useSite } from '~/ui/use-site';
import { Banner } from '../guides/page/banner';
import { Breadcrumb } from '../guides/page/breadcrumb';
import { policies, type PolicyView } from './policy';

export function PolicyPage({ policy: { name, title, html, origin } }: { policy: PolicyView }): ReactNode {
  const { label, theme } = policies[name];
  const path = href(`/${name}`);
  const { contactEmail } = useSite();
  return (
    <>
      <Breadcrumb origin={origin} path={path} labels={{ [path]: label }} />
      <article>
        <Banner title={title} theme={theme} />
        <div
          className="prose-page mx-auto mt-8 max-w-[43rem] px-5"
          dangerouslySetInnerHTML={{ __html: html }}
        />
        {contactEmail && (
          <section className="prose-page mx-auto max-w-[43rem] px-5">
            <h2>How to reach us</h2>
            <p className="wrap-anywhere">
              Write to <a href={mailtoUrl(contactEmail)}>{contactEmail}</a> with any question or request.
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
  return pageMeta({ title: searchTitle, description, keywords, url: `${origin}/${name}`, image });
}
