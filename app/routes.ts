import { index, route, type RouteConfig } from '@react-router/dev/routes';

export default [
  index('routes/home.tsx'),
  route('register', 'routes/register.tsx'),
  route('login', 'routes/login.tsx'),
  route('guest', 'routes/guest.tsx'),
  route('logout', 'routes/logout.tsx'),
  route('reset-password', 'routes/reset-password.tsx'),
  route('update-password', 'routes/update-password.tsx'),
  route('account', 'routes/account.tsx'),
  route('confirm-email/:token', 'routes/confirm-email.tsx'),
  route('recovery-link', 'routes/recovery-link.tsx'),
  route('recover/:token', 'routes/recover.tsx'),
  route('dashboard', 'routes/dashboard.tsx'),
  route('dashboard/waiting', 'routes/dashboard-waiting.tsx'),
  route('dashboard/activity', 'routes/dashboard-activity.tsx'),
  route('unsubscribe/:token', 'routes/unsubscribe.tsx'),

  route('create', 'routes/create.tsx'),
  route('create/draft', 'routes/create-draft.ts'),
  route('custom-url', 'routes/custom-url.ts'),

  route('memorial/:id', 'routes/memorial.tsx'),
  route('memorial/:id/edit', 'routes/memorial-edit.tsx'),
  route('memorial/:id/delete', 'routes/memorial-delete.tsx'),
  route('memorial/:id/sharing', 'routes/memorial-sharing.tsx'),
  route('memorial/:id/unlock', 'routes/memorial-unlock.tsx'),
  route('invite/:token', 'routes/invite.tsx'),
  route('memorial/:id/tributes', 'routes/memorial-tributes.ts'),
  route('memorial/:id/live', 'routes/memorial-live.ts'),
  route('memorial/:id/upload', 'routes/memorial-upload.ts'),
  route('memorial/:id/photos', 'routes/memorial-photos.ts'),
  route('memorial/:id/media/:mediaId/:variant', 'routes/memorial-file.ts'),

  route('gallery', 'routes/gallery.tsx'),
  route('sample-memorial/:id', 'routes/sample-memorial.tsx'),
  route('sample/:id', 'routes/sample.ts'),
  route('resources', 'routes/resources.tsx'),
  route('privacy', 'routes/privacy.tsx'),
  route('terms', 'routes/terms.tsx'),
  route(':slug', 'routes/guide.tsx'),
  route('sitemap.xml', 'routes/sitemap.ts'),
  route('robots.txt', 'routes/robots.ts'),

  route('art/*', 'routes/art.ts'),

  route('*', 'routes/not-found.tsx'),
] satisfies RouteConfig;
