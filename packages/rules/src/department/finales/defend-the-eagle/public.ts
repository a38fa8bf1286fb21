export { isLyingLow, LAST_ROUND, unsearchedMarkers } from './john.ts';
export { AVENUE, OFFICIAL } from './plaza.ts';
export { checkOf, searchesMade } from './searching.ts';
export { eaglePlotOf, spookLimit, spookRange } from './spook.ts';
