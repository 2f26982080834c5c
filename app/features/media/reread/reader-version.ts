/** Raise it when files are read differently, and `rereadMediaJob` looks again at each one that is stored. */
export const readerVersion = 1;
