import { redirect } from 'react-router';
import type { Route } from './+types/sample-redirect';

export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(`/sample-memorial/${encodeURIComponent(params.id)}`, 301);
}
