export { isDrone, isTenementLive, tenementDoors } from './tenements.ts';
