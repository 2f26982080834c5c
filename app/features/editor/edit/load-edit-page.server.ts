import { href } from 'react-router';
import type { RequestContext } from '~/features/accounts/session/request-context.server';
import { listOwnPhotos } from '~/features/media/photo-manager/list-own-photos.server';
import { requireSignedInPageGrant } from '~/features/memorials/access/require-grant.server';
import { languageChoices } from '~/features/memorials/language-choices.server';
import { sharePath } from '~/features/memorials/memorial';
import { readAudience } from '~/features/sharing/privacy/read-audiences.server';
import type { EditPageData } from './edit-page';
import { editPathOf, returnPathOf, type EditScope } from './edit-scope';
import { savedFields } from './submit-edit.server';

const scopesWithPhotos: EditScope[] = ['whole', 'theme', 'photo'];

export async function loadEditPage(
  ctx: RequestContext,
  idOrSlug: string,
  scope: EditScope,
  { host }: URL,
): Promise<EditPageData> {
  const grant = await requireSignedInPageGrant(ctx, idOrSlug, 'edit', editPathOf(idOrSlug, scope));
  const { memorial } = grant;
  const media = scopesWithPhotos.includes(scope) && grant.grantFor('arrangeMedia');
  const memorialPath =
    idOrSlug === memorial.id ? href('/memorial/:id', { id: memorial.id }) : sharePath(memorial);
  return {
    memorialId: memorial.id,
    pagePhase: memorial.phase,
    saved: { fields: await savedFields(ctx, grant), revision: memorial.revision },
    savedPhotos: media ? await listOwnPhotos(ctx, media) : { photos: [], count: 0 },
    audience: await readAudience(ctx, grant),
    canDelete: Boolean(grant.grantFor('own')),
    viewPath: returnPathOf(memorialPath, scope),
    host,
    languages: languageChoices(ctx.config, memorial),
  };
}
