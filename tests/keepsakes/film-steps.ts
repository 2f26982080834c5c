import { readFilmSettings } from '~/features/keepsakes/film/film-row.server';
import { addPhoto, filesForm, publish, scripted } from '../support/memorials';
import { jpegPhoto } from '../support/photos';

/** A public memorial whose photos, one from each year, are in order. */
export async function filmWithPhotos(site, count, fields = {}) {
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', tribute: 'She loved the lake.', ...fields });
  const ids = [];
  for (let at = 0; at < count; at++) {
    const bytes = await jpegPhoto({ width: 40 + at, height: 30, takenOn: `${2005 + at}-06-01T10:00:00` });
    ids.push((await addPhoto(owner, memorial, bytes, `${at}.jpg`)).id);
  }
  const change = (form) => owner.post(`${memorial.path}/film`, { format: 'tall', ...form });
  return {
    owner,
    memorial,
    ids,
    change,
    /** Replaces the automatic choice, which takes the tests' photos for near-duplicates. */
    choose: (chosen, part = 'pictures') => change({ part, intent: 'restore', order: chosen.join(' ') }),
    putOnPage: (form = {}) => change({ part: 'page', intent: 'put-on', privacy: 'public', ...form }),
    askVideo: (intent = 'make', format = 'tall') =>
      owner.post(`${memorial.path}/film/video`, { intent, format }, scripted),
    videoStatus: async (format = 'tall') =>
      (await owner.get(`${memorial.path}/film/video?format=${format}`)).json(),
    stored: () => readFilmSettings(site.db, { memorial }),
  };
}

/** A photo, a video or a sound. */
export async function addToAlbum({ owner, memorial }, bytes, name) {
  const response = await owner.post(`${memorial.path}/upload?album`, filesForm({ [name]: bytes }), scripted);
  return response.json().results[0].photo;
}
