/** What lies on the scenery and changes in play. Each draws itself in board units. */
export { ChipPiece } from './chips.tsx';
export { CrowdPiece } from './crowds.tsx';
export { DoorPiece } from './doors.tsx';
export { SitePiece } from './sites.tsx';
