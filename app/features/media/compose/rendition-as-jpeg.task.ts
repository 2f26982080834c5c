export { renditionAsJpeg as default } from './rendition-as-jpeg.server';
