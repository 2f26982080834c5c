import { loveSvg } from '~/features/artwork/love-scene';
import { portraitSvg } from '~/features/artwork/portrait';
import { samplePictureSvg } from '~/features/artwork/samples/sample-picture';
import { closingSvg, lightsSvg, sceneSvg } from '~/features/artwork/scene';
import { filmDrawingSvg } from '~/features/keepsakes/film/storyboard/film-drawings';
import { jpegOfDrawing } from '~/features/media/compose/make-jpeg.server';
import { isAnimalKind } from '~/features/memorials/pets/animal-kinds';
import { isTheme } from '~/features/memorials/themes';
import { refusalResponse } from '~/platform/heavy-work/refusal-response.server';
import { forDownload } from '~/platform/heavy-work/requester';
import type { Route } from './+types/art';

export async function loader({ params, request }: Route.LoaderArgs): Promise<Response> {
  const [, name = '', format] = /^(.+)\.(svg|jpg)$/.exec(params['*']) ?? [];
  const svg = draw(name);
  if (!svg) return new Response('Not found', { status: 404 });
  const jpeg =
    format === 'jpg' && (await jpegOfDrawing(forDownload('art', request.signal), svg).catch(refusalResponse));
  if (jpeg instanceof Response) return jpeg;
  return new Response(jpeg ? new Uint8Array(jpeg) : svg, {
    headers: {
      'Content-Type': format === 'svg' ? 'image/svg+xml' : 'image/jpeg',
      'Cache-Control': 'public, max-age=86400',
    },
  });
}

function draw(path: string): string | null {
  const [, view, scene] = /^(\w+)\/(\w+)$/.exec(path) ?? [];
  if (view === 'scene' && isTheme(scene)) return sceneSvg(scene);
  if (view === 'lights' && isTheme(scene)) return lightsSvg(scene);
  if (view === 'closing' && isTheme(scene)) return closingSvg(scene);
  if (path.startsWith('film/')) return filmDrawingSvg(path);
  if (path.startsWith('sample/')) return samplePictureSvg(path.slice('sample/'.length));
  const [, picture, kind, theme] = /^(portrait|love)\/([\w-]+)\/(\w+)$/.exec(path) ?? [];
  if (!isAnimalKind(kind) || !isTheme(theme)) return null;
  return picture === 'love' ? loveSvg(kind, theme) : portraitSvg(kind, theme);
}
