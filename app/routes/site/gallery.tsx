import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { galleryMeta } from '~/features/site/gallery/gallery-meta';
import { GalleryPage } from '~/features/site/gallery/gallery-page';
import { readGalleryQuery } from '~/features/site/gallery/gallery-query';
import type { GalleryView } from '~/features/site/gallery/gallery-view';
import { viewGallery } from '~/features/site/gallery/view-gallery.server';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/gallery';

export const handle = pageToRead;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return galleryMeta(loaderData);
}

export function loader({ request, context }: Route.LoaderArgs): Promise<GalleryView> {
  return viewGallery(getRequestContext(context), readGalleryQuery(new URL(request.url).searchParams));
}

export default function Gallery({ loaderData }: Route.ComponentProps): ReactNode {
  return <GalleryPage {...loaderData} />;
}
