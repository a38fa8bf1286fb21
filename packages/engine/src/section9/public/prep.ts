export type PrepView = null;
