import { index, route, type RouteConfig } from '@react-router/dev/routes';

// An open tab names these ids when it asks for data, so a released id stays the same when its file moves.
export default [
  index('routes/site/home.tsx', { id: 'routes/home' }),
  route('register', 'routes/auth/register.tsx', { id: 'routes/register' }),
  route('login', 'routes/auth/login.tsx', { id: 'routes/login' }),
  route('guest', 'routes/auth/guest.tsx', { id: 'routes/guest' }),
  route('logout', 'routes/auth/logout.tsx', { id: 'routes/logout' }),
  route('reset-password', 'routes/auth/reset-password.tsx', { id: 'routes/reset-password' }),
  route('update-password', 'routes/auth/update-password.tsx', { id: 'routes/update-password' }),
  route('account', 'routes/account/settings.tsx', { id: 'routes/account' }),
  route('account/copy', 'routes/account/export.ts', { id: 'routes/account-copy' }),
  route('account/emails', 'routes/account/emails.ts', { id: 'routes/account-emails' }),
  route('confirm-email/:token', 'routes/account/confirm-email.tsx', { id: 'routes/confirm-email' }),
  route('recovery-link', 'routes/account/recovery-link.tsx', { id: 'routes/recovery-link' }),
  route('recovery-link/email', 'routes/account/guest-email.ts'),
  route('recover/:token', 'routes/auth/recover.tsx', { id: 'routes/recover' }),
  route('dashboard', 'routes/dashboard/overview.tsx', { id: 'routes/dashboard' }),
  route('dashboard/waiting', 'routes/dashboard/waiting.tsx', { id: 'routes/dashboard-waiting' }),
  route('dashboard/activity', 'routes/dashboard/activity.tsx', { id: 'routes/dashboard-activity' }),
  route('dashboard/import', 'routes/dashboard/import.tsx', { id: 'routes/dashboard-import' }),
  route('dashboard/import/upload', 'routes/dashboard/import-upload.ts', {
    id: 'routes/dashboard-import-upload',
  }),
  route('unsubscribe/:token', 'routes/account/unsubscribe.tsx', { id: 'routes/unsubscribe' }),

  route('create', 'routes/memorial/create.tsx', { id: 'routes/create' }),
  route('create/draft', 'routes/memorial/create-draft.ts', { id: 'routes/create-draft' }),
  route('custom-url', 'routes/memorial/custom-url.ts', { id: 'routes/custom-url' }),

  route('memorial/:id', 'routes/memorial/page.tsx', { id: 'routes/memorial' }),
  route('memorial/:id/edit', 'routes/memorial/edit.tsx', { id: 'routes/memorial-edit' }),
  route('memorial/:id/edit/:part', 'routes/memorial/edit-part.tsx', { id: 'routes/memorial-edit-part' }),
  route('memorial/:id/delete', 'routes/memorial/delete.tsx', { id: 'routes/memorial-delete' }),
  route('memorial/:id/copy', 'routes/memorial/keepsakes/export.ts', { id: 'routes/memorial-copy' }),
  route('memorial/:id/sharing', 'routes/memorial/sharing.tsx', { id: 'routes/memorial-sharing' }),
  route('memorial/:id/keepsakes', 'routes/memorial/keepsakes/overview.tsx', {
    id: 'routes/memorial-keepsakes',
  }),
  route('memorial/:id/film/video', 'routes/memorial/keepsakes/film-video.ts'),
  route('memorial/:id/film/video/:videoId', 'routes/memorial/keepsakes/film-video-file.ts'),
  route('memorial/:id/remembrance.ics', 'routes/memorial/keepsakes/calendar.ts', {
    id: 'routes/memorial-calendar',
  }),
  route('memorial/:id/reminders', 'routes/memorial/keepsakes/reminders.ts', {
    id: 'routes/memorial-reminders',
  }),
  route('unsubscribe/:token/remembrance', 'routes/account/unsubscribe-remembrance.tsx', {
    id: 'routes/unsubscribe-remembrance',
  }),
  route('memorial/:id/good-days', 'routes/memorial/journal/good-days.tsx'),
  route('memorial/:id/report', 'routes/memorial/report.tsx', { id: 'routes/memorial-report' }),
  route('memorial/:id/unlock', 'routes/memorial/unlock.tsx', { id: 'routes/memorial-unlock' }),
  route('memorial/:id/print/:keepsake', 'routes/memorial/keepsakes/print.tsx', {
    id: 'routes/memorial-print',
  }),
  route('memorial/:id/print/:keepsake/pdf', 'routes/memorial/keepsakes/print-pdf.ts', {
    id: 'routes/memorial-print-pdf',
  }),
  route('memorial/:id/film', 'routes/memorial/keepsakes/film.tsx'),
  route('memorial/:id/film/storyboard', 'routes/memorial/keepsakes/film-storyboard.ts'),
  route('memorial/:id/book/:list', 'routes/memorial/keepsakes/book-choices.tsx'),
  route('memorial/:id/book/:list/save', 'routes/memorial/keepsakes/save-book-choices.ts'),
  route('memorial/:id/play/:mediaId', 'routes/memorial/keepsakes/scanned-recording.tsx'),
  route('memorial/:id/print/:keepsake/preview', 'routes/memorial/keepsakes/print-preview.ts'),
  route('memorial/:id/print/:keepsake/pages/:page', 'routes/memorial/keepsakes/print-page.ts'),
  route('memorial/:id/qr-code.svg', 'routes/memorial/keepsakes/qr-code.ts', {
    id: 'routes/memorial-qr-code',
  }),
  route('keepsakes', 'routes/dashboard/keepsakes.tsx', { id: 'routes/keepsakes' }),
  route('memorial/:id/send', 'routes/memorial/send.ts'),
  route('follow/:token', 'routes/memorial/follow.tsx'),
  route('follow/:token/stop', 'routes/memorial/stop-following.tsx'),
  route('invite/:token', 'routes/memorial/invite.tsx', { id: 'routes/invite' }),
  route('memorial/:id/tributes', 'routes/memorial/tributes.ts', { id: 'routes/memorial-tributes' }),
  route('memorial/:id/live', 'routes/memorial/live.ts', { id: 'routes/memorial-live' }),
  route('memorial/:id/upload', 'routes/memorial/media/upload.ts', { id: 'routes/memorial-upload' }),
  route('memorial/:id/uploads', 'routes/memorial/media/begin-resumable-upload.ts', {
    id: 'routes/memorial-uploads',
  }),
  route('memorial/:id/uploads/:uploadId', 'routes/memorial/media/upload-part.ts', {
    id: 'routes/memorial-upload-part',
  }),
  route('memorial/:id/album', 'routes/memorial/media/album.tsx', { id: 'routes/memorial-album' }),
  route('memorial/:id/album/mine', 'routes/memorial/media/own-additions.ts'),
  route('memorial/:id/album/pictures', 'routes/memorial/media/album-pictures.ts', {
    id: 'routes/memorial-album-pictures',
  }),
  route('memorial/:id/photos', 'routes/memorial/media/photos.ts', { id: 'routes/memorial-photos' }),
  route('memorial/:id/share-card.jpg', 'routes/memorial/share-card.ts', { id: 'routes/memorial-share-card' }),
  route('memorial/:id/posters/:mediaId', 'routes/memorial/media/poster.ts', { id: 'routes/memorial-poster' }),
  route('memorial/:id/media/:mediaId/:variant', 'routes/memorial/media/file.ts', {
    id: 'routes/memorial-file',
  }),

  route('memorial/:id/letters', 'routes/letters/write.tsx'),
  route('memorial/:id/letters/save', 'routes/letters/autosave.ts'),
  route('letters', 'routes/letters/choose-page.tsx'),
  route('letters/:letterId', 'routes/letters/read.tsx'),

  route('operator-link/:token', 'routes/admin/operator-link.tsx', { id: 'routes/operator-link' }),
  route('admin', 'routes/admin/reports.tsx', { id: 'routes/admin' }),
  route('admin/taken-down', 'routes/admin/taken-down.tsx', { id: 'routes/admin-taken-down' }),
  route('admin/find', 'routes/admin/find.tsx', { id: 'routes/admin-find' }),
  route('admin/accounts', 'routes/admin/accounts.tsx', { id: 'routes/admin-accounts' }),
  route('admin/health', 'routes/admin/health.tsx', { id: 'routes/admin-health' }),
  route('admin/log', 'routes/admin/audit-log.tsx', { id: 'routes/admin-log' }),
  route('admin/files/:handle/:mediaId/:form', 'routes/admin/file.ts', { id: 'routes/admin-file' }),

  route('gallery', 'routes/site/gallery.tsx', { id: 'routes/gallery' }),
  route('sample-memorial/:id', 'routes/site/sample-memorial.tsx', { id: 'routes/sample-memorial' }),
  route('sample/:id', 'routes/site/sample-redirect.ts', { id: 'routes/sample' }),
  route('resources', 'routes/site/resources.tsx', { id: 'routes/resources' }),
  route('privacy', 'routes/site/privacy.tsx', { id: 'routes/privacy' }),
  route('terms', 'routes/site/terms.tsx', { id: 'routes/terms' }),
  route(':slug', 'routes/site/guide.tsx', { id: 'routes/guide' }),
  route('sitemap.xml', 'routes/site/sitemap.ts', { id: 'routes/sitemap' }),
  route('robots.txt', 'routes/site/robots.ts', { id: 'routes/robots' }),

  route('art/*', 'routes/site/art.ts', { id: 'routes/art' }),

  route('*', 'routes/site/not-found.tsx', { id: 'routes/not-found' }),
] satisfies RouteConfig;
