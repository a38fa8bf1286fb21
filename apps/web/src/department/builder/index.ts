export { LoadOfficerButton, OfficerFileActions } from './FileActions.tsx';
export { OfficerBuilder } from './OfficerBuilder.tsx';
