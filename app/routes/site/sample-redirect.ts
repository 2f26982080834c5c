import { href, redirect } from 'react-router';
import type { Route } from './+types/sample-redirect';

export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(href('/sample-memorial/:id', { id: encodeURIComponent(params.id) }), 301);
}
