export type PsycheView = null;
