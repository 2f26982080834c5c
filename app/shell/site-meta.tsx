import { cloneElement, createContext, isValidElement, use, type ReactElement, type ReactNode } from 'react';
import { Meta } from 'react-router';
import type { PageAddresses } from '~/lib/page-meta';
import { useSite } from '~/ui/use-site';

/** Given only on the server, since the tags that it fills are for search engines and link previews. */
export const FindPageAddresses = createContext<((url: string) => PageAddresses) | null>(null);

type Tag = ReactElement<Partial<Record<'children' | 'rel' | 'href' | 'property' | 'content', string>>>;

/** The route's own tags, with the site's name and its languages added here so that no route has to know them. */
export function SiteMeta(): ReactNode {
  const { name } = useSite();
  const { children } = (Meta() as ReactElement<{ children: ReactNode[] }>).props;
  const tags = children.filter((tag): tag is Tag => isValidElement(tag));
  const url = tags.find(({ props }) => props.rel === 'canonical')?.props.href;
  const findAddresses = use(FindPageAddresses);
  const addresses = url ? findAddresses?.(url) : undefined;
  return (
    <>
      {tags.map((tag) => {
        const { children: title = '', rel, property } = tag.props;
        if (tag.type === 'title') return <title key="title">{`${title} | ${name}`}</title>;
        if (addresses && rel === 'canonical') return cloneElement(tag, { href: addresses.canonical });
        if (addresses && property === 'og:url') return cloneElement(tag, { content: addresses.canonical });
        return tag;
      })}
      {Object.entries(addresses?.alternates ?? {}).map(([language, href]) => (
        <link key={language} rel="alternate" hrefLang={language} href={href} />
      ))}
      <meta property="og:site_name" content={name} />
    </>
  );
}
