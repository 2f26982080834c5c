import { placeholderNonce } from './content-security-policy.server';

const preload = '<link rel="modulepreload"';
const entryScript = /(<script[^>]*) type="module"/;
const mainPhoto = /<img [^>]*fetchPriority="high"/;

/**
 * Starts the scripts once the main photo is painted, or after three seconds, in case the photo is slow or the
 * tab is not being drawn.
 */
const startAfterPhoto = `Promise.race([
document.querySelector('img[fetchpriority=high]').decode().catch(()=>{}).then(async()=>{for(let frame=0;frame<2;frame++)await new Promise(requestAnimationFrame)}),
new Promise(done=>setTimeout(done,3000))
]).then(()=>{
for(const link of document.querySelectorAll('link[data-held]'))link.rel='modulepreload';
document.head.append(Object.assign(document.createElement('script'),{type:'module',text:document.querySelector('script[data-held]').text}))
})`;

/**
 * Delays a page's scripts so that its content loads first, since the page works without them. At low priority
 * they would still share a slow connection with the main photo, so on a page that has one they wait until it
 * is on screen. React Router has no setting for the priority or the delay.
 */
export function deferScripts(markedHtml: string): string {
  if (!mainPhoto.test(markedHtml)) return markedHtml.replaceAll(preload, '$& fetchpriority="low"');
  return markedHtml
    .replaceAll(preload, '<link data-held')
    .replace(entryScript, '$1 type="text/plain" data-held')
    .replace('</body>', `<script nonce="${placeholderNonce}">${startAfterPhoto}</script>$&`);
}
