/** Bounds the work that one book can ask of the server. */
export const bookLimits = {
  photos: 200,
  memories: 200,
  /** These two are for all of the book's memories together. */
  memoryPhotos: 200,
  replies: 400,
  /** The album's. A memory's own recording is always there. */
  recordings: 60,
  dedications: 500,
};
