import type { MetaDescriptor } from 'react-router';

/** A title and `noindex`, for forms and personal pages, which should stay out of search results. */
export function noIndexMeta(title: string): MetaDescriptor[] {
  return [{ title }, { name: 'robots', content: 'noindex' }];
}

export interface ImageDetails {
  width: number;
  height: number;
  type: string;
  alt: string;
}

export interface PageDescription {
  title: string;
  description: string;
  /** Absolute, as link previews require. */
  url: string;
  image?: string | undefined;
  imageDetails?: ImageDetails | undefined;
  keywords?: readonly string[];
  type?: 'website' | 'article';
  indexed?: boolean;
}

export function pageMeta(page: PageDescription): MetaDescriptor[] {
  const { title, description, url, image, imageDetails, keywords, type = 'website', indexed = true } = page;
  return [
    { title },
    { name: 'description', content: description },
    ...(keywords ? [{ name: 'keywords', content: keywords.join(', ') }] : []),
    indexed ? { tagName: 'link', rel: 'canonical', href: url } : { name: 'robots', content: 'noindex' },
    { property: 'og:type', content: type },
    { property: 'og:title', content: title },
    { property: 'og:description', content: description },
    { property: 'og:url', content: url },
    ...(image ? [{ property: 'og:image', content: image }] : []),
    ...Object.entries(imageDetails ?? {}).map(([name, value]) => ({
      property: `og:image:${name}`,
      content: String(value),
    })),
    { name: 'twitter:card', content: image ? 'summary_large_image' : 'summary' },
  ];
}
