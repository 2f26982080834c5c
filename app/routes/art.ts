import { portraitSvg } from '~/features/art/portrait';
import { sceneSvg } from '~/features/art/scene';
import { isAnimalKind } from '~/features/memorials/animal-kinds';
import { isTheme } from '~/features/memorials/themes';
import type { Route } from './+types/art';

export function loader({ params }: Route.LoaderArgs): Response {
  const svg = draw(params['*']);
  if (!svg) return new Response('Not found', { status: 404 });
  return new Response(svg, {
    headers: { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'public, max-age=86400' },
  });
}

function draw(path: string): string | null {
  const [, scene] = /^scene\/(\w+)\.svg$/.exec(path) ?? [];
  if (isTheme(scene)) return sceneSvg(scene);
  const [, kind, theme] = /^portrait\/([\w-]+)\/(\w+)\.svg$/.exec(path) ?? [];
  return isAnimalKind(kind) && isTheme(theme) ? portraitSvg(kind, theme) : null;
}
