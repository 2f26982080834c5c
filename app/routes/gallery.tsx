import type { ReactNode } from 'react';
import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/visit.server';
import { galleryMeta } from '~/features/gallery/gallery-meta';
import { GalleryPage } from '~/features/gallery/gallery-page';
import { readGalleryQuery } from '~/features/gallery/gallery-query';
import type { GalleryView } from '~/features/gallery/gallery-view';
import { viewGallery } from '~/features/gallery/view-gallery.server';
import type { Route } from './+types/gallery';

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return galleryMeta(loaderData);
}

export function loader({ request, context }: Route.LoaderArgs): Promise<GalleryView> {
  return viewGallery(getRequestContext(context), readGalleryQuery(new URL(request.url).searchParams));
}

export default function Gallery({ loaderData }: Route.ComponentProps): ReactNode {
  return <GalleryPage {...loaderData} />;
}
