import { scriptMark } from './content-security-policy.server';

const preload = '<link rel="modulepreload"';
const starter = /(<script[^>]*) type="module"/;
const mainPicture = /<img [^>]*fetchPriority="high"/;

/** Three seconds is as long as scripts wait, whether for a slow picture or for a tab that is not being drawn. */
const startAfterPicture = `Promise.race([
document.querySelector('img[fetchpriority=high]').decode().catch(()=>{}).then(async()=>{for(let frame=0;frame<2;frame++)await new Promise(requestAnimationFrame)}),
new Promise(done=>setTimeout(done,3000))
]).then(()=>{
for(const link of document.querySelectorAll('link[data-held]'))link.rel='modulepreload';
document.head.append(Object.assign(document.createElement('script'),{type:'module',text:document.querySelector('script[data-held]').text}))
})`;

/**
 * A page works before its scripts arrive, so they give way to what it shows. Priority alone does not stop them from
 * sharing a weak signal with the main photo, so they wait until that is on screen. React Router has no setting for either.
 */
export function scriptsLast(markedHtml: string): string {
  if (!mainPicture.test(markedHtml)) return markedHtml.replaceAll(preload, '$& fetchpriority="low"');
  return markedHtml
    .replaceAll(preload, '<link data-held')
    .replace(starter, '$1 type="text/plain" data-held')
    .replace('</body>', `<script nonce="${scriptMark}">${startAfterPicture}</script>$&`);
}
