export { FilmPlayer as default } from '../player/film-player';
