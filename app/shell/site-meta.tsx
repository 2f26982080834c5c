import { isValidElement, type ReactElement, type ReactNode } from 'react';
import { Meta } from 'react-router';
import { useSite } from '~/ui/use-site';

/** The route's own tags, with the site's name added here so that no route has to know it. */
export function SiteMeta(): ReactNode {
  const { name } = useSite();
  const tags = (Meta() as ReactElement<{ children: ReactNode[] }>).props.children;
  return (
    <>
      {tags.map((tag) =>
        isValidElement<{ children: string }>(tag) && tag.type === 'title' ? (
          <title key="title">{`${tag.props.children} | ${name}`}</title>
        ) : (
          tag
        ),
      )}
      <meta property="og:site_name" content={name} />
    </>
  );
}
